"""Bots and hints think in other processes, so that no move waits for them."""

import asyncio
import logging
import multiprocessing
import os
import signal
import threading
import traceback
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from multiprocessing.connection import Connection
from random import Random
from typing import Any, TypeVar

from games.bots import choose
from games.bots.house_rules import heeding
from games.houserules.flow import Rule
from games.houserules.state import Ledger
from games.okey.moves import Move
from games.okey.view import SeatView

T = TypeVar("T")

MAX_PROCESSES = 4
HUNG_AFTER_S = 15
START_WITHIN_S = 60

logger = logging.getLogger(__name__)


class ProcessLost(Exception):
    """The process died, or hung and was killed."""


class ProcessPool:
    """Each thread waits for one process, so a hung one is known and can be replaced alone."""

    def __init__(self, hung_after: float = HUNG_AFTER_S) -> None:
        processes = min(MAX_PROCESSES, max(1, (os.cpu_count() or 1) - 1))
        self._threads = ThreadPoolExecutor(processes, thread_name_prefix="processes")
        self._own = threading.local()
        self._hung_after = hung_after

    async def run(self, work: Callable[..., T], *arguments: object) -> T:
        return await asyncio.wrap_future(self._threads.submit(self._run, work, arguments))

    def _run(self, work: Callable[..., T], arguments: tuple[object, ...]) -> T:
        try:
            return self._run_once(work, arguments)
        except ProcessLost:
            return self._run_once(work, arguments)

    def _run_once(self, work: Callable[..., T], arguments: tuple[object, ...]) -> T:
        try:
            self._own.child = child = getattr(self._own, "child", None) or _Child()
            return child.call(work, arguments, self._hung_after)
        except ProcessLost as loss:
            logger.warning("%s; starting another", loss)
            self._own.child = None
            raise


def bot_move(view: SeatView, level: str, rules: Sequence[Rule], ledger: Ledger) -> Move:
    return heeding(choose(view, level, Random()), view, rules, ledger)


class _Child:
    def __init__(self) -> None:
        # A forked child would hold the worker's sockets open.
        context = multiprocessing.get_context("spawn")
        self._pipe, theirs = context.Pipe()
        self._process = context.Process(target=_serve_parent, args=(theirs,), daemon=True)
        self._process.start()
        theirs.close()
        self.call(os.getpid, (), START_WITHIN_S)

    def call(self, work: Callable[..., T], arguments: tuple[object, ...], seconds: float) -> T:
        # A timer, because sending to a stopped process can block as well as receiving.
        watchdog = threading.Timer(seconds, self._process.kill)
        watchdog.daemon = True
        watchdog.start()
        result: T
        try:
            self._pipe.send((work, arguments))
            result, problem = self._pipe.recv()
        except (EOFError, OSError):
            self._pipe.close()
            self._process.kill()
            self._process.join()
            watchdog.join(0.1)
            cause = "died" if watchdog.is_alive() else f"hung for {seconds} s and was killed"
            raise ProcessLost(f"Process {self._process.pid} {cause}") from None
        finally:
            watchdog.cancel()
        if problem:
            raise problem
        return result


def _serve_parent(pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    while True:
        answer: tuple[Any, Exception | None]
        try:
            work, arguments = pipe.recv()
            answer = work(*arguments), None
        except EOFError:
            return
        except Exception as problem:
            problem.add_note(traceback.format_exc())
            answer = None, problem
        pipe.send(answer)


def _exit_with_parent() -> None:
    """A busy child would outlive a worker that is killed."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
