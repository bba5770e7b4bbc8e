"""Whose request runs next. Neither one visitor nor one slow page can take every thread."""

import asyncio
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager

AT_ONCE_PER_VISITOR = 4
AT_ONCE_PER_PAGE = 3
MAX_WAITING_PER_VISITOR = 1_000


class TooManyWaiting(Exception):
    pass


class PageQueue:
    def __init__(self, threads: int, is_costly: Callable[[str], bool]) -> None:
        """A visitor who has been costly of late gets one thread, since busy ones slow the loop."""
        self._free, self._is_costly = threads, is_costly
        # Visitors take turns, and each one's requests for a page run in the order they came.
        self._waiting: dict[tuple[str, str], dict[asyncio.Future[None], None]] = {}
        self._unanswered: Counter[str] = Counter()
        self._visitors: Counter[str] = Counter()
        self._pages: Counter[str] = Counter()

    @contextmanager
    def place(self, visitor: str, page: str) -> Iterator[asyncio.Future[None]]:
        """Gives a future that is done when the request may run."""
        if self._unanswered[visitor] >= MAX_WAITING_PER_VISITOR:
            raise TooManyWaiting
        key, turn = (visitor, page), asyncio.get_running_loop().create_future()
        self._unanswered[visitor] += 1
        self._waiting.setdefault(key, {})[turn] = None
        if self._may_run(*key):
            self._start(key)
        try:
            yield turn
        finally:
            _count_down(self._unanswered, visitor)
            if turn.done():
                self._finish(visitor, page)
            else:
                self._take_out(key, turn)

    def _may_run(self, visitor: str, page: str) -> bool:
        return (
            self._free > 0
            and self._pages[page] < AT_ONCE_PER_PAGE
            and self._visitors[visitor] < AT_ONCE_PER_VISITOR
            and not (self._visitors[visitor] and self._is_costly(visitor))
        )

    def _start(self, key: tuple[str, str]) -> None:
        turn = next(iter(self._waiting[key]))
        self._take_out(key, turn)
        self._free -= 1
        self._visitors[key[0]] += 1
        self._pages[key[1]] += 1
        turn.set_result(None)

    def _take_out(self, key: tuple[str, str], turn: asyncio.Future[None]) -> None:
        turns = self._waiting.pop(key)
        del turns[turn]
        if turns:
            self._waiting[key] = turns

    def _finish(self, visitor: str, page: str) -> None:
        self._free += 1
        _count_down(self._visitors, visitor)
        _count_down(self._pages, page)
        while self._free and (key := next((k for k in self._waiting if self._may_run(*k)), None)):
            self._start(key)


def _count_down(counts: Counter[str], name: str) -> None:
    counts[name] -= 1
    if not counts[name]:
        del counts[name]
