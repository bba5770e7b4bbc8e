"""Carries out, on this worker's sockets, what sign-outs and admins have posted."""

import time
from datetime import timedelta

from django.utils import timezone

from accounts.notices import NoticeRecord, notices_since
from games.live.database import Database
from games.live.tables import Tables
from games.okey.refusal import RefusedError
from games.presence.renaming import show_anew
from games.presence.visitors import Visitors
from games.protocol.refusals import SiteRefusal
from games.protocol.replies import reply

OVERLAP = timedelta(seconds=10)  # rows can commit out of order
COMMIT_SLACK_S = 0.25  # a notice is dated a little before its change can be seen


class Notices:
    def __init__(self, database: Database, visitors: Visitors, tables: Tables) -> None:
        self._database, self._visitors, self._tables = database, visitors, tables
        self._started = time.time()
        self._read_at = timezone.now()
        self._seen: set[int] = set()

    async def poll(self) -> None:
        now = timezone.now()
        notices = await self._database.run(notices_since, self._read_at - OVERLAP)
        fresh = [n for n in notices if n.id not in self._seen and n.created >= self._started]
        self._read_at, self._seen = now, {notice.id for notice in notices}
        if fresh:
            # A sign-in that was under way may have read the account before the notice's change.
            await self._visitors.settle()
        for notice in fresh:
            self._carry_out(notice)
        if changed := {n.public_id for n in fresh if n.kind == "person" and n.public_id}:
            await show_anew(changed, self._database, self._visitors, self._tables)

    def _carry_out(self, notice: NoticeRecord) -> None:
        if notice.kind == "announce":
            frames = (reply("announcement", notice.text),)
            for listener in self._visitors.all_sockets():
                listener.send_all(frames)
            return
        visitor = self._visitors.by_id.get(notice.public_id or "")
        if visitor is None or notice.kind == "person":
            return
        if notice.kind == "mute":
            visitor.muted_until = notice.until
            return
        for listener, since in list(visitor.sockets.items()):
            concerned = notice.credential in (None, listener.identity.credential)
            if concerned and since <= notice.created + COMMIT_SLACK_S:
                listener.end(RefusedError(SiteRefusal.SESSION_ENDED))
