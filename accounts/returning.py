"""Tokens for many pages in a few queries: after a restart, every open page asks at once."""

from datetime import timedelta

from django.contrib.auth import HASH_SESSION_KEY, SESSION_KEY
from django.contrib.sessions.models import Session
from django.db import transaction
from django.db.models import Exists
from django.utils import timezone
from django.utils.crypto import constant_time_compare

from accounts.models import Player, SiteSettings
from accounts.throttles import PAGE_TOKENS
from accounts.tokens import issue_page_tokens

COOKIE_RENEWED_WITHIN = timedelta(days=1)


def first_tokens(session_keys: list[str]) -> list[str | None]:
    """A token for each plain case. None leaves a request to the `socket_token` view."""
    players = _signed_in(session_keys)
    one_each = {player.public_id: key for key, player in players.items()}
    with transaction.atomic():
        keys = [one_each[public_id] for public_id in PAGE_TOKENS.spend_first(one_each)]
        secrets = dict(
            zip(keys, issue_page_tokens({key: players[key] for key in keys}), strict=True)
        )
    return [secrets.pop(key, None) for key in session_keys]


def _signed_in(session_keys: list[str]) -> dict[str, Player]:
    """The checks of `django.contrib.auth.get_user`, for many sessions."""
    now = timezone.now()
    rows = Session.objects.filter(session_key__in=session_keys, expire_date__gt=now)
    sessions = {row.session_key: data for row in rows if SESSION_KEY in (data := row.get_decoded())}
    recent = Player.objects.filter(is_active=True, seen_at__gt=now - COOKIE_RENEWED_WITHIN)
    recent = recent.exclude(Exists(SiteSettings.objects.filter(members_only=True)), is_guest=True)
    players = recent.in_bulk([data[SESSION_KEY] for data in sessions.values()])
    return {
        key: player
        for key, data in sessions.items()
        if (player := players.get(int(data[SESSION_KEY])))
        and constant_time_compare(data.get(HASH_SESSION_KEY, ""), player.get_session_auth_hash())
    }
