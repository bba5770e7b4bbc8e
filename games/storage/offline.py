"""The way in for admins and commands, which have no replica. Workers see it within a second."""

from secrets import SystemRandom

from games.storage import store
from games.storage.wall_clock import now_ms
from games.table.actions import Action
from games.table.decide import decide
from games.table.state import Table


def submit_now(table_id: int, action: Action) -> Table:
    """Blocks, and gives the table afterwards. Raises RefusedError."""
    while True:
        table, _ = store.load(table_id)
        draft = decide(table, action, now_ms(), SystemRandom())
        if not draft.steps:
            return table
        if store.append([store.write_of(table_id, table, draft.entry(), draft.steps)])[0]:
            return draft.table
