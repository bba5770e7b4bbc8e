"""Closing the tables that people have forgotten. Only time in which the site is up counts."""

from collections.abc import Sequence
from datetime import timedelta

from django.db.models import F, Q
from django.utils import timezone

from games.models import Table
from games.storage.offline import submit_now
from games.storage.transactions import writing
from games.table.actions import Close
from games.table.state import UNFINISHED, Stage
from games.worker.process import Worker

UPKEEP_MINUTES = 5
CLOSED_AFTER_MINUTES = 24 * 60
CLOSED_AT_ONCE = 200
CLOCKLESS_WAITS = timedelta(days=30)  # before its idle time begins to count


async def upkeep(worker: Worker) -> None:
    attended = [replica.id for replica in worker.tables.replicas.values() if replica.followers]
    await worker.database.run(count_idle_time, attended)
    await worker.database.run(close_forgotten)


@writing()
def count_idle_time(attended: Sequence[int]) -> None:
    """One period at most, however long ago it was last counted, and once for all workers."""
    now = timezone.now()
    Table.objects.filter(id__in=attended).update(active_at=now, idle_minutes=0)
    # Twice the period, because another worker may be about to say that it has people there.
    period = timedelta(minutes=UPKEEP_MINUTES)
    idle = Table.objects.filter(stage__in=UNFINISHED, active_at__lt=now - 2 * period)
    waits = Q(clockless=True, active_at__gt=now - CLOCKLESS_WAITS) & ~Q(stage=Stage.WAITING)
    idle.exclude(waits).filter(paused=False, idle_counted_at__lte=now - period).update(
        idle_minutes=F("idle_minutes") + UPKEEP_MINUTES, idle_counted_at=now
    )


def close_forgotten() -> None:
    forgotten = Table.objects.filter(stage__in=UNFINISHED, idle_minutes__gte=CLOSED_AFTER_MINUTES)
    for table_id in forgotten.values_list("id", flat=True)[:CLOSED_AT_ONCE]:
        submit_now(table_id, Close())
