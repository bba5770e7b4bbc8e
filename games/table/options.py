"""What a table is created with. Options never change afterwards."""

from enum import StrEnum, auto
from typing import Annotated

from msgspec import Struct

from games.houserules.flow import Rule
from games.okey import switches
from games.okey.deal import Deal
from games.okey.match import MAX_ROUNDS, ends_on_points
from games.okey.option import Option, Section
from games.okey.rules import GameType, Rules
from games.okey.translatable import N_
from games.table.kinds import Kind

REMATCH_MS = 45_000
MAX_NAME_LENGTH = 60
MAX_BOT_DELAY = 5_000


class Speed(StrEnum):
    NORMAL = auto()
    FAST = auto()
    SLOW = auto()


class BotLevel(StrEnum):
    NORMAL = auto()
    EASY = auto()
    STRONG = auto()


class Timeouts(Struct, frozen=True):
    """In milliseconds, like every time at a table."""

    turn: int
    prompt: int
    ready: int


TIMEOUTS = {
    Speed.FAST: Timeouts(15_000, 5_000, 15_000),
    Speed.NORMAL: Timeouts(30_000, 10_000, 25_000),
    Speed.SLOW: Timeouts(60_000, 20_000, 45_000),
}
NO_CLOCK = Timeouts(0, 0, 0)

_SPEEDS = {"fast": N_("Fast (15 s)"), "normal": N_("Normal (30 s)"), "slow": N_("Slow (60 s)")}
_LEVELS = {"easy": N_("Easy"), "normal": N_("Normal"), "strong": N_("Strong")}
_IN_ROUNDS = tuple(game for game in GameType if not ends_on_points(Rules(game)))


class Options(Struct, frozen=True):
    rules: Rules = Rules()
    rounds: Annotated[int, Option(N_("Rounds"), games=_IN_ROUNDS, least=1, most=MAX_ROUNDS)] = 5
    speed: Annotated[Speed, Option(N_("Speed"), choices=_SPEEDS)] = Speed.NORMAL
    name: Annotated[str, Option(N_("Table name"), name="table_name", most=MAX_NAME_LENGTH)] = ""
    bots: Annotated[int, Option(N_("Bots"), most=3)] = 0
    bot_level: Annotated[BotLevel, Option(N_("Bot level"), choices=_LEVELS)] = BotLevel.NORMAL
    bot_delay: Annotated[
        int,
        Option(N_("Seconds a bot waits"), most=MAX_BOT_DELAY, unit=1000, section=Section.MORE),
    ] = 1_000
    private: Annotated[
        bool, Option(N_("Private: only people with the link can come"), N_("Private"))
    ] = False
    late_entry: Annotated[
        bool,
        Option(N_("A latecomer may take a bot's seat"), N_("Latecomers may join"), in_form=True),
    ] = False
    spectators: Annotated[
        bool,
        Option(
            N_("Others may watch"), N_("No spectators"), name="observer_flag", section=Section.MORE
        ),
    ] = True
    pauses: Annotated[
        bool,
        Option(
            N_("Players may pause"), N_("No pauses"), name="pause_enabled", section=Section.MORE
        ),
    ] = True
    aids: Annotated[bool, switches.AIDS] = True
    rated: Annotated[bool, switches.RATED] = True
    timeouts: Timeouts = TIMEOUTS[Speed.NORMAL]
    house_rules: tuple[Rule, ...] = ()
    deals: tuple[Deal, ...] = ()
    kind: Kind = Kind()
    host: str | None = None  # the public id of whoever made the table

    @property
    def has_clock(self) -> bool:
        return self.timeouts.turn > 0

    @property
    def break_ms(self) -> int:
        return self.kind.break_ms or self.timeouts.ready

    @property
    def last_round(self) -> int | None:
        return None if self.kind.endless or ends_on_points(self.rules) else self.rounds

    @property
    def may_be_rated(self) -> bool:
        is_wanted = self.rated and self.kind.may_be_rated
        return is_wanted and self.has_clock and not (self.deals or self.house_rules)
