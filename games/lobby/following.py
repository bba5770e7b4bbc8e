"""Pushes the lobby's lists to the sockets that ask. One reading serves all of a worker's."""

import asyncio
import time
from collections.abc import Sequence
from weakref import WeakKeyDictionary

from games.lobby import listing
from games.matchmaking import queue, updates
from games.protocol.arguments import read_boolean
from games.protocol.replies import reply
from games.protocol.terms import Atom, Props, encode_part, list_of, proplist
from games.worker.process import Worker
from games.worker.session import Session

LOOK_EVERY_S = 1
SOCKETS_A_SECOND = 100  # a crowd hears less often
LONGEST_REST_S = 4
SOCKETS_AT_ONCE = 50  # moves go on in between
NAMES_SHOWN = 3

_GAME_LIST = b"\x83h\x02" + encode_part(Atom("game_list"))


class _Followers:
    told: WeakKeyDictionary[Session, tuple[int, int]] = WeakKeyDictionary()  # hashes of the frames
    rest_until = 0.0


async def follow_lobby(session: Session, wanted: object = True) -> None:
    if not read_boolean(wanted, "Wanted"):
        _Followers.told.pop(session, None)
        return
    tables = [_encoded(props) for props in await listing.listing_for(session)]
    _Followers.told[session] = (0, 0)
    _tell(session, _game_list(tables), _queue_list())


async def push(worker: Worker) -> None:
    sockets_of = worker.visitors.sockets_of
    sessions = [session for session in _Followers.told if session in sockets_of(session.person_id)]
    if not sessions or time.monotonic() < _Followers.rest_until:
        return
    _Followers.rest_until = time.monotonic() + min(LONGEST_REST_S, len(sessions) / SOCKETS_A_SECOND)
    public, own = await worker.database.run(_read, [session.visitor.pk for session in sessions])
    queues, common = _queue_list(), _game_list(list(public.values()))
    for number, session in enumerate(sessions, start=1):
        games = common
        if mine := own.get(session.visitor.pk):
            games = _game_list([*mine.values(), *(public[n] for n in public if n not in mine)])
        if session in _Followers.told:
            _tell(session, games, queues)
        if number % SOCKETS_AT_ONCE == 0:
            await asyncio.sleep(0)


def _read(player_pks: Sequence[int]) -> tuple[dict[int, bytes], dict[int, dict[int, bytes]]]:
    def encoded(tables: dict[int, Props]) -> dict[int, bytes]:
        return {id_: _encoded(props) for id_, props in tables.items()}

    own = listing.own_listings(player_pks)
    return encoded(listing.public_listing()), {pk: encoded(tables) for pk, tables in own.items()}


def _encoded(table: Props) -> bytes:
    return encode_part(proplist(table))


def _game_list(tables: Sequence[bytes]) -> bytes:
    return _GAME_LIST + list_of(tables)


def _queue_list() -> bytes:
    queues = []
    for game in queue.GAMES:
        seeks = updates.waiting().get(game, [])
        names = [seek.player.display_name for seek in seeks[:NAMES_SHOWN]]
        props: Props = [("game_type", Atom(game)), ("waiting", len(seeks)), ("names", names)]
        queues.append(proplist(props))
    return reply("queue_list", queues)


def _tell(session: Session, games: bytes, queues: bytes) -> None:
    frames, told = (games, queues), _Followers.told[session]
    _Followers.told[session] = (hash(games), hash(queues))
    if news := [frame for frame, last in zip(frames, told, strict=True) if hash(frame) != last]:
        session.send_all(news)
