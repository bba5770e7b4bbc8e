"""Muting and banning, as the pages of players and of reports both offer them."""

from collections.abc import Callable, Iterable
from datetime import timedelta
from functools import partial
from typing import NamedTuple

from django.contrib import admin, messages
from django.http import HttpRequest
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, gettext_noop

from accounts import tokens
from accounts.access import player_of
from accounts.models import Player
from games.moderation import sanctions
from games.moderation.sanctions import mark_as_bot


class Sanction(NamedTuple):
    record: str  # for the admin's history
    apply: Callable[[Player], None]


MUTE_FOR_A_DAY = Sanction(
    gettext_noop("Muted for a day"), partial(sanctions.mute, duration=timedelta(days=1))
)
MUTE_FOR_A_WEEK = Sanction(
    gettext_noop("Muted for a week"), partial(sanctions.mute, duration=timedelta(days=7))
)
UNMUTE = Sanction(gettext_noop("Unmuted"), sanctions.unmute)
BAN = Sanction(gettext_noop("Banned"), sanctions.ban)
UNBAN = Sanction(gettext_noop("Ban lifted"), sanctions.unban)
REVOKE_TOKENS = Sanction(gettext_noop("API tokens revoked"), tokens.revoke_all)
MARK_AS_BOT = Sanction(gettext_noop("Marked as a bot account"), mark_as_bot)

WHAT_A_BAN_DOES = gettext_lazy(
    "They are signed out, bots take their seats, and they cannot sign in until the ban is lifted."
)


def may_manage(staff: Player, player: Player) -> bool:
    """Only a superuser manages staff."""
    if player.deleted_at or not staff.has_perm("accounts.change_player"):
        return False
    return staff.is_superuser or not (player.is_staff or player.is_superuser)


def impose(request: HttpRequest, players: Iterable[Player], sanction: Sanction) -> list[Player]:
    """Returns those to whom it was done."""
    staff, done = player_of(request), []
    for player in players:
        if player == staff or not may_manage(staff, player):
            messages.error(request, _("You may not do this to %(name)s.") % {"name": player})
            continue
        sanction.apply(player)
        admin.site.get_model_admin(Player).log_change(request, player, sanction.record)
        done.append(player)
    if done:
        messages.success(request, f"{_(sanction.record)}: {', '.join(map(str, done))}")
    return done
