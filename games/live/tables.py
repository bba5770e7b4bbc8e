"""The tables that a worker holds: loaded on demand, checked against the log, dropped when idle."""

import asyncio
import time

from games.live.background import spawn
from games.live.clock import Clock
from games.live.news import EntryStored, Hello
from games.live.process_pool import ProcessPool
from games.live.replica import Replica, Services
from games.storage import metrics, store
from games.storage.wall_clock import now_ms
from games.table import log
from games.table.actions import Wake

SLEEP_AFTER_S = 60
HEADS_AT_ONCE = 250
UNDER_WAY_S = 0.25  # an entry that was stored a moment ago is probably about to be heard


class Tables:
    def __init__(self, services: Services, pool: ProcessPool) -> None:
        self.replicas: dict[int, Replica] = {}
        self._services, self._pool = services, pool
        self._outages_seen = 0
        self._clocks: dict[int, Clock] = {}
        self._loading: dict[int, asyncio.Task[Replica]] = {}
        metrics.TABLES.set_function(lambda: len(self.replicas))

    async def open(self, table_id: int, visitor: str) -> Replica:
        if replica := self.replicas.get(table_id):
            replica.idle_since = time.monotonic()
            return replica
        if table_id not in self._loading:
            self._loading[table_id] = spawn(self._load(table_id, visitor))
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
        if not news.is_answer:
            self._greet(replica, is_answer=True)

    def greet_all(self) -> None:
        for replica in self.replicas.values():
            self._greet(replica)

    async def compare_with_log(self) -> None:
        """A lost last message leaves no gap to notice, and admins write to the log alone."""
        self._drop_idle()
        database, ids = self._services.database, list(self.replicas)
        outages, behind = database.outages, []
        for start in range(0, len(ids), HEADS_AT_ONCE):
            heads = await database.run(store.heads, ids[start : start + HEADS_AT_ONCE])
            held = ((self.replicas[table_id], seq) for table_id, seq in heads.items())
            behind += [(replica, seq) for replica, seq in held if seq > replica.table.seq]
        if outages != self._outages_seen:
            self._outages_seen = outages
            for clock in self._clocks.values():
                clock.reschedule()
        if behind:
            await asyncio.sleep(UNDER_WAY_S)
        for replica, seq in behind:
            if seq > replica.table.seq:
                replica.catch_up_soon()
                self._greet(replica)

    async def _load(self, table_id: int, visitor: str) -> Replica:
        database, fanout = self._services.database, self._services.fanout
        try:
            table, people = await database.run(store.load, table_id)
        finally:
            del self._loading[table_id]
        replica = self.replicas[table_id] = Replica(table_id, table, people, self._services)
        fanout.join(table_id)
        self._greet(replica)
        # A deadline that nobody fired means that nobody could have moved either.
        overdue = table.deadline is not None and table.deadline < now_ms()
        clock = self._clocks[table_id] = Clock(replica, database, fanout, self._pool)
        clock.start(Wake(visitor, table.at) if overdue else None)
        return replica

    def _greet(self, replica: Replica, *, is_answer: bool = False) -> None:
        self._services.fanout.tell(replica.id, Hello(replica.id, replica.table.seq, is_answer))

    def _drop_idle(self) -> None:
        since = time.monotonic() - SLEEP_AFTER_S
        for replica in [r for r in self.replicas.values() if not r.followers]:
            if replica.idle_since < since:
                del self.replicas[replica.id]
                self._clocks.pop(replica.id).stop()
                self._services.fanout.leave(replica.id)
