"""The three levels at 101."""

from random import Random

from msgspec.structs import replace

from games.bots.beginner import is_plainly_useful
from games.bots.pairing import by_usefulness, is_kept_for_pairs
from games.bots.sight import Sight, left_tile
from games.bots.table_play import (
    Manner,
    can_use_left,
    is_open,
    next_play,
    opens_of,
    rehearse,
    with_left_tile,
)
from games.bots.weights import Weights
from games.bots.yuzbir_timing import manner_for, may_hold_back, may_keep_a_lay_off
from games.bots.yuzbir_value import is_safe, weigh_discards
from games.okey.moves import Discard, DropOnSeries, LeaveTaken, Move, OpenSeries, Take
from games.okey.state import Phase
from games.okey.tiles import face_of
from games.okey.view import SeatView

EASY_OVERLOOKS_LEFT = 0.8
EASY_MISSES_ISLEK = 0.15
EASY_CHOICES = 8
_EAGER = Manner()
_BEGINNER = Manner(opens_pairs=False, swaps=False)


def easy(view: SeatView, chance: Random) -> Move:
    """Never thinks of pairs or swaps, overlooks subtle discards, and sheds high tiles too soon."""
    if view.phase is Phase.TAKE:
        return Take(can_use_left(view, _BEGINNER) and _easy_notices_left(view, chance))
    if move := _before_discard(view, _BEGINNER):
        return move
    careless = chance.random() < EASY_MISSES_ISLEK
    tiles = by_usefulness(view)
    safe = [tile for tile in tiles if is_safe(tile, view) or (careless and tile is not view.okey)]
    safe = [tile for tile in safe if not is_kept_for_pairs(view, tile)] or safe
    return Discard(
        max(safe[:EASY_CHOICES] or tiles[:1], key=lambda t: face_of(t, view.okey).number)
    )


def _easy_notices_left(view: SeatView, chance: Random) -> bool:
    return (
        is_plainly_useful(left_tile(view), view.rack, view.okey)
        or len(rehearse(with_left_tile(view), _BEGINNER).view.rack) == 1
        or chance.random() >= EASY_OVERLOOKS_LEFT
    )


def normal(view: SeatView, chance: Random) -> Move:
    if view.phase is Phase.TAKE:
        return Take(can_use_left(view, _EAGER))
    if move := _before_discard(view, _EAGER):
        return move
    tiles = by_usefulness(view)
    return Discard(next((tile for tile in tiles if is_safe(tile, view)), tiles[0]))


def strong(view: SeatView, chance: Random, weights: Weights | None = None) -> Move:
    sight = Sight(view, weights)
    if view.phase is Phase.TAKE:
        return Take(strong_takes_left(sight))
    manner = manner_for(view, sight)
    if opens_of(view).owed and not is_open(view):
        manner = manner._replace(opens_pairs=True)
    move = _before_discard(view, manner)
    if isinstance(move, OpenSeries) and may_hold_back(sight):
        return _discard_as_if_laid(sight, manner) or move
    if isinstance(move, DropOnSeries) and may_keep_a_lay_off(sight, manner):
        return _discard_as_if_laid(sight, manner) or move
    return move or Discard(weigh_discards(view, sight)[0].tile)


def strong_takes_left(sight: Sight) -> bool:
    view = sight.view
    if not can_use_left(view, _EAGER):
        return False
    taken = with_left_tile(view)
    manner = manner_for(taken, Sight(taken, sight.weights))
    laid = rehearse(taken, manner).view
    if opens_of(laid).owed:
        return False
    if len(laid.rack) == 1 or not may_hold_back(sight):
        return True
    # The tile would force the opening, so it must bring other tiles onto the table with it.
    without_it = rehearse(replace(view, phase=Phase.DISCARD), manner._replace(opens_pairs=False))
    return len(laid.rack) < len(without_it.view.rack)


def _discard_as_if_laid(sight: Sight, manner: Manner) -> Discard | None:
    """The best discard of what the turn's plays would leave, unless they would finish."""
    view = sight.view
    laid = rehearse(view, manner._replace(swaps=False)).view
    if len(laid.rack) == 1 or len(rehearse(view, manner).view.rack) == 1:
        return None
    weighed = weigh_discards(laid, Sight(laid, sight.weights), holds_more=True)
    return next((Discard(each.tile) for each in weighed if is_safe(each.tile, view)), None)


def _before_discard(view: SeatView, manner: Manner) -> Move | None:
    return next_play(view, manner) or (LeaveTaken() if opens_of(view).owed else None)
