"""Rate limits. They are per player, because a club shares one address."""

import time

from msgspec import Struct


class Rate(Struct, frozen=True):
    burst: int
    per_second: float


FRAMES = Rate(100, 10)  # all but accepted moves
CHAT = Rate(5, 0.5)
NEW_TABLES = Rate(30, 0.1)
EXCESS = Rate(100, 5)  # frames over the limit, before their socket is closed


class Budget:
    __slots__ = ("_at", "_left", "_rate")

    def __init__(self, rate: Rate) -> None:
        self._rate, self._left, self._at = rate, float(rate.burst), time.monotonic()

    def spend(self) -> bool:
        self._refill()
        if self._left < 1:
            return False
        self._left -= 1
        return True

    @property
    def is_full(self) -> bool:
        self._refill()
        return self._left >= self._rate.burst

    def _refill(self) -> None:
        now = time.monotonic()
        self._left = min(self._rate.burst, self._left + (now - self._at) * self._rate.per_second)
        self._at = now
