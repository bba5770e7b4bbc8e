"""The account itself, in the data export and in `prune`."""

from datetime import timedelta
from typing import Any

from django.contrib.sessions.models import Session
from django.db.models import QuerySet

from accounts.models import Attempts, Notice, Player, SignUpInvitation, Token
from accounts.tokens import api_tokens
from games.models import LayerMessage
from games.profiles.history import statistics
from games.table.state import UNFINISHED
from games.worker.feature import Feature, Retention

# Far longer than a worker takes to read a notice, or to finish with a deleted player.
SETTLED = timedelta(days=1)
ACCOUNT_FIELDS = (
    "public_id",
    "username",
    "display_name",
    "email",
    "is_guest",
    "is_bot",
    "joined_at",
    "last_login",
    "seen_at",
    "muted_until",
)


def export(player: Player) -> dict[str, Any]:
    return {
        "account": {field: getattr(player, field) for field in ACCOUNT_FIELDS},
        "statistics": statistics(player),
        "tokens": api_tokens(player).values("label", "created_at"),
    }


def stale(retention: Retention) -> dict[str, QuerySet[Any]]:
    now = retention.now
    idle = Player.objects.filter(presences=None).exclude(seats__table__stage__in=UNFINISHED)
    return {
        "guests": idle.filter(is_guest=True, deleted_at=None, seen_at__lt=retention.guests_since),
        "deleted accounts": idle.filter(deleted_at__lt=now - SETTLED, logentry=None),
        "notices": Notice.objects.filter(created_at__lt=now - SETTLED),
        "messages from commands": LayerMessage.objects.filter(created_at__lt=now - SETTLED),
        "expired tokens": Token.objects.filter(expires_at__lt=now),
        "expired invitations": SignUpInvitation.objects.filter(expires_at__lt=now),
        "expired sessions": Session.objects.filter(expire_date__lt=now),
        "throttle counts": Attempts.objects.filter(resets_at__lt=now),
    }


PROFILES = Feature(export=export, stale=stale)
