"""A signed-in socket, as the handlers of its requests see it."""

import time
from collections.abc import Iterable
from typing import Protocol, Self

from accounts.identity import Identity
from games.live.replica import Replica
from games.okey.refusal import RefusedError
from games.protocol import replies
from games.protocol.terms import Term
from games.storage import seats
from games.table.lobby_games import LOBBY_GAMES
from games.table.refusal import TableRefusal
from games.worker.process import Worker


class Socket(Protocol):
    def put(self, frames: Iterable[bytes]) -> None: ...

    def refuse(self, request_name: str, cause: RefusedError) -> None: ...

    def finish(self) -> None: ...


class Session:
    __slots__ = ("__weakref__", "_attached", "_socket", "_tables", "identity", "visitor", "worker")

    def __init__(self, worker: Worker, socket: Socket, identity: Identity, since: float) -> None:
        self.worker, self.identity = worker, identity
        self.visitor = worker.visitors.add(identity, self, since)
        self._socket = socket
        self._tables: dict[int, Replica] = {}  # by the id that the client uses
        self._attached = True

    @classmethod
    async def attach(
        cls, worker: Worker, socket: Socket, token: str | None, *, roster: bool
    ) -> Self:
        since = time.time()
        session = cls(worker, socket, await worker.visitors.identify(token), since)
        if roster:
            socket.put(worker.visitors.roster.frames())
            worker.visitors.roster.listeners.add(session)
        socket.put((replies.session_attached(session.identity.person),))
        return session

    @property
    def person_id(self) -> str:
        return self.identity.person.id

    def detach(self, *, at_once: bool) -> None:
        """The seats are kept: only `leave_game` and `logout` give them up."""
        if self._attached:
            self._attached = False
            for replica in self._tables.values():
                replica.unfollow(self)
            self.worker.visitors.remove(self, at_once=at_once)

    def reply(self, name: str, *fields: Term) -> None:
        self._socket.put((replies.reply(name, *fields),))

    def send_all(self, frames: Iterable[bytes]) -> None:
        self._socket.put(frames)

    def end(self, cause: RefusedError) -> None:
        self._socket.refuse("undefined", cause)

    def close(self) -> None:
        self._socket.finish()

    async def find_table(self, game_id: int) -> Replica:
        """The table that this player means by an id. Finding it seats nobody."""
        if followed := self.followed_table(game_id):
            return followed
        table_id: int | None = game_id
        if game_id in LOBBY_GAMES:
            table_id = await self.worker.database.run(
                seats.own_lobby_table, self.visitor.pk, game_id
            )
        if table_id is None:
            raise RefusedError(TableRefusal.NOT_SEATED)
        replica = await self.open_table(table_id)
        if replica.game_id != game_id:
            raise RefusedError(TableRefusal.GAME_NOT_FOUND)
        return replica

    async def open_table(self, table_id: int) -> Replica:
        return await self.worker.tables.open(table_id, self.person_id)

    def followed_table(self, game_id: int) -> Replica | None:
        replica = self._tables.get(game_id)
        return replica if replica and self in replica.followers else None

    def follow(self, replica: Replica, *, watching: bool) -> None:
        """Sends the table as it stands, and from then on its events."""
        if not self._attached:
            return
        earlier = self._tables.pop(replica.game_id, replica)
        if earlier is not replica:
            earlier.unfollow(self)
        if len(self._tables) >= seats.MAX_OPEN_TABLES:
            self.unfollow(next(iter(self._tables.values())))
        self._tables[replica.game_id] = replica
        replica.follow(self, watching=watching)

    def unfollow(self, replica: Replica) -> None:
        replica.unfollow(self)
        self._tables.pop(replica.game_id, None)
