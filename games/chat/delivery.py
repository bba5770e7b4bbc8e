"""A line is stored, then passed to the others in the same place on every worker."""

import time
from functools import cache

from games.live.database import Batches
from games.live.news import News
from games.models import ChatMessage
from games.okey.refusal import RefusedError
from games.okey.view import SPECTATOR
from games.protocol.refusals import SiteRefusal
from games.protocol.replies import chat_event
from games.storage.transactions import writing
from games.table.state import Stage
from games.worker.process import Worker
from games.worker.session import Session


class Said(News, frozen=True):
    table_id: int | None  # None in global chat
    speaker: str
    name: str
    text: str


async def say(session: Session, table_id: int | None, text: str) -> None:
    worker, visitor = session.worker, session.visitor
    if visitor.muted_until > time.time():
        raise RefusedError(SiteRefusal.MUTED)
    if not visitor.chat.spend():
        raise RefusedError(SiteRefusal.RATE_LIMITED)
    await _messages(worker).add(ChatMessage(table_id=table_id, player_id=visitor.pk, text=text))
    said = Said(table_id, session.person_id, session.identity.person.name, text)
    worker.fanout.tell(table_id, said)
    _pass_on(worker, said)


def hear(worker: Worker, said: Said) -> None:
    # A socket on each worker must not multiply a player's allowance.
    if visitor := worker.visitors.by_id.get(said.speaker):
        visitor.chat.spend()
    _pass_on(worker, said)


@cache
def _messages(worker: Worker) -> Batches[ChatMessage, ChatMessage]:
    return Batches(worker.database, writing()(ChatMessage.objects.bulk_create))


def _pass_on(worker: Worker, said: Said) -> None:
    if said.table_id is None:
        frame = chat_event(None, said.speaker, said.name, said.text)
        worker.visitors.roster.broadcast(frame, but=said.speaker)
    elif replica := worker.tables.replicas.get(said.table_id):
        table = replica.table
        frame = chat_event(replica.game_id, said.speaker, said.name, said.text)
        aside = table.stage is Stage.PLAYING and table.viewer_for(said.speaker) == SPECTATOR
        for listener, following in replica.followers.items():
            plays = table.viewer_for(following.person) != SPECTATOR
            if following.person != said.speaker and not (aside and plays):
                listener.send_all((frame,))
