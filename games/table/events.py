"""What happened at a table, besides the events of its rounds. Stored, as those are."""

from typing import TypeAlias

from games.houserules.events import HouseEvent
from games.okey.deal import Deal
from games.okey.events import RoundEvent, Stored
from games.okey.score import Line
from games.okey.seats import Seat


class ChairChanged(Stored, frozen=True):
    seat: Seat
    person: str | None
    bot: bool = False
    left: bool = False


class Barred(Stored, frozen=True):
    person: str


class Removed(Stored, frozen=True):
    """Tells the person why they have lost their seat."""

    person: str
    by_host: bool = False  # else by an admin


class HostChanged(Stored, frozen=True):
    """Goes before the change of seats that announces it."""

    person: str


class WentAway(Stored, frozen=True):
    seat: Seat


class CameBack(Stored, frozen=True):
    seat: Seat


class Rated(Stored, frozen=True):
    """Comes before the first deal of a match that moves ratings."""


class RefUsed(Stored, frozen=True):
    seat: Seat
    ref: int


class MissedTurns(Stored, frozen=True):
    seat: Seat
    count: int


class ClockSet(Stored, frozen=True):
    """Goes with the event that it times, and is announced by that one."""

    deadline: int | None


class ClockReset(Stored, frozen=True):
    """A change of the clock that nothing else announces."""

    deadline: int
    held: int | None = None


class Paused(Stored, frozen=True):
    by: Seat | None
    time_left: int
    until: int | None
    counted: bool = False  # against the seat's allowance


class Resumed(Stored, frozen=True):
    by: Seat | None
    deadline: int | None


class Dealt(Stored, frozen=True):
    deal: Deal
    salt: str
    round_number: int
    chanak: int


class RoundEnded(Stored, frozen=True):
    lines: tuple[Line, ...]
    last: bool


class Readied(Stored, frozen=True):
    seat: Seat


class MatchEnded(Stored, frozen=True):
    places: tuple[int, ...]


class RematchAsked(Stored, frozen=True):
    seat: Seat


class RematchStarted(Stored, frozen=True):
    table_id: int


class Closed(Stored, frozen=True):
    pass


TableEvent: TypeAlias = (
    ChairChanged
    | Barred
    | Removed
    | HostChanged
    | WentAway
    | CameBack
    | Rated
    | RefUsed
    | MissedTurns
    | ClockSet
    | ClockReset
    | Paused
    | Resumed
    | Dealt
    | RoundEnded
    | Readied
    | MatchEnded
    | RematchAsked
    | RematchStarted
    | Closed
)
Event: TypeAlias = RoundEvent | TableEvent | HouseEvent
