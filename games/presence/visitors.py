"""The players on one worker, and the errands that keep the stored list and the roster true."""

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
from games.live.news import PresenceChanged
from games.okey.refusal import RefusedError
from games.presence import leases
from games.presence.roster import Roster
from games.protocol.refusals import SiteRefusal

MAX_SOCKETS = 20  # of one player, on one worker
GRACE_S = 5  # after a dropped socket, so that a page change does not flicker
TICK_S = 1
FULL_CHECK_S = 8
REST_S = 0.02  # after a crowded errand

logger = logging.getLogger(__name__)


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


class Presence:
    def __init__(self, database: Database, fanout: Fanout) -> None:
        self.roster = Roster()
        self.visitors: dict[str, Visitor] = {}  # by public id
        self._database, self._fanout = database, fanout
        self._worker_id = secrets.token_hex(8)
        self._knocking: list[tuple[str | None, asyncio.Future[Identity]]] = []
        self._socketless: set[str] = set()
        self._doubted: set[int] = set()
        self._last_row, self._checked_at = 0, float("-inf")
        self._work = asyncio.Event()
        self._on_errand = asyncio.Lock()

    async def identify(self, token: str | None) -> Identity:
        """Returns once the player is in the stored list. None makes a guest."""
        future: asyncio.Future[Identity] = asyncio.get_running_loop().create_future()
        self._knocking.append((token, future))
        self._work.set()
        return await future

    async def settle(self) -> None:
        """Returns once the sign-ins that are under way have their sockets."""
        async with self._on_errand:
            await asyncio.sleep(0)

    def add(self, identity: Identity, listener: Listener, since: float) -> Visitor:
        visitor = self.visitors[identity.person.id]
        if len(visitor.sockets) >= MAX_SOCKETS:
            raise RefusedError(SiteRefusal.TOO_MANY_SOCKETS, most=MAX_SOCKETS)
        visitor.sockets[listener] = since
        self._socketless.discard(identity.person.id)
        return visitor

    def remove(self, listener: Listener, *, at_once: bool) -> None:
        self.roster.listeners.discard(listener)
        person = listener.identity.person.id
        visitor = self.visitors[person]
        del visitor.sockets[listener]
        if not visitor.sockets:
            visitor.gone_at = time.monotonic() + (0 if at_once else GRACE_S)
            self._socketless.add(person)
            if at_once:
                self._work.set()

    def hear(self, news: PresenceChanged) -> None:
        self._doubted.update(news.player_pks)
        self._work.set()

    async def run(self) -> None:
        while True:
            self._work.clear()
            knocking, self._knocking = self._knocking, []
            try:
                async with self._on_errand:
                    await self._run_errand(knocking)
            except Exception as problem:
                if not isinstance(problem, RefusedError):
                    logger.exception("Presence could not be updated")
                for _, future in knocking:
                    if not future.done():
                        future.set_exception(RefusedError(SiteRefusal.TRY_AGAIN))
            if self._knocking:
                await asyncio.sleep(REST_S)
            with suppress(TimeoutError):
                await asyncio.wait_for(self._work.wait(), TICK_S)

    async def _run_errand(
        self, knocking: list[tuple[str | None, asyncio.Future[Identity]]]
    ) -> None:
        now = time.monotonic()
        leaving, doubted, self._doubted = self._take_leavers(now), self._doubted, set()
        full = now - self._checked_at > FULL_CHECK_S
        cut_off = self._fanout.configured and not self._fanout.linked
        if not (knocking or leaving or doubted or full or cut_off):
            return
        here = {v.pk for v in self.visitors.values() if v.listed} if full else None
        tokens, known = [token for token, _ in knocking], self.roster.people.keys()
        errand = leases.Errand(
            self._worker_id, tokens, leaving, doubted, self._last_row, known, here
        )
        report = await self._database.run(leases.run, errand)
        self._last_row = report.last_row
        self._checked_at = now if full else self._checked_at
        self.roster.change(report.arrived, report.departed)
        for (_, future), identity in zip(knocking, report.identities, strict=True):
            if identity:
                self._list(identity)
            if future.done():
                continue
            if identity:
                future.set_result(identity)
            else:
                future.set_exception(RefusedError(SiteRefusal.INVALID_TOKEN))
        if changed := leaving.union(i.player_pk for i in report.identities if i):
            self._fanout.tell(None, PresenceChanged(list(changed)))

    def _list(self, identity: Identity) -> None:
        person = identity.person.id
        visitor = self.visitors[person] = self.visitors.get(person) or Visitor(identity.player_pk)
        visitor.listed, visitor.muted_until = True, identity.muted_until
        if not visitor.sockets:  # until `add`, which a socket that has closed meanwhile never calls
            visitor.gone_at = time.monotonic() + GRACE_S
            self._socketless.add(person)

    def _take_leavers(self, now: float) -> set[int]:
        leaving = set()
        for person in list(self._socketless):
            visitor = self.visitors[person]
            if visitor.listed and visitor.gone_at <= now:
                visitor.listed = False
                leaving.add(visitor.pk)
            elif not visitor.listed and all(
                budget.is_full for budget in (visitor.frames, visitor.chat, visitor.new_tables)
            ):
                self._socketless.remove(person)
                del self.visitors[person]
        return leaving
