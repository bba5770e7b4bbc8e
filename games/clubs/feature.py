from typing import Any

from django.db.models import F, QuerySet

from accounts.models import Player
from games.clubs import nights
from games.clubs.models import Club
from games.worker.feature import Feature, Job, Retention
from games.worker.process import Worker

WEEKLY_CHECK_S = 30


async def open_next_weeks(worker: Worker) -> None:
    await worker.database.run(nights.open_next_weeks)


def export(player: Player) -> dict[str, Any]:
    fields = ("role", "listed_name", "uses_code", "joined_at")
    return {"clubs": player.memberships.values(*fields, name=F("club__name"))}


def stale(_retention: Retention) -> dict[str, QuerySet[Any]]:
    return {"clubs without members": Club.objects.filter(memberships=None)}


CLUBS = Feature(jobs=(Job(WEEKLY_CHECK_S, open_next_weeks),), export=export, stale=stale)
