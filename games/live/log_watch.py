"""Finds entries that a worker has not heard of, at a cost that idle tables add nothing to."""

from collections import deque
from collections.abc import Collection

from games.live.database import Database
from games.live.fanout import Fanout
from games.storage import store

HEADS_AT_ONCE = 250
# Entries are numbered before they commit, so each look goes back over the last few.
LOOKS_OVERLAP = 3


class LogWatch:
    def __init__(self, database: Database, fanout: Fanout) -> None:
        self._database, self._fanout = database, fanout
        self._seen_up_to: deque[int] = deque(maxlen=LOOKS_OVERLAP)
        self._stalls_seen = 0
        self._unchecked: set[int] = set()

    def check_once(self, table_id: int) -> None:
        """For a table just loaded: entries may have gone by while that was under way."""
        self._unchecked.add(table_id)

    async def heads(self, held: Collection[int]) -> dict[int, int]:
        """The last `seq` of the tables that may have changed since the last call."""
        database, stalls = self._database, self._database.stalls.count
        if not self._seen_up_to:
            self._seen_up_to.append(await database.run(store.last_entry_id))
        heads, newest = await database.run(store.heads_after, self._seen_up_to[0])
        # A commit that a stall held up may be older than the overlap, and Redis may not tell of it.
        redis_is_down = self._fanout.uses_redis and not self._fanout.linked
        ids = list(held if redis_is_down or stalls != self._stalls_seen else self._unchecked)
        for start in range(0, len(ids), HEADS_AT_ONCE):
            heads |= await database.run(store.heads, ids[start : start + HEADS_AT_ONCE])
        self._unchecked.difference_update(ids)
        self._seen_up_to.append(newest)
        self._stalls_seen = stalls
        return heads
