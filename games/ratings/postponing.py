"""Every table's moves wait behind a match's last entry, so that entry waits for no rating."""

from django.db import OperationalError, connection, transaction
from psycopg.errors import LockNotAvailable

from games.ratings.matches import rate_match
from games.ratings.models import PostponedMatch
from games.storage.transactions import writing

LOCK_PATIENCE_MS = 50


def rate_or_postpone(table_id: int, **_signal: object) -> None:
    """Runs in the transaction that stores the match's end, so no crash loses a rating."""
    if not _rate_unless_locked(table_id):
        PostponedMatch.objects.create(table_id=table_id)


def rate_postponed() -> None:
    for match in PostponedMatch.objects.order_by("pk"):
        with writing():
            if not _rate_unless_locked(match.table_id):
                return
            match.delete()


def _rate_unless_locked(table_id: int) -> bool:
    if connection.vendor == "sqlite":  # it has one lock, which the transaction holds
        rate_match(table_id)
        return True
    try:
        with transaction.atomic(), connection.cursor() as cursor:
            cursor.execute(f"SET LOCAL lock_timeout = {LOCK_PATIENCE_MS}")
            rate_match(table_id)
            cursor.execute("SET LOCAL lock_timeout = DEFAULT")
    except OperationalError as problem:
        if not isinstance(problem.__cause__, LockNotAvailable):
            raise
        return False
    return True
