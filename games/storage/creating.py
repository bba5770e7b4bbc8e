"""Opening a table. Everything here blocks."""

from collections.abc import Sequence
from secrets import SystemRandom

from games import models
from games.storage import summaries
from games.storage.transactions import writing
from games.table.ids import new_table_id
from games.table.options import Options
from games.table.state import Chair


@writing()
def create_table(
    options: Options,
    chairs: Sequence[Chair] = (),
    *,
    creator_pk: int | None = None,
    lobby_number: int | None = None,
) -> int:
    """With four `chairs`, the seats are reserved, and the deal waits for their people to come."""
    table_id = _unused_id(private=options.private)
    summaries.insert_table(
        table_id, options, chairs, creator_pk=creator_pk, lobby_number=lobby_number
    )
    return table_id


def _unused_id(*, private: bool) -> int:
    while True:
        table_id = new_table_id(SystemRandom(), private=private)
        if not models.Table.objects.filter(id=table_id).exists():
            return table_id
