"""Everything that can be asked of a table: by people, by its clock and by admins."""

from typing import TypeAlias

from msgspec import Struct

from games.okey.moves import Move
from games.okey.seats import Seat


class Answer(Struct, frozen=True):
    prompt: int
    choice: int


class Ready(Struct, frozen=True):
    pass


class FillWithBots(Struct, frozen=True):
    pass


class FreeSeat(Struct, frozen=True):
    seat: Seat


class SwapSeats(Struct, frozen=True):
    seat: Seat
    other: Seat


class Rematch(Struct, frozen=True):
    pass


GameAction: TypeAlias = Move | Answer | Ready | FillWithBots | FreeSeat | SwapSeats | Rematch


class Act(Struct, frozen=True):
    person: str
    game_action: GameAction
    ref: int | None = None


class Sit(Struct, frozen=True):
    person: str
    seat: Seat | None = None


class Leave(Struct, frozen=True):
    person: str


class Reserve(Struct, frozen=True):
    """Someone at a waiting table holds a seat for a person who has yet to come."""

    person: str
    by: str


class HandOver(Struct, frozen=True):
    """A guest has signed in to an account."""

    person: str
    successor: str


class Attendance(Struct, frozen=True):
    """Whose pages have closed, and whose have opened again."""

    gone: tuple[str, ...] = ()
    back: tuple[str, ...] = ()


class SetPause(Struct, frozen=True):
    person: str
    paused: bool


class Expire(Struct, frozen=True):
    """The deadline that stood at `seq` has passed."""

    seq: int
    connected: bool = False  # whether the person whom the table waits for has a socket
    all_rateable: bool = False  # whether all who are seated have accounts that can be rated


class BotActs(Struct, frozen=True):
    """What a bot chose from the state at `seq`. None has its turn played as a time-out is."""

    seq: int
    seat: Seat
    game_action: Move | Answer | None


class RestartClock(Struct, frozen=True):
    """Gives back time in which nobody could have moved."""


class Wake(Struct, frozen=True):
    """Someone has come to a table that no worker was running."""

    person: str
    asleep_since: int


class AdminPause(Struct, frozen=True):
    paused: bool


class Remove(Struct, frozen=True):
    person: str


class Close(Struct, frozen=True):
    pass


Action: TypeAlias = (
    Act
    | Sit
    | Leave
    | Reserve
    | HandOver
    | Attendance
    | SetPause
    | Expire
    | BotActs
    | RestartClock
    | Wake
    | AdminPause
    | Remove
    | Close
)
