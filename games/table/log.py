"""A table's log: entries of events, and the text in which they are stored."""

from typing import TypeAlias

from msgspec import Struct, json
from msgspec.structs import replace

from games.table.events import Dealt, Event
from games.table.evolve import evolve
from games.table.options import Options
from games.table.state import Table

FORMAT = 1

# An event, with the table before and after it.
Step: TypeAlias = tuple[Table, Event, Table]


class Entry(Struct, frozen=True):
    """All that one action caused."""

    seq: int
    at: int
    events: tuple[Event, ...]

    @property
    def is_deal(self) -> bool:
        return Dealt in map(type, self.events)


def opened_for(table: Table, at: int) -> Table:
    """The table as the events of its next entry find it."""
    return replace(table, seq=table.seq + 1, at=at)


def steps_of(table: Table, entry: Entry) -> list[Step]:
    if entry.seq != table.seq + 1:
        raise ValueError(f"entry {entry.seq} does not follow {table.seq}")
    table, steps = opened_for(table, entry.at), []
    for event in entry.events:
        before, table = table, evolve(table, event)
        steps.append((before, event, table))
    return steps


def after(table: Table, entry: Entry) -> Table:
    return steps_of(table, entry)[-1][2]


_encode = json.Encoder().encode
_entries, _tables, _options = json.Decoder(Entry), json.Decoder(Table), json.Decoder(Options)


def write_entry(entry: Entry) -> str:
    return _encode(entry).decode()


def read_entry(text: str, version: int = FORMAT) -> Entry:
    if version != FORMAT:
        raise ValueError(f"this release reads log format {FORMAT}, not {version}")
    return _entries.decode(text)


def write_options(options: Options) -> str:
    return _encode(options).decode()


def read_options(text: str) -> Options:
    return _options.decode(text)


def write_checkpoint(table: Table) -> str:
    """Leaves out the options, which are stored once and may hold 99 deals."""
    return _encode(replace(table, options=Options())).decode()


def read_checkpoint(text: str, options: Options) -> Table:
    return replace(_tables.decode(text), options=options)
