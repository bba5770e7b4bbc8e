"""What happened in a round.

These are stored, so names and fields are part of the log's format. Each carries its result, so
that applying it needs no rule and a later rule fix leaves stored games as they were.
"""

from typing import TypeAlias

from msgspec import Struct

from games.okey.melds import Meld, Place
from games.okey.score import Line, Outcome
from games.okey.seats import Seat
from games.okey.state import Opening
from games.okey.tiles import Tile, Tiles


class Stored(Struct, frozen=True, tag=True):
    """The base of every event in the log, which tags it with its class's name."""


class TurnStarted(Stored, frozen=True):
    seat: Seat
    must_take: bool = True


class Took(Stored, frozen=True):
    seat: Seat
    tile: Tile
    from_left: bool


class Discarded(Stored, frozen=True):
    seat: Seat
    tile: Tile
    timed_out: bool = False


class Penalised(Stored, frozen=True):
    line: Line


class Counted(Stored, frozen=True):
    outcome: Outcome


class GostergeShown(Stored, frozen=True):
    seat: Seat


class OkeySeen(Stored, frozen=True):
    seat: Seat


class EightTashesClaimed(Stored, frozen=True):
    seat: Seat
    number: int


class Revealed(Stored, frozen=True):
    seat: Seat
    discard: Tile
    groups: tuple[Tiles, ...]


class Opened(Stored, frozen=True):
    seat: Seat
    with_pairs: bool
    melds: tuple[Meld, ...]
    opening: Opening | None  # None when the seat was open already


class Dropped(Stored, frozen=True):
    seat: Seat
    tile: Tile
    group: int
    place: Place
    meld: Meld  # as it now lies


class Collected(Stored, frozen=True):
    """The layout is again what it was when the turn began."""

    seat: Seat
    tiles: Tiles  # back into the rack
    okeys: Tiles  # back on the table


class Returned(Stored, frozen=True):
    seat: Seat
    tile: Tile


class PairsDeclared(Stored, frozen=True):
    seat: Seat


RoundEvent: TypeAlias = (
    TurnStarted
    | Took
    | Discarded
    | Penalised
    | Counted
    | GostergeShown
    | OkeySeen
    | EightTashesClaimed
    | Revealed
    | Opened
    | Dropped
    | Collected
    | Returned
    | PairsDeclared
)
