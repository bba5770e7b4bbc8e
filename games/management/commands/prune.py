from argparse import ArgumentParser, ArgumentTypeError
from datetime import timedelta
from typing import Any

from django.contrib.sessions.models import Session
from django.core.management.base import BaseCommand
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from accounts.models import Attempts, Notice, Player, Token
from games.models import ChatMessage
from games.moderation.models import Report
from games.table.state import UNFINISHED

GUEST_DAYS = 30
CHAT_DAYS = 30
HANDLED_REPORTS_KEPT = timedelta(days=90)
# Far longer than a worker takes to read a notice, or to finish with a deleted player.
SETTLED = timedelta(days=1)
# Moves wait while SQLite deletes, so it is done in short turns.
BATCH = 200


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
        stale = _stale(timedelta(options["guest_days"]), timedelta(options["chat_days"]))
        for name, rows in stale.items():
            self.stdout.write(f"{name}: {rows.count() if options['dry_run'] else _delete(rows)}")


def _stale(guests_kept: timedelta, chat_kept: timedelta) -> dict[str, QuerySet[Any]]:
    now = timezone.now()
    idle = Player.objects.filter(presences=None).exclude(seats__table__stage__in=UNFINISHED)
    handled = Report.objects.exclude(status=Report.Status.OPEN)
    return {
        "guests": idle.filter(is_guest=True, deleted_at=None, seen_at__lt=now - guests_kept),
        "deleted accounts": idle.filter(deleted_at__lt=now - SETTLED, logentry=None),
        "chat messages": ChatMessage.objects.filter(created_at__lt=now - chat_kept),
        "handled reports": handled.filter(created_at__lt=now - HANDLED_REPORTS_KEPT),
        "notices": Notice.objects.filter(created_at__lt=now - SETTLED),
        "expired tokens": Token.objects.filter(expires_at__lt=now),
        "expired sessions": Session.objects.filter(expire_date__lt=now),
        "throttle counts": Attempts.objects.filter(resets_at__lt=now),
    }


def _delete(rows: QuerySet[Any]) -> int:
    deleted = 0
    while batch := list(rows.values_list("pk", flat=True)[:BATCH]):
        with transaction.atomic():
            # Filtered again: a guest may have come back, or signed up, meanwhile.
            deleted += rows.filter(pk__in=batch).delete()[1].get(rows.model._meta.label, 0)
    return deleted
