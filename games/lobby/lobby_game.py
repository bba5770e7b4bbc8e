"""The lobby game: many tables behind one id, at which a newcomer replaces a bot."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from itertools import count

from django.db import IntegrityError
from django.db.models import Count, Exists, OuterRef, Q, QuerySet
from django.utils.translation import gettext_noop

from games.live.replica import Replica
from games.models import Seat, Table
from games.okey.refusal import RefusedError
from games.protocol.refusals import SiteRefusal
from games.storage.creating import create_table
from games.storage.seats import own_lobby_table
from games.table.actions import Sit
from games.table.options import LOBBY_OPTIONS
from games.table.refusal import TableRefusal
from games.worker.session import Session

_seating = asyncio.Lock()


async def join(session: Session) -> Replica:
    if session.identity.person.is_bot:
        sentence = gettext_noop("A bot account plays only where it is invited.")
        raise RefusedError(TableRefusal.NOT_ALLOWED, sentence)
    refused_at: list[int] = []
    async with _seating:
        while True:
            table_id = await session.worker.database.run(_table_for, session.visitor.pk, refused_at)
            replica = await session.open_table(table_id)
            try:
                await replica.submit(Sit(session.person_id), session.identity.person)
            except RefusedError as refused:
                if refused.reason is SiteRefusal.TRY_AGAIN:
                    raise
                refused_at.append(table_id)
            else:
                return replica


def busiest_table() -> int:
    table = tables_in_use().first() or _fullest_first().first()
    if table is None:
        raise RefusedError(TableRefusal.GAME_NOT_FOUND)
    return table.id


def tables_in_use() -> QuerySet[Table]:
    return _fullest_first().filter(Q(people__gt=0), id__in=Table.objects.lively())


def _table_for(player_pk: int, refused_at: Sequence[int]) -> int:
    """The table where the player has a seat, else the fullest with room, else a new one."""
    while True:
        own = own_lobby_table(player_pk)
        if own is not None and own not in refused_at:
            return own
        has_a_bot = Exists(Seat.objects.filter(table=OuterRef("id"), bot=True))
        roomy = _fullest_first().filter(has_a_bot).exclude(id__in=refused_at)
        if table_id := roomy.values_list("id", flat=True).first():
            return table_id
        taken = set(_open_tables().values_list("lobby_number", flat=True))
        number = next(n for n in count(1) if n not in taken)
        with suppress(IntegrityError):  # another worker has just opened it
            create_table(LOBBY_OPTIONS, lobby_number=number)


def _open_tables() -> QuerySet[Table]:
    return Table.objects.filter(lobby_number__gte=1)


def _fullest_first() -> QuerySet[Table]:
    people = Count("seats", filter=Q(seats__bot=False))
    return _open_tables().annotate(people=people).order_by("-people", "lobby_number")
