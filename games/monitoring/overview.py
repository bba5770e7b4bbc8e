"""What is going on right now, read from the database so that it covers every worker."""

from datetime import timedelta
from typing import Any

from django.db.models import Count, QuerySet
from django.utils import timezone

from accounts.models import Presence, Worker
from games.models import Table
from games.moderation.models import Report
from games.presence.leases import LEASE
from games.table.state import UNFINISHED, Stage

TABLES_LISTED = 20


def overview(tables: QuerySet[Table]) -> dict[str, Any]:
    now = timezone.now()
    workers = Worker.objects.filter(renewed_at__gte=now - LEASE)
    unfinished = Table.objects.filter(stage__in=UNFINISHED)
    stages = dict(unfinished.values_list("stage").annotate(Count("pk")))
    finished = Table.objects.filter(stage=Stage.OVER, active_at__gte=now - timedelta(days=1))
    return {
        "online": Presence.objects.filter(worker__in=workers).values("player").distinct().count(),
        "workers": workers.count(),
        "playing": stages.get(Stage.PLAYING, 0) + stages.get(Stage.BREAK, 0),
        "waiting": stages.get(Stage.WAITING, 0),
        "finished": finished.count(),
        "reports": Report.objects.filter(status=Report.Status.OPEN).count(),
        "tables": tables.filter(stage__in=UNFINISHED).order_by("-active_at")[:TABLES_LISTED],
    }
