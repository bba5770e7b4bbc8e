"""Calls players to their tables again when they connect. One query serves a rush of sockets."""

from collections import defaultdict
from weakref import WeakSet

from games.tournaments import tables
from games.worker.process import Worker
from games.worker.session import Session

_newcomers: WeakSet[Session] = WeakSet()


async def note_newcomer(session: Session) -> None:
    _newcomers.add(session)


async def call_newcomers(worker: Worker) -> None:
    if not (sessions := list(_newcomers)):
        return
    waiting = defaultdict(list)
    for player_pk, table_id in await worker.database.run(tables.awaited):
        waiting[player_pk].append(table_id)
    for session in sessions:
        _newcomers.discard(session)
        for table_id in waiting.get(session.visitor.pk, ()):
            session.reply("table_ready", table_id)
