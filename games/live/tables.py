"""The tables that a worker holds: loaded on demand, checked against the log, dropped when idle."""

import asyncio
import time

from games.live.background import spawn
from games.live.clock import Clock
from games.live.log_watch import LogWatch
from games.live.news import EntryStored, Hello
from games.live.process_pool import ProcessPool
from games.live.replica import Replica, Services
from games.live.stalls import LONG_STALL_S
from games.storage import metrics, store
from games.storage.wall_clock import now_ms
from games.table import log
from games.table.actions import Action, RestartClock, Wake
from games.table.state import Stage, Table

SLEEP_AFTER_S = 60
RESTARTS_AT_ONCE, RESTART_GAP_S = 50, 0.05
ENOUGH_OF_A_TURN = 0.8  # with less left after a restart, it starts afresh
UNDER_WAY_S = 0.25  # an entry that was stored a moment ago is probably about to be heard


class Tables:
    def __init__(self, services: Services, pool: ProcessPool) -> None:
        self.replicas: dict[int, Replica] = {}
        self._services, self._pool = services, pool
        self._log_watch = LogWatch(services.database, services.fanout)
        self._started_at, self._stalls_seen = time.monotonic(), 0
        self._restarting: asyncio.Task[None] | None = None
        self._clocks: dict[int, Clock] = {}
        self._loading: dict[int, asyncio.Task[Replica]] = {}
        metrics.TABLES.set_function(lambda: len(self.replicas))

    async def open(self, table_id: int, visitor: str) -> Replica:
        if replica := self.replicas.get(table_id):
            replica.idle_since = time.monotonic()
            return replica
        if table_id not in self._loading:
            share = self._services.shares.of(visitor)
            self._loading[table_id] = spawn(share.charged(self._load(table_id, visitor)))
        return await asyncio.shield(self._loading[table_id])

    def hear(self, news: EntryStored | Hello) -> None:
        replica = self.replicas.get(news.table_id)
        if replica is None:
            return
        self._services.fanout.mark_shared(replica.id)
        if isinstance(news, EntryStored):
            replica.hear(log.read_entry(news.body))
            return
        if news.seq > replica.table.seq:
            replica.catch_up_soon()
        replica.attendance.elsewhere[news.worker] = news.people
        replica.on_coming_or_going()
        if not news.is_answer:
            replica.greet(is_answer=True)

    def greet_all(self) -> None:
        for replica in self.replicas.values():
            replica.greet(is_answer=False)

    async def compare_with_log(self) -> None:
        """A lost last message leaves no gap to notice, and admins write to the log alone."""
        self._drop_idle()
        heads = await self._log_watch.heads(self.replicas.keys())
        held = ((self.replicas.get(table_id), seq) for table_id, seq in heads.items())
        behind = [(replica, seq) for replica, seq in held if replica and seq > replica.table.seq]
        if behind:
            await asyncio.sleep(UNDER_WAY_S)
        for replica, seq in behind:
            if seq > replica.table.seq:
                replica.catch_up_soon()
                replica.greet(is_answer=False)

    async def look_for_absent(self) -> None:
        """Nothing announces that the people of a killed worker have gone."""
        for replica in self.replicas.values():
            if replica.table.stage is not Stage.PLAYING and self._services.fanout.is_shared(
                replica.id
            ):
                replica.on_coming_or_going()

    async def make_up_for_stalls(self) -> None:
        stalls = self._services.database.stalls
        stalls.look_at_clocks()
        if stalls.count != self._stalls_seen:
            self._stalls_seen = stalls.count
            self._restarting = self._restarting or spawn(self._restart_clocks())

    async def _restart_clocks(self) -> None:
        """A few at a time: thousands at once would be another stall."""
        seen = None
        while seen != self._stalls_seen:
            seen = self._stalls_seen
            for number, clock in enumerate(list(self._clocks.values()), start=1):
                clock.reschedule()
                if number % RESTARTS_AT_ONCE == 0:
                    await asyncio.sleep(RESTART_GAP_S)
        self._restarting = None

    async def _load(self, table_id: int, visitor: str) -> Replica:
        try:
            table, people = await self._services.database.run(store.load, table_id)
        finally:
            del self._loading[table_id]
        replica = self.replicas[table_id] = Replica(table_id, table, people, self._services)
        self._log_watch.check_once(table_id)
        self._services.fanout.join(table_id)
        replica.greet(is_answer=False)
        clock = self._clocks[table_id] = Clock(replica, self._services, self._pool)
        first = self._fresh_start(table, visitor)
        try:
            if first:  # now, so that the first snapshot has the new clock
                await replica.submit(first)
                first = None
        finally:
            clock.start(first)
        return replica

    def _fresh_start(self, table: Table, visitor: str) -> Action | None:
        if table.deadline is None:
            return None
        now = now_ms()
        # A deadline that nobody fired means that nobody could have moved either.
        if table.deadline < now:
            return Wake(visitor, table.at)
        predates_worker = now - table.at > (time.monotonic() - self._started_at) * 1000
        much_is_gone = table.time_left(now) < table.options.timeouts.turn * ENOUGH_OF_A_TURN
        clock_went_back = table.at > now + LONG_STALL_S * 1000
        return RestartClock() if (predates_worker and much_is_gone) or clock_went_back else None

    def _drop_idle(self) -> None:
        self._services.shares.forget_unused()
        since = time.monotonic() - SLEEP_AFTER_S
        for replica in [r for r in self.replicas.values() if not r.followers]:
            if replica.idle_since < since:
                del self.replicas[replica.id]
                self._clocks.pop(replica.id).stop()
                self._services.fanout.leave(replica.id)
