"""Runs ORM work off the event loop, on threads that no page request can hold up."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Generic, ParamSpec, TypeVar

from channels.db import DatabaseSyncToAsync
from django.db import InterfaceError, OperationalError, connection

from games.live.background import spawn
from games.okey.refusal import RefusedError
from games.protocol.refusals import SiteRefusal

P = ParamSpec("P")
T = TypeVar("T")
R = TypeVar("R")

THREADS = 4
MAX_BATCH = 500

logger = logging.getLogger(__name__)


class Database:
    def __init__(self) -> None:
        self.outages = 0
        self._failing = False
        threads = ThreadPoolExecutor(THREADS, thread_name_prefix="database")
        self._call = DatabaseSyncToAsync(_call, thread_sensitive=False, executor=threads)

    async def run(self, work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Refuses with `try_again` while the database cannot be reached."""
        try:
            result: T = await self._call(lambda: work(*args, **kwargs))
        except (OperationalError, InterfaceError) as problem:
            if not self._failing:
                logger.warning("The database does not answer: %s", problem)
            self.outages += 1
            self._failing = True
            raise RefusedError(SiteRefusal.TRY_AGAIN) from problem
        self._failing = False
        return result


def _call(work: Callable[[], T]) -> T:
    try:
        return work()
    except (OperationalError, InterfaceError):
        # After a restart every idle connection is dead, and each would fail one more call.
        if pool := getattr(connection, "pool", None):
            connection.close()
            pool.check()
        raise


class Batches(Generic[T, R]):
    """Gives the database, in one call, whatever queued up during the last call. It has no timer."""

    def __init__(self, database: Database, work: Callable[[list[T]], list[R]]) -> None:
        self._database = database
        self._work = work
        self._queue: list[tuple[T, asyncio.Future[R]]] = []
        self._draining = False

    def add(self, item: T) -> asyncio.Future[R]:
        future: asyncio.Future[R] = asyncio.get_running_loop().create_future()
        self._queue.append((item, future))
        if not self._draining:
            self._draining = True
            spawn(self._drain())
        return future

    async def _drain(self) -> None:
        try:
            while self._queue:
                batch, self._queue = self._queue[:MAX_BATCH], self._queue[MAX_BATCH:]
                await self._run(batch)
        finally:
            self._draining = False

    async def _run(self, batch: list[tuple[T, asyncio.Future[R]]]) -> None:
        try:
            results = await self._database.run(self._work, [item for item, _ in batch])
        except Exception as problem:
            if len(batch) > 1 and not isinstance(problem, RefusedError):
                for one in batch:  # so that one table's fault fails no other
                    await self._run([one])
            for _, future in batch:
                if not future.done():
                    future.set_exception(problem)
        else:
            for (_, future), result in zip(batch, results, strict=True):
                if not future.done():
                    future.set_result(result)
