"""Runs ORM work off the event loop, on threads that no page request can hold up."""

import asyncio
import logging
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Generic, ParamSpec, TypeVar

from django.conf import settings
from django.db import (
    InterfaceError,
    InternalError,
    OperationalError,
    close_old_connections,
    connection,
    reset_queries,
)

from games.live.background import spawn
from games.live.cpu_share import Share, payer
from games.live.stalls import Stalls
from games.okey.refusal import RefusedError
from games.protocol.refusals import SiteRefusal

P = ParamSpec("P")
T = TypeVar("T")
R = TypeVar("R")

MAX_BATCH = 500
_OUTAGES = (OperationalError, InterfaceError, InternalError)  # the last: it has become read-only

logger = logging.getLogger(__name__)


class Database:
    def __init__(self) -> None:
        self.stalls = Stalls()
        self._failing = False
        self._threads = ThreadPoolExecutor(settings.THREADS.sockets, "database")
        self._move_thread = ThreadPoolExecutor(1, "moves")

    async def run(self, work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Refuses with `try_again` while the database cannot be reached."""
        return await self._on(
            self._threads, partial(_borrow, partial(work, *args, **kwargs), payer.get())
        )

    async def store(self, work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """`run` on the thread and connection kept for moves, where no slow query is ahead."""
        began = time.monotonic()
        result = await self._on(self._move_thread, partial(work, *args, **kwargs))
        self.stalls.note_delay(time.monotonic() - began, "The database kept moves waiting")
        return result

    async def _on(self, threads: ThreadPoolExecutor, work: Callable[[], T]) -> T:
        try:
            result = await asyncio.get_running_loop().run_in_executor(threads, _call, work)
        except _OUTAGES as problem:
            if not self._failing:
                logger.warning("The database does not answer: %s", problem)
            self.stalls.note_outage()
            self._failing = True
            raise RefusedError(SiteRefusal.TRY_AGAIN) from problem
        self._failing = False
        return result


def _call(work: Callable[[], T]) -> T:
    try:
        return work()
    except _OUTAGES:
        # After a restart every idle connection is dead, and each would fail one more call.
        if pool := getattr(connection, "pool", None):
            connection.close()
            pool.check()
        raise
    finally:
        if settings.DEBUG:
            reset_queries()


def _borrow(work: Callable[[], T], share: Share | None) -> T:
    began = time.thread_time()
    try:
        return work()
    finally:
        close_old_connections()
        if share:
            share.charge(time.thread_time() - began)


class Batches(Generic[T, R]):
    """Gives the database, in one call, whatever queued up during the last call. It has no timer."""

    def __init__(
        self, database: Database, work: Callable[[list[T]], list[R]], *, for_moves: bool = False
    ) -> None:
        self._call = database.store if for_moves else database.run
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
            results = await self._call(self._work, [item for item, _ in batch])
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
