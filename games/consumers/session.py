"""What a signed-in socket can ask for."""

import time
from collections.abc import Iterable
from typing import Protocol, Self

from django.utils.translation import gettext_noop
from msgspec.structs import asdict

from accounts.identity import Identity
from games.coach.hint import hint
from games.live.replica import Replica
from games.lobby import directory
from games.okey.refusal import Refusal, RefusedError
from games.okey.view import view_of
from games.protocol import replies, requests
from games.protocol.refusals import SiteRefusal
from games.protocol.terms import proplist
from games.table.actions import Act, Leave, SetPause
from games.table.refusal import TableRefusal
from games.worker import Worker


class Socket(Protocol):
    def put(self, frames: Iterable[bytes]) -> None: ...
    def refuse(self, request_name: str, cause: RefusedError) -> None: ...
    def finish(self) -> None: ...


class Session:
    __slots__ = ("_attached", "_socket", "_tables", "_worker", "identity", "visitor")

    def __init__(self, worker: Worker, socket: Socket, identity: Identity, since: float) -> None:
        self.identity = identity
        self.visitor = worker.presence.add(identity, self, since)
        self._worker, self._socket = worker, socket
        self._tables: dict[int, Replica] = {}  # by the id that the client uses
        self._attached = True

    @classmethod
    async def attach(
        cls, worker: Worker, socket: Socket, token: str | None, *, roster: bool
    ) -> Self:
        since = time.time()
        session = cls(worker, socket, await worker.presence.identify(token), since)
        if roster:
            socket.put(worker.presence.roster.frames())
            worker.presence.roster.listeners.add(session)
        socket.put((replies.session_attached(session.identity.person),))
        return session

    def detach(self, *, at_once: bool) -> None:
        """The seats are kept: only `leave_game` and `logout` give them up."""
        if self._attached:
            self._attached = False
            for replica in self._tables.values():
                replica.unfollow(self)
            self._worker.presence.remove(self, at_once=at_once)

    def send_all(self, frames: Iterable[bytes]) -> None:
        self._socket.put(frames)

    def end(self, cause: RefusedError) -> None:
        self._socket.refuse("undefined", cause)

    async def act(self, request: requests.GameActionRequest) -> bool:
        replica = self._tables.get(request.game_id) or await self._find(request.game_id)
        stored = await replica.submit(
            Act(self.identity.person.id, request.game_action, request.ref)
        )
        if request.ref is not None:
            self._reply(replies.reply("ack", request.ref))
        return stored

    async def serve(self, request: requests.Request) -> None:
        lobby, identity, person = self._worker.lobby, self.identity, self.identity.person.id
        match request:
            case requests.JoinGame(game_id, seat):
                self._follow(await lobby.join(identity, game_id, seat), watching=False)
            case requests.WatchGame(game_id):
                self._follow(await lobby.watch(identity, game_id), watching=True)
            case requests.LeaveGame(game_id):
                await self._leave(game_id)
            case requests.PauseGame(game_id, paused):
                await (await self._find(game_id)).submit(SetPause(person, paused))
            case requests.Chat(game_id, text):
                await self._worker.chat.say(identity, self._chat_table(game_id), text)
            case requests.CreateGame():
                self._reply(replies.reply("game_created", await self._create(request)))
            case requests.ListGames():
                self._reply(replies.game_list(await lobby.listing(identity)))
            case requests.AskHint(game_id):
                await self._hint(await self._find(game_id))
            case requests.Logout():
                await lobby.leave_everything(identity)
                self._socket.finish()

    def _reply(self, frame: bytes) -> None:
        self._socket.put((frame,))

    async def _find(self, game_id: int) -> Replica:
        return self._tables.get(game_id) or await self._worker.lobby.find(self.identity, game_id)

    def _follow(self, replica: Replica, *, watching: bool) -> None:
        if not self._attached:
            return
        if earlier := self._tables.pop(replica.game_id, None):
            earlier.unfollow(self)
        if len(self._tables) >= directory.MAX_OPEN_TABLES:
            self._tables.pop(next(iter(self._tables))).unfollow(self)
        self._tables[replica.game_id] = replica
        replica.follow(self, watching=watching)

    async def _leave(self, game_id: int) -> None:
        replica = await self._find(game_id)
        following = replica.followers.get(self)
        if not (following and following.watching):
            await replica.submit(Leave(self.identity.person.id))
        replica.unfollow(self)
        self._tables.pop(game_id, None)
        self._reply(replies.reply("game_left", game_id))

    def _chat_table(self, game_id: int | None) -> int | None:
        if game_id is None:
            return None
        replica = self._tables.get(game_id)
        if not replica or self not in replica.followers:
            raise RefusedError(TableRefusal.NOT_ALLOWED, gettext_noop("You are not at that table."))
        if self.identity.person.id in replica.table.barred:
            raise RefusedError(TableRefusal.NOT_ALLOWED)
        return replica.id

    async def _create(self, request: requests.CreateGame) -> int:
        if not self.visitor.new_tables.spend():
            raise RefusedError(SiteRefusal.RATE_LIMITED)
        return await self._worker.database.run(
            directory.create, request.options, request.house_rules, self.visitor.pk
        )

    async def _hint(self, replica: Replica) -> None:
        await replica.catch_up()
        table = replica.table
        seat = table.seat_of(self.identity.person.id)
        if seat is None or table.chairs[seat].bot:
            raise RefusedError(TableRefusal.NOT_SEATED)
        if any(chair.person for other, chair in enumerate(table.chairs) if other != seat):
            sentence = gettext_noop("Hints are for tables where you alone play bots.")
            raise RefusedError(TableRefusal.NOT_ALLOWED, sentence)
        if table.waiting_for != seat or table.house.prompt:
            raise RefusedError(Refusal.NOT_YOUR_TURN)
        advice = await self._worker.pool.run(hint, view_of(table.current, seat))
        props = [*asdict(advice).items(), ("seq", table.seq)]
        self._reply(replies.reply("hint", replica.game_id, proplist(props)))
