"""When a worker collects garbage.

A full collection stops everything, for most of a second with 10,000 sockets. Python would start
one every few seconds, because it counts objects that live a while, such as a table's last state,
even when the heap is no larger for them.
"""

import gc
import sys
from time import monotonic

FULL_AT_GROWTH = 1.5
# Growth is counted in small blocks, so a dead socket's large buffers must wait for this instead.
REST_PER_PAUSE = 500
_ONLY_IN_A_BURST = (100_000, 10, 1_000_000)


def take_over() -> None:
    gc.freeze()  # Django's modules need not be walked by every collection
    gc.set_threshold(*_ONLY_IN_A_BURST)


class Collector:
    def __init__(self) -> None:
        self._most_blocks = self._rests_until = 0.0

    async def collect(self) -> None:
        """Young objects every time, which keeps each pause short; all objects when it pays."""
        gc.collect(1)
        began = monotonic()
        if began >= self._rests_until or sys.getallocatedblocks() > self._most_blocks:
            gc.collect()
            self._most_blocks = sys.getallocatedblocks() * FULL_AT_GROWTH
            self._rests_until = began + (monotonic() - began) * REST_PER_PAUSE
