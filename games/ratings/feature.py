from typing import Any

from django.db.models import F

from accounts.models import Player
from games.ratings.models import RatingChange
from games.worker.feature import Feature


def export(player: Player) -> dict[str, Any]:
    changes = RatingChange.objects.filter(rating__player=player)
    return {
        "ratings": player.ratings.values("variant", "mu", "sigma", "matches"),
        "rating_changes": changes.values(
            "table", "before", "after", "created_at", variant=F("rating__variant")
        ),
    }


RATINGS = Feature(export=export)
