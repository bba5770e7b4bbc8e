"""The one way out: from an entry of the log to what each viewer is sent."""

from collections.abc import Iterable, Sequence
from typing import cast, get_args

from games.houserules.events import HouseEvent
from games.okey.events import Discarded, RoundEvent, Took
from games.okey.view import SPECTATOR, Viewer
from games.protocol import house
from games.protocol.players import People, player_id
from games.protocol.round_messages import CHANGING_PILES, round_messages
from games.protocol.snapshot import game_info, whole_table
from games.protocol.table_messages import table_messages
from games.protocol.terms import UNDEFINED, Atom, Message, encode, encode_message
from games.table import events
from games.table.events import Event, TableEvent
from games.table.log import Step
from games.table.state import Table

_ROUND_EVENTS = frozenset(get_args(RoundEvent))
_TABLE_EVENTS = frozenset(get_args(TableEvent))
_SILENT = frozenset(
    (events.ClockSet, events.RefUsed, events.MissedTurns, events.Barred, events.Rated)
)
_PUBLIC = (_ROUND_EVENTS | _TABLE_EVENTS) - {Took, Discarded, events.Dealt}


def game_id_of(table_id: int, table: Table) -> int:
    return table.options.kind.shared_id or table_id


def entry_messages(
    table_id: int, entry: Sequence[Step], people: People, viewer: Viewer
) -> list[Message]:
    return [m for step in entry for m in _step_messages(table_id, step, entry, people, viewer)]


def entry_frames(
    table_id: int, entry: Sequence[Step], people: People, viewers: Iterable[Viewer]
) -> dict[Viewer, list[bytes]]:
    """Each event is encoded once for all who hear the same of it."""
    frames: dict[Viewer, list[bytes]] = {viewer: [] for viewer in viewers}
    game_id, seq = game_id_of(table_id, entry[0][2]), entry[0][2].seq
    for step in entry:
        event = step[1]
        if type(event) in _SILENT:
            continue
        is_hidden = step[2].options.rules.hidden_discards and type(event) in CHANGING_PILES
        encoded: dict[Viewer, list[bytes]] = {}
        for viewer, heard in frames.items():
            audience = viewer if is_hidden or _is_private_to(event, viewer) else SPECTATOR
            if audience not in encoded:
                messages = _step_messages(table_id, step, entry, people, audience)
                encoded[audience] = [encode_message(game_id, seq, m) for m in messages]
                if type(event) in (events.Paused, events.Resumed):
                    encoded[audience] += _game_paused(game_id, step)
            heard.extend(encoded[audience])
    return frames


def snapshot_frames(
    table_id: int, table: Table, people: People, viewer: Viewer, now: int
) -> list[bytes]:
    messages = whole_table(table_id, table, people, viewer, now)
    return [encode_message(game_id_of(table_id, table), table.seq, m) for m in messages]


def info_frame(table_id: int, table: Table, people: People) -> bytes:
    info = game_info(table_id, table, people)
    return encode_message(game_id_of(table_id, table), table.seq, info)


def _is_private_to(event: Event, viewer: Viewer) -> bool:
    """Only saves work: a wrong "no" would give the viewer what a spectator gets, never more."""
    if type(event) is Took:
        return viewer == event.seat and not event.from_left
    if type(event) is Discarded:
        return viewer == event.seat and event.timed_out
    return type(event) not in _PUBLIC


def _step_messages(
    table_id: int, step: Step, entry: Sequence[Step], people: People, viewer: Viewer
) -> list[Message]:
    _, event, table = step
    if type(event) in _ROUND_EVENTS:
        return round_messages(cast("RoundEvent", event), table, viewer, entry)
    if type(event) in _TABLE_EVENTS:
        return table_messages(table_id, step, people, viewer)
    return house.messages(cast("HouseEvent", event), table, viewer, table.at)


def _game_paused(game_id: int, step: Step) -> list[bytes]:
    """The 2014 client's notice, which has no `seq`."""
    before, event, table = step
    assert isinstance(event, events.Paused | events.Resumed)
    if before.pause and table.pause:
        return []
    who = "admin" if event.by is None else player_id(table, event.by)
    left = 0 if event.by is None else table.pauses_left(event.by)
    action = Atom("pause" if table.pause else "resume")
    return [encode((Atom("game_paused"), UNDEFINED, game_id, action, who, left))]
