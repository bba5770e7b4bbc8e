"""Tells the sockets that ask how their seek stands. One query serves all of a worker's."""

import asyncio
from collections.abc import Sequence
from weakref import WeakKeyDictionary

from django.utils import timezone

from games.live.background import spawn
from games.live.listener import Listener
from games.live.news import News
from games.matchmaking.models import Seek
from games.protocol.replies import reply
from games.protocol.terms import Atom, Props, proplist
from games.worker.process import Worker
from games.worker.session import Session


class QueueChanged(News, frozen=True):
    """Only saves the other workers from waiting for their next look."""


class _Known:
    reading = asyncio.Lock()
    seeks: dict[int, Seek] = {}  # by player, oldest first
    waiting: dict[str, list[Seek]] = {}  # by game
    told: WeakKeyDictionary[Listener, object] = WeakKeyDictionary()


def has_seeks() -> bool:
    return bool(_Known.seeks)


def waiting() -> dict[str, list[Seek]]:
    return _Known.waiting


def follow(session: Session) -> None:
    """The socket hears how things stand, whatever it has been told."""
    _Known.told[session] = None


def seek_of(session: Session) -> Seek | None:
    return _Known.seeks.get(session.visitor.pk)


def hear(worker: Worker, _news: QueueChanged) -> None:
    spawn(refresh(worker))


async def refresh(worker: Worker, asker: Session | None = None) -> None:
    async with _Known.reading:
        seeks = await worker.database.run(_read)
        _Known.seeks, _Known.waiting = {seek.pk: seek for seek in seeks}, {}
        for seek in seeks:
            if seek.is_available:
                _Known.waiting.setdefault(seek.game_type, []).append(seek)
        if asker:
            follow(asker)
        for seek in seeks:
            for socket in worker.visitors.sockets_of(seek.player.public_id):
                tell(socket, seek)


def tell(socket: Listener, seek: Seek) -> None:
    count = len(_Known.waiting.get(seek.game_type, ())) if seek.state == Seek.State.WAITING else 0
    gist = (seek.since, seek.state, seek.offer, count)
    if _Known.told.get(socket, gist) != gist:
        _Known.told[socket] = gist
        socket.send_all((_frame(seek, count),))


def _read() -> Sequence[Seek]:
    return list(Seek.objects.select_related("player").order_by("since"))


def _frame(seek: Seek, count: int) -> bytes:
    game: Props = [("game_type", Atom(seek.game_type))]
    if seek.state == Seek.State.WAITING:
        return reply("seeking", proplist([*game, ("waiting", max(count, 1))]))
    if seek.state == Seek.State.SEATED:
        return reply("table_ready", seek.game_id)
    if not (seek.has_offer and seek.until):
        return reply("seek_ended", Atom(seek.state))
    terms: Props = [
        ("rated", seek.offer_is_rated),
        ("people", sum(other.offer == seek.offer for other in _Known.seeks.values())),
        ("timeout", max(0, int((seek.until - timezone.now()).total_seconds() * 1000))),
    ]
    name = "match_found" if seek.state == Seek.State.CALLED else "match_accepted"
    return reply(name, seek.offer, proplist([*game, *terms]))
