"""A line is stored, then passed to the others in the same place on every worker."""

import time
from datetime import datetime
from functools import cache
from weakref import WeakSet

from games.chat import storing
from games.live.background import spawn
from games.live.database import Batches
from games.live.listener import Listener
from games.live.news import News
from games.live.replica import Replica
from games.models import ChatMessage
from games.okey.refusal import RefusedError
from games.okey.view import SPECTATOR
from games.protocol.refusals import SiteRefusal
from games.protocol.replies import reply
from games.protocol.terms import Atom, Term
from games.table.state import Stage, Table
from games.worker.process import Worker
from games.worker.session import Session

# Other sockets get `chat_event` with the five fields that older programs match.
wanting_line_ids: WeakSet[Listener] = WeakSet()


class Said(News, frozen=True):
    table_id: int | None  # None in global chat
    line_id: int
    speaker: str
    name: str
    text: str
    at: datetime
    unheard_by: list[str]


def place_of(replica: Replica | None) -> Term:
    return replica.game_id if replica else Atom("global")


def milliseconds(moment: datetime) -> int:
    return round(moment.timestamp() * 1000)


async def say(session: Session, replica: Replica | None, text: str, ref: int | None) -> None:
    worker, visitor, person = session.worker, session.visitor, session.identity.person
    unheard_by = _out_of_earshot(replica.table, person.id) if replica else []
    table_id = replica.id if replica else None
    line = ChatMessage(
        table_id=table_id, player_id=visitor.pk, text=text, ref=ref, unheard_by=" ".join(unheard_by)
    )
    stored = None if ref is None else await worker.database.run(storing.already_stored, line)
    if stored is None:
        if visitor.muted_until > time.time():
            raise RefusedError(SiteRefusal.MUTED)
        if not visitor.chat.spend():
            raise RefusedError(SiteRefusal.RATE_LIMITED)
        await note_listeners(worker, replica, line.created_at)
        stored = await _lines(worker).add(line)
    if ref is not None:
        at = milliseconds(stored.created_at)
        session.reply("chat_ack", place_of(replica), ref, stored.pk, at, person.name)
    if stored is line:
        said = Said(table_id, line.pk, person.id, person.name, text, line.created_at, unheard_by)
        worker.fanout.tell(table_id, said)
        _pass_on(worker, said, sender=session)


def hear(worker: Worker, said: Said) -> None:
    # A socket on each worker must not multiply a player's allowance.
    if visitor := worker.visitors.by_id.get(said.speaker):
        visitor.chat.spend()
    if said.table_id in worker.tables.replicas:
        spawn(note_listeners(worker, worker.tables.replicas[said.table_id], said.at))
    _pass_on(worker, said)


async def note_listeners(worker: Worker, replica: Replica | None, since: datetime) -> None:
    """Someone who has a seat is there, even while their socket is down."""
    if replica and replica.table.options.private:
        people = {following.person for following in replica.followers.values()}
        people |= {chair.person for chair in replica.table.chairs if chair.person}
        await worker.database.run(storing.note_listeners, replica.id, people, since)


def _out_of_earshot(table: Table, speaker: str) -> list[str]:
    """Players do not hear spectators during a round."""
    if table.stage is not Stage.PLAYING or table.viewer_for(speaker) != SPECTATOR:
        return []
    return [chair.person for chair in table.chairs if chair.person and not chair.left]


@cache
def _lines(worker: Worker) -> Batches[ChatMessage, ChatMessage]:
    return Batches(worker.database, storing.store)


def _pass_on(worker: Worker, said: Said, sender: Listener | None = None) -> None:
    replica = worker.tables.replicas.get(said.table_id) if said.table_id else None
    fields = (place_of(replica), said.speaker, said.name, said.text)
    plain = reply("chat_event", *fields)
    with_id = reply("chat_event", *fields, said.line_id, milliseconds(said.at))

    def frame_for(listener: Listener) -> bytes | None:
        person = listener.identity.person.id
        if listener is sender or person in said.unheard_by:
            return None
        if listener in wanting_line_ids:
            return with_id  # the speaker's other tabs too
        return None if person == said.speaker else plain

    if said.table_id is None:
        worker.visitors.roster.broadcast_each(frame_for)
    elif replica:
        for listener in replica.followers:
            if frame := frame_for(listener):
                listener.send_all((frame,))
