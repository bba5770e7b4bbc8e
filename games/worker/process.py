"""One server process: its parts, and the loops that run for as long as it does."""

import asyncio
import sys
import time
from collections import deque
from collections.abc import Awaitable, Callable, Iterable
from functools import cache

from games.live import collector
from games.live.background import every, spawn
from games.live.cpu_share import Shares
from games.live.database import Batches, Database
from games.live.fanout import Fanout
from games.live.listener import Listener
from games.live.news import EntryStored, Hello, SendFrame
from games.live.process_pool import ProcessPool
from games.live.replica import Services
from games.live.stalls import LOOK_EVERY_S
from games.live.tables import Tables
from games.presence.notices import Notices
from games.presence.visitors import PresenceChanged, Visitors
from games.storage import metrics, store
from games.storage.rehearsal import rehearse_once

POLL_S = 1.0
ABSENCE_POLL_S = 5.0
COLLECT_S = 0.5
LAG_SAMPLE_S = 0.25
LAG_SAMPLES_KEPT = 20
# A move gives up Python's lock a dozen times, and each time waits this long for a busy page.
THREAD_SWITCH_S = 0.0002


class Worker:
    def __init__(self) -> None:
        self.database = Database()
        self.pool = ProcessPool()
        self.fanout: Fanout = Fanout()
        self.shares = Shares()
        self.sockets = 0
        metrics.SOCKETS.set_function(lambda: self.sockets)
        writes = Batches(self.database, store.append, for_moves=True)
        self.rehearsals = Batches(self.database, rehearse_once, for_moves=True)
        self.visitors = Visitors(self.database, self.fanout)
        online = self.visitors.roster.public_ids
        services = Services(
            self.database, writes, self.rehearsals, self.fanout, self.shares, online
        )
        self.tables: Tables = Tables(services, self.pool)
        self._lags = deque([0.0], maxlen=LAG_SAMPLES_KEPT)
        self._loops: list[asyncio.Task[object]] = []

    @property
    def is_started(self) -> bool:
        return bool(self._loops)

    @property
    def is_running(self) -> bool:
        return self.is_started and not any(loop.done() for loop in self._loops)

    @property
    def lag(self) -> float:
        """The longest that the loop has kept anything waiting in the last few seconds."""
        return max(self._lags)

    def start(self) -> None:
        collector.take_over()
        sys.setswitchinterval(THREAD_SWITCH_S)
        self.fanout.listen(EntryStored, self.tables.hear)
        self.fanout.listen(Hello, self.tables.hear)
        self.fanout.listen(PresenceChanged, self.visitors.hear)
        self.fanout.listen(SendFrame, self._send_frame)
        self._loops += map(
            spawn,
            (
                self.visitors.run(),
                self.fanout.run(on_link=self.tables.greet_all),
                self._measure_lag(),
            ),
        )
        self.repeat(POLL_S, self.tables.compare_with_log)
        self.repeat(LOOK_EVERY_S, self.tables.make_up_for_stalls)
        self.repeat(POLL_S, Notices(self.database, self.visitors, self.tables).poll)
        self.repeat(ABSENCE_POLL_S, self.tables.look_for_absent)
        self.repeat(COLLECT_S, collector.Collector(lambda: self.sockets).collect)
        if not self.fanout.uses_redis:
            self.repeat(POLL_S, lambda: self.fanout.read_stored(self.database))

    def repeat(self, seconds: float, work: Callable[[], Awaitable[object]]) -> None:
        self._loops.append(spawn(every(seconds, work)))

    def _send_frame(self, news: SendFrame) -> None:
        listeners: Iterable[Listener] = ()
        if news.player is not None:
            listeners = self.visitors.sockets_of(news.player)
        elif news.table is None:
            listeners = self.visitors.all_sockets()
        elif replica := self.tables.replicas.get(news.table):
            listeners = list(replica.followers)
        for listener in listeners:
            listener.send_all((news.frame,))

    async def _measure_lag(self) -> None:
        while True:
            expected = time.monotonic() + LAG_SAMPLE_S
            await asyncio.sleep(LAG_SAMPLE_S)
            self._lags.append(max(0.0, time.monotonic() - expected))
            metrics.LOOP_LAG.observe(self._lags[-1])


@cache
def this_worker() -> Worker:
    return Worker()
