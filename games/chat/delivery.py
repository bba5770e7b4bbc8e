"""Chat: stored, then passed to the others in the same place on every worker."""

import time

from accounts.identity import Identity
from games.live.database import Batches, Database
from games.live.fanout import Fanout
from games.live.news import Said
from games.live.tables import Tables
from games.models import ChatMessage
from games.okey.refusal import RefusedError
from games.okey.view import SPECTATOR
from games.presence.visitors import Presence
from games.protocol.refusals import SiteRefusal
from games.protocol.replies import chat_event
from games.storage.transactions import writing
from games.table.state import Stage


class Chat:
    def __init__(
        self, database: Database, fanout: Fanout, presence: Presence, tables: Tables
    ) -> None:
        self._fanout, self._presence, self._tables = fanout, presence, tables
        self._messages = Batches(database, writing()(ChatMessage.objects.bulk_create))

    async def say(self, identity: Identity, table_id: int | None, text: str) -> None:
        visitor = self._presence.visitors[identity.person.id]
        if visitor.muted_until > time.time():
            raise RefusedError(SiteRefusal.MUTED)
        if not visitor.chat.spend():
            raise RefusedError(SiteRefusal.RATE_LIMITED)
        await self._messages.add(ChatMessage(table_id=table_id, player_id=visitor.pk, text=text))
        said = Said(table_id, identity.person.id, identity.person.name, text)
        self._fanout.tell(table_id, said)
        self._pass_on(said)

    def hear(self, said: Said) -> None:
        # A socket on each worker must not multiply a player's allowance.
        if visitor := self._presence.visitors.get(said.speaker):
            visitor.chat.spend()
        self._pass_on(said)

    def _pass_on(self, said: Said) -> None:
        if said.table_id is None:
            frame = chat_event(None, said.speaker, said.name, said.text)
            self._presence.roster.broadcast(frame, but=said.speaker)
        elif replica := self._tables.replicas.get(said.table_id):
            table = replica.table
            frame = chat_event(replica.game_id, said.speaker, said.name, said.text)
            aside = table.stage is Stage.PLAYING and table.viewer_for(said.speaker) == SPECTATOR
            for listener, following in replica.followers.items():
                plays = table.viewer_for(following.person) != SPECTATOR
                if following.person != said.speaker and not (aside and plays):
                    listener.send_all((frame,))
