import time
from argparse import ArgumentParser, ArgumentTypeError
from datetime import timedelta
from typing import Any

from django.core.management.base import BaseCommand
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from games.features import FEATURES
from games.worker.feature import Retention

GUEST_DAYS = 30
CHAT_DAYS = 30
# Moves wait while SQLite deletes, so it is done in short turns. A waiting writer only tries again
# now and then, so without a rest it would never find the lock free.
TURN_S, REST_PER_TURN = 0.04, 1.5
FIRST_BATCH, LARGEST_BATCH = 50, 800


def days(text: str) -> int:
    if not text.isdecimal() or not 1 <= int(text) <= 36500:
        raise ArgumentTypeError("give a number of days from 1 to 36500")
    return int(text)


class Command(BaseCommand):
    help = "Deletes old guests, chat and expired records. Games are kept. Run it daily."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "--guest-days",
            type=days,
            default=GUEST_DAYS,
            help="keep guests seen within this many days (default: %(default)s)",
        )
        parser.add_argument(
            "--chat-days",
            type=days,
            default=CHAT_DAYS,
            help="keep chat for this many days (default: %(default)s)",
        )
        parser.add_argument("--dry-run", action="store_true", help="count, and delete nothing")

    def handle(self, *args: Any, **options: Any) -> None:
        now = timezone.now()
        kept = (now - timedelta(options[name]) for name in ("guest_days", "chat_days"))
        retention = Retention(now, *kept)
        for stale in (feature.stale(retention) for feature in FEATURES if feature.stale):
            for name, rows in stale.items():
                count = rows.count() if options["dry_run"] else _delete(rows)
                self.stdout.write(f"{name}: {count}")


def _delete(rows: QuerySet[Any]) -> int:
    deleted, size = 0, FIRST_BATCH
    while batch := list(rows.values_list("pk", flat=True)[:size]):
        with transaction.atomic():
            began = time.monotonic()
            # Filtered again: a guest may have come back, or signed up, meanwhile.
            deleted += rows.filter(pk__in=batch).delete()[1].get(rows.model._meta.label, 0)
        took = time.monotonic() - began
        if len(batch) == size:
            time.sleep(REST_PER_TURN * max(took, TURN_S))
        size = min(2 * size, LARGEST_BATCH) if took < TURN_S else max(size // 2, FIRST_BATCH)
    return deleted
