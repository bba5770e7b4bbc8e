"""When a worker collects garbage.

A full collection stops everything, for most of a second with 10,000 sockets. Python would start
one every few seconds, because it counts objects that live a while, such as a table's last state,
even when the heap is no larger for them. Closed sockets and dropped tables are freed without one.
"""

import gc
import sys
from collections.abc import Callable
from time import monotonic

FULL_AT_GROWTH = 1.5
BLOCKS_PER_SOCKET = 400  # with its share of a table; that much growth is no sign of garbage
# Growth is counted in small blocks, so large buffers wait for a time when a pause is short.
FEW_SOCKETS = 500
REST_PER_PAUSE = 500
_ONLY_IN_A_BURST = (100_000, 10, 1_000_000)


def take_over() -> None:
    gc.freeze()  # Django's modules need not be walked by every collection
    gc.set_threshold(*_ONLY_IN_A_BURST)


class Collector:
    def __init__(self, count_sockets: Callable[[], int]) -> None:
        self._count_sockets, self._sockets_then = count_sockets, 0
        self._most_blocks = self._rests_until = 0.0

    async def collect(self) -> None:
        """Young objects every time, which keeps each pause short; all objects when it pays."""
        gc.collect(1)
        began, sockets = monotonic(), self._count_sockets()
        allowed = self._most_blocks + BLOCKS_PER_SOCKET * max(0, sockets - self._sockets_then)
        is_rested = began >= self._rests_until and sockets <= FEW_SOCKETS
        if is_rested or sys.getallocatedblocks() > allowed:
            gc.collect()
            self._sockets_then = sockets
            self._most_blocks = sys.getallocatedblocks() * FULL_AT_GROWTH
            self._rests_until = began + (monotonic() - began) * REST_PER_PAUSE
