"""Whether this worker can store a move right now."""

import asyncio
import time

from games.live.background import spawn
from games.worker.process import Worker

DATABASE_PATIENCE_S = 3
MAX_LAG_S = 2
PROBE_GAP_S = 0.25  # anyone may ask, and each probe is a commit


class Health:
    def __init__(self) -> None:
        self._probe: asyncio.Task[bool] | None = None
        self._probed_at = 0.0

    async def parts(self, worker: Worker) -> dict[str, str]:
        redis = "ok" if worker.fanout.linked else "down"
        return {
            "database": "ok" if await self._stores_moves(worker) else "down",
            "redis": redis if worker.fanout.uses_redis else "unused",
            "loop": "down" if not worker.is_running else "slow" if worker.lag > MAX_LAG_S else "ok",
        }

    async def _stores_moves(self, worker: Worker) -> bool:
        if self._probe is None or self._probe.done():
            self._probe = spawn(self._rehearse(worker))
        done, _ = await asyncio.wait([self._probe], timeout=DATABASE_PATIENCE_S)
        return any(probe.result() for probe in done)

    async def _rehearse(self, worker: Worker) -> bool:
        await asyncio.sleep(self._probed_at + PROBE_GAP_S - time.monotonic())
        try:
            await worker.rehearsals.add(None)
        except Exception:
            return False
        finally:
            self._probed_at = time.monotonic()
        return True
