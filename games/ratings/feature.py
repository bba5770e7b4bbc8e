from typing import Any

from django.db.models import F

from accounts.models import Player
from games.ratings.models import RatingChange
from games.ratings.postponing import rate_postponed
from games.worker.feature import Feature, Job
from games.worker.process import Worker

RETRY_EVERY_S = 5


async def catch_up(worker: Worker) -> None:
    await worker.database.run(rate_postponed)


def export(player: Player) -> dict[str, Any]:
    changes = RatingChange.objects.filter(rating__player=player)
    return {
        "ratings": player.ratings.values("variant", "mu", "sigma", "matches"),
        "rating_changes": changes.values(
            "table", "before", "after", "created_at", variant=F("rating__variant")
        ),
    }


RATINGS = Feature(jobs=(Job(RETRY_EVERY_S, catch_up),), export=export)
