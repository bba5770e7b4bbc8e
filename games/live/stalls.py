"""Notices the times in which nobody could move, so that no turn runs out because of one."""

import logging
import time

LONG_STALL_S = 2.0  # every running turn starts afresh
SHORT_STALL_S = 0.5  # time-outs wait until the moves that queued up have been made
GRACE_MS = 2_000
LOOK_EVERY_S = 0.25

logger = logging.getLogger(__name__)


class Stalls:
    def __init__(self) -> None:
        self.count = 0
        self.no_time_out_before = 0
        self._looked_at: tuple[float, float] | None = None

    def note_outage(self) -> None:
        self.count += 1

    def note_delay(self, seconds: float, cause: str) -> None:
        if seconds >= LONG_STALL_S:
            logger.warning("%s for %.1f s; running turns start afresh", cause, seconds)
            self.count += 1
        elif seconds >= SHORT_STALL_S:
            self.no_time_out_before = int(time.time() * 1000) + GRACE_MS

    def look_at_clocks(self) -> None:
        """The monotonic clock shows a stopped process, and the other one a jump or a sleep."""
        steady, wall = now = time.monotonic(), time.time()
        (steady_before, wall_before), self._looked_at = self._looked_at or now, now
        passed = steady - steady_before
        jump = abs(wall - wall_before - passed)
        if jump >= SHORT_STALL_S:
            self.no_time_out_before = 0
            self.note_delay(jump, "The machine slept, or its clock jumped,")
        else:
            self.note_delay(passed - LOOK_EVERY_S, "The worker stood still")
