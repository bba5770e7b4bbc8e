"""A write that fails whenever storing a move would, and leaves nothing behind."""

import secrets

from games.models import Entry
from games.storage.transactions import writing

NO_TABLE = -1
LARGER_THAN_A_MOVE = 4 * 1024


def rehearse_once(askers: list[None]) -> list[None]:
    """It commits, since a full disk shows only then. The foreign key is checked at the commit."""
    with writing():
        Entry.objects.create(table_id=NO_TABLE, seq=0, body=secrets.token_hex(LARGER_THAN_A_MOVE))
        Entry.objects.filter(table_id=NO_TABLE).delete()
    return askers
