"""Tells a table who has gone and who is back, each when it is due."""

import asyncio

from games.live.background import spawn
from games.live.replica import Replica
from games.okey.refusal import RefusedError
from games.storage.wall_clock import now_ms
from games.table.actions import Attendance

RETRY_S = 1.0


class AttendanceReporter:
    def __init__(self, replica: Replica) -> None:
        self._replica = replica
        self._timer: asyncio.TimerHandle | None = None
        self._busy = self._stopped = False

    def review(self) -> None:
        if self._timer:
            self._timer.cancel()
            self._timer = None
        change, again_at = self._replica.attendance.change(self._replica.table, now_ms())
        if self._busy or self._stopped:
            return
        if change:
            self._busy = True
            spawn(self._report(change))
        elif again_at is not None:
            delay = (again_at - now_ms()) / 1000
            self._timer = asyncio.get_running_loop().call_later(delay, self.review)

    def stop(self) -> None:
        self._stopped = True
        self.review()

    async def _report(self, change: Attendance) -> None:
        try:
            if change.back:  # whichever worker missed them may have lost a greeting
                self._replica.greet(is_answer=True)
            await self._replica.submit(change)
        except RefusedError:
            await asyncio.sleep(RETRY_S)
        finally:
            self._busy = False
        self.review()
