from typing import Any

from django.db.models import F

from accounts.models import Player
from games.play import idle, requests
from games.worker.feature import Feature, Job


def export(player: Player) -> dict[str, Any]:
    return {
        "matches": player.seats.values(
            "table",
            "place",
            "total",
            "left",
            seat=F("number"),
            game_type=F("table__game_type"),
            finished_at=F("table__finished_at"),
        ),
        "rounds": player.rounds_played.values(
            "table", "deal", "ending", "winner_seat", "deltas", "ended_at"
        ),
    }


PLAY = Feature(
    requests={
        "game_action": requests.game_action,
        "join_game": requests.join_game,
        "watch_game": requests.watch_game,
        "leave_game": requests.leave_game,
        "pause_game": requests.pause_game,
        "logout": requests.logout,
    },
    jobs=(Job(idle.UPKEEP_MINUTES * 60, idle.upkeep),),
    export=export,
)
