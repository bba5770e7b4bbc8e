"""Who has a page open at one table, on any worker."""

from collections.abc import Container

from games.live.fanout import Fanout
from games.table import actions
from games.table.seating import seats_matter
from games.table.state import Stage, Table

# How long someone may be missing before the table is told: a reload should change nothing.
GRACE_MS = {Stage.WAITING: 1_000, Stage.BREAK: 5_000, Stage.OVER: 5_000, Stage.PLAYING: 30_000}
FROZEN_WORKER_MS = 30_000  # how long a time-out waits for the worker that has the player's socket


class Attendance:
    def __init__(self, table_id: int, fanout: Fanout, online: Container[str]) -> None:
        self.here: frozenset[str] = frozenset()
        self.elsewhere: dict[str, frozenset[str]] = {}  # by worker, as each last said
        self._table_id, self._fanout, self._online = table_id, fanout, online
        self._missing_since: dict[str, int] = {}

    @property
    def misses_someone(self) -> bool:
        return bool(self._missing_since)

    def change(self, table: Table, now: int) -> tuple[actions.Attendance | None, int | None]:
        """What to tell the table now, and when to ask again."""
        if not seats_matter(table, now):
            self._missing_since = {}
            return None, None
        seated = {chair.player: chair.away_since is None for chair in table.chairs if chair.player}
        self._missing_since = {
            person: self._missing_since.get(person, now)
            for person, counts_as_there in seated.items()
            if counts_as_there and not self._is_there(person)
        }
        due = {person: at + GRACE_MS[table.stage] for person, at in self._missing_since.items()}
        gone = tuple(person for person, at in due.items() if at <= now)
        back = tuple(person for person in self.here if seated.get(person) is False)
        action = actions.Attendance(gone, back) if gone or back else None
        return action, min(due.values(), default=None)

    async def is_on_frozen_worker(self, person: str | None, late_ms: int) -> bool:
        """For someone whose time is up: their own worker would have said so, if it were running."""
        if person in self.here:
            return False
        for worker in [worker for worker, told in self.elsewhere.items() if person in told]:
            if late_ms >= FROZEN_WORKER_MS:
                self.elsewhere.pop(worker, None)  # so that it is waited for only once
            elif await self._fanout.is_connected(worker):
                return True
        return False

    def _is_there(self, person: str) -> bool:
        if person in self.here:
            return True
        # A killed worker takes nothing back, but its players' leases run out.
        if not self._fanout.is_shared(self._table_id) or person not in self._online:
            return False
        return not self._fanout.linked or any(person in told for told in self.elsewhere.values())
