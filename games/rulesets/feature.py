from typing import Any

from msgspec import to_builtins

from accounts.models import Player
from games.worker.feature import Feature


def export(player: Player) -> dict[str, Any]:
    return {
        "rule_sets": [
            {"name": saved.name, "status": saved.status, "rules": to_builtins(saved.rules)}
            for saved in player.rule_sets.all()
        ]
    }


RULE_SETS = Feature(export=export)
