"""A worker's copy of one table, and the sockets that follow it."""

import asyncio
import time
from collections.abc import Callable, Container, Mapping
from secrets import SystemRandom

from msgspec import Struct

from accounts.identity import Person
from games.live.attendance import Attendance
from games.live.background import spawn
from games.live.cpu_share import Shares
from games.live.database import Batches, Database
from games.live.fanout import Fanout
from games.live.listener import Listener
from games.live.news import EntryStored, Hello
from games.okey.refusal import RefusedError
from games.okey.view import SPECTATOR, Viewer
from games.protocol.announcing import entry_frames, game_id_of, info_frame, snapshot_frames
from games.protocol.replies import reply
from games.storage import store, summaries
from games.storage.wall_clock import now_ms
from games.table import log
from games.table.actions import Action
from games.table.decide import decide
from games.table.log import Entry, Step
from games.table.state import Stage, Table

_CHANCE = SystemRandom()


class Services(Struct, frozen=True):
    database: Database
    writes: Batches[store.Write, bool]
    rehearsals: Batches[None, None]
    fanout: Fanout
    shares: Shares
    online: Container[str]  # on any worker, by public id


class Following(Struct):
    person: str
    watching: bool
    viewer: Viewer


class Replica:
    def __init__(
        self, table_id: int, table: Table, people: dict[str, Person], services: Services
    ) -> None:
        self.id = table_id
        self.table = table
        self.people = people
        self.followers: dict[Listener, Following] = {}
        self.idle_since = time.monotonic()
        self.wrote_last = False
        self.on_change: Callable[[], None] = lambda: None
        self.on_coming_or_going: Callable[[], None] = lambda: None
        self.attendance = Attendance(table_id, services.fanout, services.online)
        self._services = services
        self._submitting = asyncio.Lock()
        self._catching_up = self._may_lack = False

    @property
    def game_id(self) -> int:
        return game_id_of(self.id, self.table)

    async def submit(self, action: Action, newcomer: Person | None = None) -> bool:
        """Stores what the action causes, then announces it. False if it causes nothing."""
        async with self._submitting:
            while True:
                table = self.table
                try:
                    draft = decide(table, action, now_ms(), _CHANCE)
                except RefusedError:
                    # This copy may be behind, so only the stored game may refuse.
                    await self.catch_up()
                    if self.table is table:
                        raise
                    continue
                if draft.steps:
                    write = store.write_of(self.id, table, draft.entry(), draft.steps)
                    if await self._services.writes.add(write):
                        self._stored(write, newcomer)
                        return True
                await self.catch_up()
                if self.table is table and not draft.steps:
                    return False

    async def catch_up(self) -> None:
        """Reads what this copy lacks from the log."""
        entries, people = await self._services.database.run(
            store.news_since, self.id, self.table.seq
        )
        missed = [entry for entry in entries if entry.seq > self.table.seq]
        for entry in missed:
            self.people |= people
            self._apply(entry, log.steps_of(self.table, entry), own=False)

    def catch_up_soon(self) -> None:
        self._may_lack = True
        if not self._catching_up:
            self._catching_up = True
            spawn(self._catch_up_fully())

    def hear(self, entry: Entry) -> None:
        """Takes an entry from another worker, which may come twice, early or never."""
        if entry.seq <= self.table.seq:
            return
        if entry.seq > self.table.seq + 1 or store.newcomers([entry]):
            self.catch_up_soon()
        else:
            self._apply(entry, log.steps_of(self.table, entry), own=False)

    def follow(self, listener: Listener, *, watching: bool) -> None:
        person = listener.identity.person.id
        viewer = SPECTATOR if watching else self.table.viewer_for(person)
        self.followers[listener] = Following(person, watching, viewer)
        listener.send_all(snapshot_frames(self.id, self.table, self.people, viewer, now_ms()))
        self._count_heads()

    def unfollow(self, listener: Listener) -> None:
        self.followers.pop(listener, None)
        self.idle_since = time.monotonic()
        self._count_heads()

    def greet(self, *, is_answer: bool) -> None:
        """Tells the other workers how far this copy is, and who is at it."""
        fanout = self._services.fanout
        hello = Hello(self.id, self.table.seq, fanout.sender, self.attendance.here, is_answer)
        fanout.tell(self.id, hello)

    def show_people(self, changed: Mapping[str, Person]) -> None:
        self.people |= changed
        frames = (info_frame(self.id, self.table, self.people),)
        for listener in self.followers:
            listener.send_all(frames)

    def _count_heads(self) -> None:
        here = frozenset(f.person for f in self.followers.values() if not f.watching)
        if here != self.attendance.here:
            self.attendance.here = here
            if self._services.fanout.is_shared(self.id):
                self.greet(is_answer=True)
        self.on_coming_or_going()

    async def _catch_up_fully(self) -> None:
        try:
            while self._may_lack:
                self._may_lack = False
                await self.catch_up()
        finally:
            self._catching_up = False

    def _stored(self, write: store.Write, newcomer: Person | None) -> None:
        fanout = self._services.fanout
        if fanout.is_shared(self.id):
            fanout.tell(self.id, EntryStored(self.id, write.body))
        if newcomer:
            self.people[newcomer.id] = newcomer
        if write.entry.seq > self.table.seq:
            self._apply(write.entry, write.steps, own=True)
        elif write.entry.seq == self.table.seq:  # a catch-up read it before the commit reported
            self.wrote_last = True
            self.on_change()

    def _apply(self, entry: Entry, steps: list[Step], *, own: bool) -> None:
        before, self.table, self.wrote_last = self.table, steps[-1][2], own
        moved = self._reseat() if self.table.chairs is not before.chairs else ()
        viewers = {following.viewer for following in self.followers.values()}
        frames = entry_frames(self.id, steps, self.people, viewers)
        for listener, following in self.followers.items():
            listener.send_all(frames[following.viewer])
        for listener in moved:
            self.follow(listener, watching=False)
        if not self.table.options.spectators and self.table.stage is not Stage.WAITING:
            self._send_spectators_away()
        if self.table.deal_number != before.deal_number:
            self.people = {c.person: self.people[c.person] for c in self.table.chairs if c.person}
        if summaries.concern(entry):
            self.on_coming_or_going()
        self.on_change()

    def _send_spectators_away(self) -> None:
        for listener, following in list(self.followers.items()):
            if following.viewer == SPECTATOR:
                self.unfollow(listener)
                listener.send_all((reply("game_left", self.game_id),))

    def _reseat(self) -> list[Listener]:
        """Whoever has lost or changed their seat hears this entry as a spectator."""
        moved = []
        for listener, following in self.followers.items():
            if not following.watching and following.viewer != self.table.viewer_for(
                following.person
            ):
                following.viewer = SPECTATOR
                moved.append(listener)
        return moved
