"""The players on one worker, and the updates that keep the stored list and the roster true."""

import asyncio
import logging
import secrets
import time
from contextlib import suppress

from accounts.identity import Identity
from games.live import budgets
from games.live.budgets import Budget
from games.live.database import Database
from games.live.fanout import Fanout
from games.live.listener import Listener
from games.live.news import News
from games.okey.refusal import RefusedError
from games.presence import leases
from games.presence.roster import Roster
from games.protocol.refusals import SiteRefusal

MAX_SOCKETS = 20  # of one player, on one worker
GRACE_S = 5  # after a dropped socket, so that a page change does not flicker
TICK_S = 1
FULL_CHECK_S = 8
REST_S = 0.02  # after a crowded update

logger = logging.getLogger(__name__)


class PresenceChanged(News, frozen=True):
    player_pks: list[int]


class Visitor:
    """A player, as this worker knows them. It outlasts their sockets until its budgets refill."""

    __slots__ = (
        "chat",
        "frames",
        "gone_at",
        "listed",
        "muted_until",
        "new_tables",
        "pk",
        "sockets",
    )

    def __init__(self, pk: int) -> None:
        self.pk = pk
        self.sockets: dict[Listener, float] = {}  # with when each began to sign in
        self.listed = False
        self.gone_at = self.muted_until = 0.0
        self.frames = Budget(budgets.FRAMES)
        self.chat = Budget(budgets.CHAT)
        self.new_tables = Budget(budgets.NEW_TABLES)


class Visitors:
    def __init__(self, database: Database, fanout: Fanout) -> None:
        self.roster = Roster()
        self.by_id: dict[str, Visitor] = {}
        self._database, self._fanout = database, fanout
        self._worker_id = secrets.token_hex(8)
        self._signing_in: list[tuple[str | None, asyncio.Future[Identity]]] = []
        self._socketless: set[str] = set()
        self._reported: set[int] = set()
        self._last_row, self._checked_at = 0, float("-inf")
        self._work = asyncio.Event()
        self._updating = asyncio.Lock()

    async def identify(self, token: str | None) -> Identity:
        """Returns once the player is in the stored list. None makes a guest."""
        future: asyncio.Future[Identity] = asyncio.get_running_loop().create_future()
        self._signing_in.append((token, future))
        self._work.set()
        return await future

    async def settle(self) -> None:
        """Returns once the sign-ins that are under way have their sockets."""
        async with self._updating:
            await asyncio.sleep(0)

    def add(self, identity: Identity, listener: Listener, since: float) -> Visitor:
        visitor = self.by_id[identity.person.id]
        if len(visitor.sockets) >= MAX_SOCKETS:
            raise RefusedError(SiteRefusal.TOO_MANY_SOCKETS, most=MAX_SOCKETS)
        visitor.sockets[listener] = since
        self._socketless.discard(identity.person.id)
        return visitor

    def remove(self, listener: Listener, *, at_once: bool) -> None:
        self.roster.listeners.discard(listener)
        person = listener.identity.person.id
        visitor = self.by_id[person]
        del visitor.sockets[listener]
        if not visitor.sockets:
            visitor.gone_at = time.monotonic() + (0 if at_once else GRACE_S)
            self._socketless.add(person)
            if at_once:
                self._work.set()

    def sockets_of(self, person: str) -> list[Listener]:
        visitor = self.by_id.get(person)
        return list(visitor.sockets) if visitor else []

    def all_sockets(self) -> list[Listener]:
        return [listener for visitor in self.by_id.values() for listener in visitor.sockets]

    def hear(self, news: PresenceChanged) -> None:
        self._reported.update(news.player_pks)
        self._work.set()

    async def run(self) -> None:
        while True:
            self._work.clear()
            signing_in, self._signing_in = self._signing_in, []
            try:
                async with self._updating:
                    await self._update(signing_in)
            except Exception as problem:
                if not isinstance(problem, RefusedError):
                    logger.exception("Presence could not be updated")
                for _, future in signing_in:
                    if not future.done():
                        future.set_exception(RefusedError(SiteRefusal.TRY_AGAIN))
            if self._signing_in:
                await asyncio.sleep(REST_S)
            with suppress(TimeoutError):
                await asyncio.wait_for(self._work.wait(), TICK_S)

    async def _update(self, signing_in: list[tuple[str | None, asyncio.Future[Identity]]]) -> None:
        now = time.monotonic()
        leaving, reported, self._reported = self._take_leavers(now), self._reported, set()
        full = now - self._checked_at > FULL_CHECK_S
        cut_off = self._fanout.uses_redis and not self._fanout.linked
        if not (signing_in or leaving or reported or full or cut_off):
            return
        here = {v.pk for v in self.by_id.values() if v.listed} if full else None
        tokens, known = [token for token, _ in signing_in], self.roster.people.keys()
        changes = leases.Changes(
            self._worker_id, tokens, leaving, reported, self._last_row, known, here
        )
        result = await self._database.run(leases.run, changes)
        self._last_row = result.last_row
        self._checked_at = now if full else self._checked_at
        self.roster.change(result.arrived, result.departed)
        for (_, future), identity in zip(signing_in, result.identities, strict=True):
            if identity:
                self._list(identity)
            if future.done():
                continue
            if identity:
                future.set_result(identity)
            else:
                future.set_exception(RefusedError(SiteRefusal.INVALID_TOKEN))
        if changed := leaving.union(i.player_pk for i in result.identities if i):
            self._fanout.tell(None, PresenceChanged(list(changed)))

    def _list(self, identity: Identity) -> None:
        person = identity.person.id
        visitor = self.by_id[person] = self.by_id.get(person) or Visitor(identity.player_pk)
        visitor.listed, visitor.muted_until = True, identity.muted_until
        if not visitor.sockets:  # until `add`, which a socket that has closed meanwhile never calls
            visitor.gone_at = time.monotonic() + GRACE_S
            self._socketless.add(person)

    def _take_leavers(self, now: float) -> set[int]:
        leaving = set()
        for person in list(self._socketless):
            visitor = self.by_id[person]
            if visitor.listed and visitor.gone_at <= now:
                visitor.listed = False
                leaving.add(visitor.pk)
            elif not visitor.listed and all(
                budget.is_full for budget in (visitor.frames, visitor.chat, visitor.new_tables)
            ):
                self._socketless.remove(person)
                del self.by_id[person]
        return leaving
