"""Each player's share of a worker's time. Other limits bound how much is sent, not what it costs.

Work is timed and charged to the player who caused it. One who has used more than their share
waits before their next request is read, and so do the bots at tables where only they are.
"""

import asyncio
from collections.abc import Callable, Coroutine, Generator, Iterable
from contextlib import closing
from contextvars import ContextVar
from time import monotonic, thread_time
from typing import Any, Generic, TypeVar

T = TypeVar("T")

SHARE_OF_A_CORE = 0.15
BURST_CPU_S = 0.5
KEPT_S = 30
SLOWEST_MACHINE = 3
_BURST_S = BURST_CPU_S / SHARE_OF_A_CORE

payer: ContextVar["Share | None"] = ContextVar("payer", default=None)


class Share:
    __slots__ = ("_queue", "paid_at")

    def __init__(self) -> None:
        self.paid_at = 0.0  # when all that has been used will have been earned
        self._queue: asyncio.Lock | None = None

    def charge(self, cpu_seconds: float) -> None:
        self.paid_at = max(self.paid_at, monotonic()) + cpu_seconds / SHARE_OF_A_CORE

    async def run(self, work: Coroutine[Any, Any, T]) -> T:
        """Waits first, while the share is overdrawn."""
        with closing(work):
            while (wait := self.paid_at - _BURST_S - monotonic()) > 0:
                await asyncio.sleep(wait)
            return await self.charged(work)

    async def charged(self, work: Coroutine[Any, Any, T]) -> T:
        """Its database calls are charged too."""
        previous = payer.set(self)
        try:
            return await _Timed(work, self.charge)
        finally:
            payer.reset(previous)

    async def run_in_turn(self, work: Coroutine[Any, Any, T]) -> T:
        """One at a time, so that a player's many tables do not fill the bots' processes."""
        self._queue = self._queue or asyncio.Lock()
        async with self._queue:
            return await self.run(work)

    @property
    def is_overdrawn(self) -> bool:
        return self.paid_at - _BURST_S > monotonic()

    @property
    def is_unused(self) -> bool:
        return self.paid_at < monotonic() - KEPT_S and not (self._queue and self._queue.locked())


class Shares:
    def __init__(self) -> None:
        self._by_person: dict[str, Share] = {}

    def of(self, person: str) -> Share:
        return self._by_person.get(person) or self._by_person.setdefault(person, Share())

    def knows(self, person: str) -> bool:
        return person in self._by_person

    def least_used(self, people: Iterable[str]) -> Share:
        """So that nobody can slow a table by coming to it."""
        return min(map(self.of, people), key=lambda share: share.paid_at, default=self.of(""))

    def forget_unused(self) -> None:
        self._by_person = {key: s for key, s in self._by_person.items() if not s.is_unused}


class _Timed(Generator[Any, Any, T], Generic[T]):
    """Awaits a coroutine and times its steps, leaving out what others do in between."""

    def __init__(self, work: Coroutine[Any, Any, T], charge: Callable[[float], None]) -> None:
        self._work, self._charge = work, charge

    def __await__(self) -> Generator[Any, Any, T]:
        return self

    def send(self, value: Any) -> Any:
        return self._step(self._work.send, value)

    def throw(self, *problem: Any) -> Any:
        return self._step(self._work.throw, *problem)

    def _step(self, resume: Callable[..., Any], *arguments: Any) -> Any:
        began, cpu = monotonic(), thread_time()
        try:
            return resume(*arguments)
        finally:
            # Others wait for the time that passed, but a stopped machine is nobody's fault.
            self._charge(min(monotonic() - began, SLOWEST_MACHINE * (thread_time() - cpu)))
