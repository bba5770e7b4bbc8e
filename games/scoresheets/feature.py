from datetime import timedelta
from typing import Any

from django.db.models import QuerySet

from accounts.models import Player
from games.scoresheets.models import Entry, Sheet
from games.worker.feature import Feature, Retention

UNOWNED_SHEET_DAYS = 365


def export(player: Player) -> dict[str, Any]:
    fields = ("id", "names", "stored_rules", "rounds", "changed_at")
    entries = Entry.objects.filter(sheet__owner=player)
    return {
        "score_sheets": player.score_sheets.values(*fields),
        "score_sheet_entries": entries.values("sheet", "row", "revision", "facts", "created_at"),
    }


def stale(retention: Retention) -> dict[str, QuerySet[Any]]:
    since = retention.now - timedelta(UNOWNED_SHEET_DAYS)
    return {
        "score sheets": Sheet.objects.filter(owner=None, is_managed=False, changed_at__lt=since)
    }


SCORE_SHEETS = Feature(export=export, stale=stale)
