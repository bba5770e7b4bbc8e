"""A worker's copy of who is online, and the sockets that want to hear of changes."""

import asyncio
import time
from collections import deque
from collections.abc import Callable, Iterable, Mapping
from itertools import islice

from accounts.identity import Person
from games.live.background import spawn
from games.live.listener import Listener
from games.protocol import replies

RUSH = 20  # comings and goings within a second
SOCKETS_AT_ONCE = 100

FrameFor = Callable[[Listener], bytes | None]


class Roster:
    def __init__(self) -> None:
        self.people: dict[int, Person] = {}
        self.public_ids: set[str] = set()
        self.listeners: set[Listener] = set()
        self._rows: dict[int, bytes] = {}
        self._recent: deque[float] = deque(maxlen=RUSH + 1)
        self._held: dict[str, tuple[Person, bool]] = {}
        self._queue: deque[tuple[FrameFor, list[Listener]]] = deque()

    def frames(self) -> list[bytes]:
        rows = list(islice(self._rows.values(), replies.ROSTER_MOST))
        return replies.roster(rows, len(self.people))

    def change(self, arrived: Mapping[int, Person], departed: Iterable[int]) -> None:
        changes = [
            (person, True) for pk, person in arrived.items() if self.people.get(pk) != person
        ]
        self.people |= arrived
        self.public_ids.update(person.id for person in arrived.values())
        self._rows |= {pk: replies.encoded_row(person) for pk, person in arrived.items()}
        for pk in departed:
            if self._rows.pop(pk, None):
                self.public_ids.remove(self.people[pk].id)
                changes.append((self.people.pop(pk), False))
        now = time.monotonic()
        self._recent.extend([now] * len(changes))
        rush = len(self._recent) > RUSH and now - self._recent[0] < 1
        if changes and rush and not self._held:
            asyncio.get_running_loop().call_later(1, self._release)
        if rush or self._held:
            self._held |= {person.id: (person, online) for person, online in changes}
            return
        for person, online in changes:
            self.broadcast(replies.presence(person, online=online), but=person.id)

    def broadcast(self, frame: bytes, but: str | None = None) -> None:
        self.broadcast_each(lambda listener: None if listener.identity.person.id == but else frame)

    def broadcast_each(self, frame_for: FrameFor) -> None:
        """To those who listen now, a few at a time, so that moves go out in between."""
        if self.listeners:
            self._queue.append((frame_for, list(self.listeners)))
            if len(self._queue) == 1:
                spawn(self._send_queued())

    def _release(self) -> None:
        held, self._held = list(self._held.values()), {}
        came = [person for person, online in held if online]
        self.broadcast(replies.roster_changes(came, [p for p, online in held if not online]))

    async def _send_queued(self) -> None:
        while self._queue:
            frame_for, listeners = self._queue[0]
            for index, listener in enumerate(listeners, start=1):
                if frame := frame_for(listener):
                    listener.send_all((frame,))
                if index % SOCKETS_AT_ONCE == 0:
                    await asyncio.sleep(0.002)
            self._queue.popleft()
