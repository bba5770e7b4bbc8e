"""A table, as of one entry of its log. People appear by their public id alone."""

from enum import StrEnum, auto

from msgspec import Struct

from games.houserules.state import HouseState
from games.okey.deal import Deal
from games.okey.match import starting_totals
from games.okey.score import Line, Points
from games.okey.seats import SEATS, Seat
from games.okey.state import Round
from games.okey.view import SPECTATOR, Viewer
from games.table.kinds import Afterwards
from games.table.options import Options


class Stage(StrEnum):
    WAITING = auto()
    PLAYING = auto()
    BREAK = auto()
    OVER = auto()
    CLOSED = auto()


UNFINISHED = (Stage.WAITING, Stage.PLAYING, Stage.BREAK)


class Chair(Struct, frozen=True):
    person: str | None = None  # whose seat it is, even while a bot plays it
    bot: bool = False
    left: bool = False  # the person got up, as opposed to falling silent
    missed: int = 0  # turns in a row
    pauses_used: int = 0
    refs: tuple[int, ...] = ()
    away_since: int | None = None  # the person has no page open at this table
    joined_late: bool = False  # a bot played the seat's earlier rounds

    @property
    def is_empty(self) -> bool:
        return self.person is None and not self.bot

    @property
    def player(self) -> str | None:
        """The person who is playing this seat now."""
        return None if self.bot else self.person

    @property
    def is_attended(self) -> bool:
        return self.player is not None and self.away_since is None


class Pause(Struct, frozen=True):
    by: Seat | None  # None for an admin
    time_left: int
    until: int | None


class PastRound(Struct, frozen=True):
    deal_number: int
    round_number: int
    deltas: Points


class Table(Struct, frozen=True):
    options: Options
    chairs: tuple[Chair, ...]
    totals: Points
    seq: int = 0
    at: int = 0  # when entry `seq` was made
    stage: Stage = Stage.WAITING
    barred: tuple[str, ...] = ()

    deadline: int | None = None
    held: int | None = None  # what was left of the turn when a prompt took over the clock
    pause: Pause | None = None

    deal_number: int = 0
    round_number: int = 0  # void rounds do not count
    deal: Deal | None = None
    salt: str = ""
    round: Round | None = None
    house: HouseState = HouseState()

    lines: tuple[Line, ...] | None = None  # the score sheet, once the round has ended
    history: tuple[PastRound, ...] = ()
    ready: tuple[Seat, ...] = ()
    places: tuple[int, ...] | None = None
    rematch: tuple[Seat, ...] = ()
    rematch_table: int | None = None
    rated: bool = False  # decided at the first deal
    later_host: str | None = None  # the account that the table's maker, a guest, signed in to

    @property
    def host(self) -> str | None:
        return self.later_host or self.options.host

    @property
    def current(self) -> Round:
        """The round in play, or the last one."""
        assert self.round is not None
        return self.round

    @property
    def is_full(self) -> bool:
        return not any(chair.is_empty for chair in self.chairs)

    @property
    def people_playing(self) -> tuple[Seat, ...]:
        return tuple(seat for seat in SEATS if self.chairs[seat].player)

    @property
    def people_present(self) -> tuple[Seat, ...]:
        return tuple(seat for seat in SEATS if self.chairs[seat].is_attended)

    @property
    def people_away(self) -> tuple[Seat, ...]:
        return tuple(seat for seat in self.people_playing if not self.chairs[seat].is_attended)

    @property
    def is_between_rounds(self) -> bool:
        """Whether a deal follows, in this match or in the next one at this table."""
        goes_on = self.options.kind.afterwards is Afterwards.NEXT_MATCH
        return self.stage is Stage.BREAK or (self.stage is Stage.OVER and goes_on)

    @property
    def is_unfinished(self) -> bool:
        return self.stage in UNFINISHED or self.is_between_rounds

    @property
    def waiting_for(self) -> Seat | None:
        if self.stage is not Stage.PLAYING:
            return None
        return self.house.prompt.seat if self.house.prompt else self.current.turn

    def seat_of(self, person: str) -> Seat | None:
        """The seat that belongs to a person, whether or not they are in it."""
        for seat, chair in enumerate(self.chairs):
            if chair.person == person:
                return seat
        return None

    def viewer_for(self, person: str) -> Viewer:
        seat = self.seat_of(person)
        return SPECTATOR if seat is None or self.chairs[seat].left else seat

    def pauses_left(self, seat: Seat) -> int:
        return self.options.kind.pauses - self.chairs[seat].pauses_used

    def time_left(self, now: int) -> int:
        if self.pause:
            return self.pause.time_left
        return 0 if self.deadline is None else max(0, self.deadline - now)


def new_table(options: Options) -> Table:
    chairs = tuple(Chair(bot=seat >= 4 - options.bots) for seat in SEATS)
    return Table(options, chairs, starting_totals(options.rules))
