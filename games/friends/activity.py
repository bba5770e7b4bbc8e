"""What a player's friends are doing, and how to come along. A private table's id is never told."""

from collections.abc import Sequence
from typing import NamedTuple

from django.db.models import Exists, OuterRef, QuerySet
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import Player, Presence
from games.models import Seat, Table
from games.okey.rules import GameType
from games.presence.leases import LEASE
from games.table.state import UNFINISHED, Stage


class Activity(NamedTuple):
    doing: str
    join: str | None = None
    watch: str | None = None


def game_name(table: Table) -> str:
    return _("101 Okey") if table.game_type == GameType.YUZBIR else _("Classic Okey")


def online(players: QuerySet[Player]) -> list[Player]:
    leased = Presence.objects.filter(worker__renewed_at__gte=timezone.now() - LEASE)
    return list(players.filter(Exists(leased.filter(player=OuterRef("pk")))))


def activities(viewer: Player, friends: Sequence[Player]) -> dict[int, Activity]:
    """By the friend's key. Of several tables, the one where something happened last."""
    tables = Table.objects.lively().filter(stage__in=UNFINISHED)
    seats = Seat.objects.filter(player__in=friends, bot=False, away=False, table__in=tables)
    seated = seats.order_by("table__active_at").prefetch_related("table__seats")
    found = {seat.player_id: _at(seat.table, viewer) for seat in seated}
    return {friend.pk: found.get(friend.pk) or Activity(_("Online")) for friend in friends}


def _at(table: Table, viewer: Player) -> Activity:
    seats, game = table.seats.all(), {"game": game_name(table)}
    if any(seat.player_id == viewer.pk and not seat.left for seat in seats):
        return Activity(_("At your table"))
    if table.private:
        return Activity(_("At a private table"))
    options, page = table.options, reverse("table", args=[table.game_id])
    if not options.rules.partners:  # with partners the seat matters, so the table's page asks
        page += "?sit"
    if table.stage == Stage.WAITING:
        is_free = any(seat.player_id is None and not seat.bot for seat in seats)
        return Activity(_("Waiting to play %(game)s") % game, join=page if is_free else None)
    bots = [seat for seat in seats if seat.bot and (options.kind.drop_in or not seat.player_id)]
    has_room = bool(bots) and (options.kind.drop_in or options.late_entry)
    return Activity(
        _("Playing %(game)s") % game,
        join=page if has_room else None,
        watch=reverse("watch", args=[table.pk]) if options.spectators else None,
    )
