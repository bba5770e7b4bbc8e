"""Choosing among the tables of a lobby game."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from itertools import count

from django.db import IntegrityError
from django.db.models import Count, Exists, OuterRef, Q, QuerySet
from django.utils import timezone
from django.utils.translation import gettext_noop

from games.live.replica import Replica
from games.models import Seat, Table
from games.models.tables import LIVELY_FOR
from games.okey.refusal import RefusedError
from games.protocol.refusals import SiteRefusal
from games.storage.creating import create_table
from games.storage.seats import lobby_tables, own_lobby_table
from games.table.actions import Sit
from games.table.lobby_games import LOBBY_GAMES
from games.table.refusal import TableRefusal
from games.worker.session import Session

_seating = asyncio.Lock()


async def join(session: Session, game_id: int) -> Replica:
    if session.identity.person.is_bot:
        sentence = gettext_noop("A bot account plays only where it is invited.")
        raise RefusedError(TableRefusal.NOT_ALLOWED, sentence)
    refused_at: list[int] = []
    async with _seating:
        while True:
            table_id = await session.worker.database.run(
                _table_for, session.visitor.pk, game_id, refused_at
            )
            replica = await session.open_table(table_id)
            try:
                await replica.submit(Sit(session.person_id), session.identity.person)
            except RefusedError as refused:
                if refused.reason is SiteRefusal.TRY_AGAIN:
                    raise
                refused_at.append(table_id)
            else:
                return replica


def busiest_table(game_id: int) -> int:
    table = tables_in_use(game_id).first() or _fullest_first(game_id).first()
    if table is None:
        raise RefusedError(TableRefusal.GAME_NOT_FOUND)
    return table.id


def tables_in_use(game_id: int) -> QuerySet[Table]:
    return _fullest_first(game_id).filter(Q(people__gt=0))


def _table_for(player_pk: int, game_id: int, refused_at: Sequence[int]) -> int:
    """The table where the player has a seat, else the fullest with room, else a new one."""
    has_a_bot = Exists(Seat.objects.filter(table=OuterRef("id"), bot=True))
    roomy = _fullest_first(game_id).filter(has_a_bot, paused=False).exclude(id__in=refused_at)
    while True:
        own = own_lobby_table(player_pk, game_id)
        if own is not None and own not in refused_at:
            return own
        # Read first, so that a table which another worker opens meanwhile is found or collides.
        taken = set(
            Table.objects.filter(lobby_number__gte=1).values_list("lobby_number", flat=True)
        )
        if table_id := roomy.values_list("id", flat=True).first():
            return table_id
        number = next(n for n in count(1) if n not in taken)
        with suppress(IntegrityError):  # another worker has just opened it
            create_table(LOBBY_GAMES[game_id], lobby_number=number)


def _fullest_first(game_id: int) -> QuerySet[Table]:
    """By the people who are there. Rows that a killed worker left behind go stale in time."""
    is_there = Q(seats__bot=False, seats__away=False, active_at__gt=timezone.now() - LIVELY_FOR)
    tables = lobby_tables(game_id).annotate(people=Count("seats", filter=is_there))
    return tables.order_by("-people", "lobby_number")
