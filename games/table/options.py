"""What a table is created with. Options never change afterwards."""

from enum import StrEnum, auto

from msgspec import Struct

from games.houserules.flow import Rule
from games.okey.deal import Deal
from games.okey.rules import Rules

LOBBY_GAME = 1_000_001
LOBBY_BREAK_MS = 8_000
REMATCH_MS = 45_000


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


class Options(Struct, frozen=True):
    rules: Rules = Rules()
    rounds: int = 5
    name: str = ""
    speed: Speed = Speed.NORMAL
    timeouts: Timeouts = TIMEOUTS[Speed.NORMAL]
    bots: int = 0
    bot_level: BotLevel = BotLevel.NORMAL
    bot_delay: int = 1_000
    private: bool = False
    spectators: bool = True
    pauses: bool = True
    house_rules: tuple[Rule, ...] = ()
    deals: tuple[Deal, ...] = ()
    lobby_game: bool = False  # endless, and open to newcomers at any time

    @property
    def break_ms(self) -> int:
        return LOBBY_BREAK_MS if self.lobby_game else self.timeouts.ready

    @property
    def pause_allowance(self) -> int:
        return 1 if self.lobby_game else 3

    @property
    def may_be_rated(self) -> bool:
        return not (self.lobby_game or self.deals or self.house_rules)


LOBBY_OPTIONS = Options(name="I'm filling lucky", bots=4, lobby_game=True)
