"""The three levels, in both variants."""

from enum import StrEnum, auto
from random import Random

from msgspec.structs import replace

from games.bots import classic, pairing, yuzbir
from games.okey.moves import Move
from games.okey.state import Phase
from games.okey.tiles import in_order
from games.okey.view import SeatView


class Level(StrEnum):
    EASY = auto()
    NORMAL = auto()
    STRONG = auto()


LEVELS = tuple(map(str, Level))

_CLASSIC = {Level.EASY: classic.easy, Level.NORMAL: classic.normal, Level.STRONG: classic.strong}
_YUZBIR = {Level.EASY: yuzbir.easy, Level.NORMAL: yuzbir.normal, Level.STRONG: yuzbir.strong}


def choose(view: SeatView, level: str, chance: Random) -> Move:
    """The next move of the seat on turn, from any point of its turn. It is always legal."""
    if view.turn != view.seat or view.phase is Phase.OVER:
        raise ValueError("a bot moves only on its own turn")
    # A rebuilt round may list the rack in another order, and must get the same move.
    view = replace(view, rack=in_order(view.rack))
    if view.rules.is_yuzbir:
        return pairing.before_anything(view) or _YUZBIR[Level(level)](view, chance)
    return classic.call(view) or _CLASSIC[Level(level)](view, chance)
