"""One server process: its parts, and the loops that run for as long as it does."""

import asyncio
import time
from collections import deque
from functools import cache

from games.chat.delivery import Chat
from games.live import collector
from games.live.background import every, spawn
from games.live.database import Batches, Database
from games.live.fanout import Fanout
from games.live.news import News, PresenceChanged, Said
from games.live.process_pool import ProcessPool
from games.live.replica import Services
from games.live.tables import Tables
from games.lobby import directory
from games.lobby.seating import Lobby
from games.presence.notices import Notices
from games.presence.visitors import Presence
from games.storage import metrics, store

POLL_S = 1.0
COLLECT_S = 0.5
PULSE_S = 0.25
PULSES_KEPT = 20
UPKEEP_S = 300


class Worker:
    def __init__(self) -> None:
        self.database = Database()
        self.pool = ProcessPool()
        self.fanout = Fanout(self._hear, self._on_link)
        services = Services(self.database, Batches(self.database, store.append), self.fanout)
        self.tables: Tables = Tables(services, self.pool)
        self.lobby = Lobby(self.database, self.tables)
        self.presence = Presence(self.database, self.fanout)
        self.chat = Chat(self.database, self.fanout, self.presence, self.tables)
        self._lags = deque([0.0], maxlen=PULSES_KEPT)
        self._loops: list[asyncio.Task[object]] = []

    @property
    def is_running(self) -> bool:
        return bool(self._loops) and not any(loop.done() for loop in self._loops)

    @property
    def lag(self) -> float:
        """The longest that the loop has kept anything waiting in the last few seconds."""
        return max(self._lags)

    def start(self) -> None:
        if self._loops:
            return
        collector.take_over()
        loops = [
            self.presence.run(),
            self._take_pulse(),
            every(POLL_S, self.tables.compare_with_log),
            every(POLL_S, Notices(self.database, self.presence).poll),
            every(COLLECT_S, collector.Collector().collect),
            every(UPKEEP_S, self._upkeep),
        ]
        if self.fanout.configured:
            loops.append(self.fanout.run())
        self._loops = [spawn(loop) for loop in loops]

    def _on_link(self) -> None:
        self.tables.greet_all()

    def _hear(self, news: News) -> None:
        if isinstance(news, Said):
            self.chat.hear(news)
        elif isinstance(news, PresenceChanged):
            self.presence.hear(news)
        else:
            self.tables.hear(news)

    async def _upkeep(self) -> None:
        attended = [replica.id for replica in self.tables.replicas.values() if replica.followers]
        await self.database.run(directory.keep_awake, attended)
        await self.database.run(directory.close_forgotten)

    async def _take_pulse(self) -> None:
        while True:
            expected = time.monotonic() + PULSE_S
            await asyncio.sleep(PULSE_S)
            self._lags.append(max(0.0, time.monotonic() - expected))
            metrics.LOOP_LAG.observe(self._lags[-1])


@cache
def this_worker() -> Worker:
    return Worker()
