from datetime import timedelta
from typing import Any

from django.db.models import Q, QuerySet

from accounts.models import Player
from games.moderation.reports import handled
from games.worker.feature import Feature, Retention

HANDLED_REPORTS_KEPT = timedelta(days=90)


def export(player: Player) -> dict[str, Any]:
    return {
        "muted_players": player.mutes.values_list("muted__username", flat=True),
        "reports": player.reports_made.values("text", "status", "created_at"),
    }


def stale(retention: Retention) -> dict[str, QuerySet[Any]]:
    old = Q(created_at__lt=retention.now - HANDLED_REPORTS_KEPT)
    speaker_gone = Q(speaker=None) | Q(speaker__deleted_at__isnull=False)
    return {"handled reports": handled().filter(old | speaker_gone)}


MODERATION = Feature(export=export, stale=stale)
