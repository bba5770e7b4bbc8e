"""Getting a person to a table: their own, a chosen one, or one of the lobby game's."""

import asyncio
import time

from django.utils.translation import gettext_noop

from accounts.identity import Identity
from games.live.database import Database
from games.live.replica import Replica
from games.live.tables import Tables
from games.lobby import directory
from games.okey.refusal import RefusedError
from games.okey.seats import Seat
from games.protocol.refusals import SiteRefusal
from games.protocol.terms import Props
from games.table.actions import Leave, Sit
from games.table.options import LOBBY_GAME
from games.table.refusal import TableRefusal
from games.table.state import Stage

LISTING_CACHED_S = 0.5


class Lobby:
    def __init__(self, database: Database, tables: Tables) -> None:
        self._database, self._tables = database, tables
        self._seating = asyncio.Lock()
        self._listing_lock = asyncio.Lock()
        self._listing: dict[int, Props] = {}
        self._listed_at = float("-inf")

    async def find(self, identity: Identity, game_id: int) -> Replica:
        """The table that a player means by an id. Finding it seats nobody."""
        table_id: int | None = game_id
        if game_id == LOBBY_GAME:
            table_id = await self._database.run(directory.own_lobby_table, identity.player_pk)
        if table_id is None:
            raise RefusedError(TableRefusal.NOT_SEATED)
        replica = await self._tables.open(table_id, identity.person.id)
        if replica.game_id != game_id:
            raise RefusedError(TableRefusal.GAME_NOT_FOUND)
        return replica

    async def join(self, identity: Identity, game_id: int, seat: Seat | None) -> Replica:
        if game_id == LOBBY_GAME:
            return await self._join_lobby_game(identity)
        replica = await self.find(identity, game_id)
        if replica.table.seat_of(identity.person.id) is None:
            await self._database.run(directory.check_may_sit, identity.player_pk)
        await replica.submit(Sit(identity.person.id, seat), identity.person)
        return replica

    async def watch(self, identity: Identity, game_id: int) -> Replica:
        """A table of the lobby game may be named by its own id, as its spectators' link does."""
        table_id = game_id
        if game_id == LOBBY_GAME:
            table_id = await self._database.run(directory.busiest_lobby_table)
        replica = await self._tables.open(table_id, identity.person.id)
        await replica.catch_up()
        if not replica.table.options.spectators and replica.table.stage is not Stage.WAITING:
            sentence = gettext_noop("This table does not allow spectators.")
            raise RefusedError(TableRefusal.NOT_ALLOWED, sentence)
        return replica

    async def leave_everything(self, identity: Identity) -> None:
        for table_id in await self._database.run(directory.tables_held_by, identity.player_pk):
            replica = await self._tables.open(table_id, identity.person.id)
            await replica.submit(Leave(identity.person.id))

    async def listing(self, identity: Identity) -> list[Props]:
        own = await self._database.run(directory.own_listing, identity.player_pk)
        async with self._listing_lock:
            if time.monotonic() - self._listed_at > LISTING_CACHED_S:
                self._listing = await self._database.run(directory.public_listing)
                self._listed_at = time.monotonic()
        return [*own.values(), *(props for id_, props in self._listing.items() if id_ not in own)]

    async def _join_lobby_game(self, identity: Identity) -> Replica:
        refused_at: list[int] = []
        async with self._seating:
            while True:
                table_id = await self._database.run(
                    directory.lobby_table_for, identity.player_pk, refused_at
                )
                replica = await self._tables.open(table_id, identity.person.id)
                try:
                    await replica.submit(Sit(identity.person.id), identity.person)
                except RefusedError as refused:
                    if refused.reason is SiteRefusal.TRY_AGAIN:
                        raise
                    refused_at.append(table_id)
                else:
                    return replica
