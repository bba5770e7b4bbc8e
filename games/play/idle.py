"""Closing the tables that people have forgotten."""

from collections.abc import Sequence
from datetime import timedelta

from django.utils import timezone

from games.models import Table
from games.storage.offline import submit_now
from games.storage.transactions import writing
from games.table.actions import Close
from games.table.state import UNFINISHED
from games.worker.process import Worker

UPKEEP_S = 300
CLOSED_AFTER = timedelta(days=1)


async def upkeep(worker: Worker) -> None:
    attended = [replica.id for replica in worker.tables.replicas.values() if replica.followers]
    await worker.database.run(keep_awake, attended)
    await worker.database.run(close_forgotten)


@writing()
def keep_awake(table_ids: Sequence[int]) -> None:
    Table.objects.filter(id__in=table_ids).update(active_at=timezone.now())


def close_forgotten() -> None:
    asleep = Table.objects.filter(stage__in=UNFINISHED, active_at__lt=timezone.now() - CLOSED_AFTER)
    for table_id in asleep.values_list("id", flat=True)[:200]:
        submit_now(table_id, Close())
