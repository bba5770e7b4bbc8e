from datetime import timedelta
from typing import Any

from django.db.models import F, Q, QuerySet

from accounts.models import Player
from games.standing.models import Member, StandingTable
from games.worker.feature import Feature, Retention

OWNERLESS_KEPT = timedelta(days=365)


def export(player: Player) -> dict[str, Any]:
    lines = Member.objects.filter(player=player)
    return {"standing_tables": lines.values("played", "won", name=F("standing__name"))}


def stale(retention: Retention) -> dict[str, QuerySet[Any]]:
    ownerless = StandingTable.objects.filter(Q(owner=None) | Q(owner__deleted_at__isnull=False))
    unused = ownerless.filter(used_at__lt=retention.now - OWNERLESS_KEPT)
    return {"forgotten standing tables": unused}


STANDING = Feature(export=export, stale=stale)
