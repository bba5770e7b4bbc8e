"""Tables keep wall-clock time, because their deadlines are shared by workers and outlive them."""

import time


def now_ms() -> int:
    return time.time_ns() // 1_000_000
