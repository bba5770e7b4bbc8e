"""Bots and hints think in other processes, so that no move waits for them."""

import asyncio
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from random import Random
from typing import TypeVar

from games.bots import choose
from games.okey.moves import Move
from games.okey.view import SeatView

T = TypeVar("T")

MAX_PROCESSES = 4


class ProcessPool:
    def __init__(self) -> None:
        self._pool: ProcessPoolExecutor | None = None

    async def run(self, work: Callable[..., T], *arguments: object) -> T:
        try:
            return await self._submit(work, *arguments)
        except BrokenExecutor:
            return await self._submit(work, *arguments)

    async def _submit(self, work: Callable[..., T], *arguments: object) -> T:
        pool = self._pool = self._pool or _new_pool()
        try:
            return await asyncio.wrap_future(pool.submit(work, *arguments))
        except BrokenExecutor:
            if self._pool is pool:
                self._pool = None
            raise


def bot_move(view: SeatView, level: str) -> Move:
    return choose(view, level, Random())


def _new_pool() -> ProcessPoolExecutor:
    processes = min(MAX_PROCESSES, max(1, (os.cpu_count() or 1) - 1))
    # A forked child would hold the worker's sockets open.
    return ProcessPoolExecutor(processes, multiprocessing.get_context("spawn"), _serve_parent)


def _serve_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    """A pool's children would outlive a worker that is killed."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
