"""Rate limits for pages. Those per address are wide, because a whole club may share one."""

import hashlib
import ipaddress
import math
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import timedelta

from django.conf import settings
from django.db import transaction
from django.db.models import F
from django.http import HttpRequest
from django.utils import timezone
from django.utils.translation import ngettext

from accounts.models import Attempts


class Throttled(Exception):
    def __init__(self, wait: timedelta) -> None:
        self.seconds = math.ceil(wait.total_seconds())
        minutes = math.ceil(self.seconds / 60)
        message = ngettext(
            "Too many attempts. Try again in %(minutes)d minute.",
            "Too many attempts. Try again in %(minutes)d minutes.",
            minutes,
        )
        super().__init__(message % {"minutes": minutes})


@dataclass(frozen=True)
class Throttle:
    """Allows each subject `limit` attempts in a window that opens with the first of them."""

    name: str
    limit: int
    window: timedelta

    def spend(self, subject: str) -> None:
        now = timezone.now()
        with transaction.atomic():
            attempts, _ = Attempts.objects.select_for_update().get_or_create(
                key=self._key(subject), defaults={"resets_at": now}
            )
            if attempts.resets_at <= now:
                attempts.count, attempts.resets_at = 0, now + self.window
            if attempts.count >= self.limit:
                raise Throttled(attempts.resets_at - now)
            attempts.count += 1
            attempts.save()

    def spend_first(self, subjects: Iterable[str]) -> list[str]:
        """Opens a window for each subject that has none open, and gives those subjects."""
        now, by_key = timezone.now(), {self._key(subject): subject for subject in subjects}
        counting = Attempts.objects.filter(key__in=by_key, resets_at__gt=now)
        keys = sorted(by_key.keys() - set(counting.values_list("key", flat=True)))
        Attempts.objects.bulk_create(
            [Attempts(key=key, count=1, resets_at=now + self.window) for key in keys],
            update_conflicts=True,
            update_fields=["count", "resets_at"],
            unique_fields=["key"],
        )
        return [by_key[key] for key in keys]

    def refund(self, subject: str) -> None:
        Attempts.objects.filter(key=self._key(subject), count__gt=0).update(count=F("count") - 1)

    def _key(self, subject: str) -> str:
        return hashlib.sha256(f"{self.name} {subject}".encode(errors="replace")).hexdigest()


WRONG_PASSWORDS_PER_NAME = Throttle("password by name", 10, timedelta(minutes=15))
WRONG_PASSWORDS_PER_ADDRESS = Throttle("password by address", 200, timedelta(minutes=15))
SIGN_UPS = Throttle("sign-up", 100, timedelta(hours=1))
GUESTS = Throttle("guest", 200, timedelta(hours=1))
RENAMES = Throttle("rename", 20, timedelta(hours=1))
RESETS_PER_ADDRESS = Throttle("reset by address", 50, timedelta(hours=1))
RESETS_PER_MAILBOX = Throttle("reset by mailbox", 3, timedelta(hours=1))
PAGE_TOKENS = Throttle("page token", 120, timedelta(minutes=1))


def address_of(request: HttpRequest) -> str:
    """The visitor's address; for IPv6 their /64, all of which is theirs to choose from."""
    address: str = request.META.get("REMOTE_ADDR", "")
    if settings.BEHIND_PROXY:
        # Only the last entry is the proxy's word. The visitor may have written the others.
        address = request.headers.get("X-Forwarded-For", address).rpartition(",")[2].strip()
    try:
        parsed = ipaddress.IPv6Address(address)
    except ValueError:
        return address
    return str(parsed.ipv4_mapped or ipaddress.IPv6Network((int(parsed), 64), strict=False))
