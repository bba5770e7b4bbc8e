"""The three levels at classic."""

from random import Random

from games.bots import beginner
from games.bots.classic_value import waits_for_okey_finish, weigh_discards, weigh_takes
from games.bots.sight import Sight, left_tile
from games.okey import solver
from games.okey.classic import eight_tashes_in, may_show_gosterge
from games.okey.moves import ClaimEightTashes, Discard, Move, Reveal, ShowGosterge, Take
from games.okey.state import ClassicState, Phase
from games.okey.tiles import Tile, Tiles, face_of, without
from games.okey.view import SeatView

# The share of discards at which it does not think of what its loose tiles could become.
EASY_FORGETS_ITS_WAITS = 0.7


def call(view: SeatView) -> Move | None:
    state = _classic_state(view)
    if may_show_gosterge(state, view.seat, view.rack, view.gosterge):
        return ShowGosterge()
    if view.seat not in state.eight_tashes and eight_tashes_in(view.rack, view.okey):
        return ClaimEightTashes()
    return None


def easy(view: SeatView, chance: Random) -> Move:
    """Sees a win and a plain meld, and judges the rest by eye."""
    rack, okey = view.rack, view.okey
    if view.phase is Phase.TAKE:
        tile = left_tile(view)
        wins = not solver.needs((*rack, tile), okey)
        return Take(may_take_left(view) and (wins or beginner.is_plainly_useful(tile, rack, okey)))
    loose = beginner.loose_tiles(rack, okey)
    if loose and solver.needs(rack, okey):
        if chance.random() < EASY_FORGETS_ITS_WAITS:
            singles = [tile for tile in loose if rack.count(tile) == 1]
            return Discard(chance.choice(singles or loose))
        return Discard(beginner.loneliest(loose, okey, chance))
    return normal(view, chance)


def normal(view: SeatView, chance: Random) -> Move:
    if view.phase is Phase.TAKE:
        return Take(_left_lowers_needs(view))
    after = solver.needs_after_discards(view.rack, view.okey)
    if 0 in after.values():
        return _best_reveal(view.rack, view.okey)
    after.pop(view.okey, None)
    least = min(after.values())
    return Discard(chance.choice([tile for tile, needs in after.items() if needs == least]))


def strong(view: SeatView, chance: Random) -> Move:
    sight = Sight(view)
    if view.phase is Phase.TAKE:
        return Take(may_take_left(view) and weigh_takes(sight, left_tile(view))[2] > 0)
    if solver.needs(view.rack, view.okey):
        return Discard(weigh_discards(view.rack, sight)[0].tile)
    return strong_ending(view, sight)


def strong_ending(view: SeatView, sight: Sight) -> Discard | Reveal:
    """What `strong` does with a rack that wins."""
    discard = waits_for_okey_finish(view.rack, sight)
    return Discard(discard) if discard else _best_reveal(view.rack, view.okey)


def may_take_left(view: SeatView) -> bool:
    return not _classic_state(view).okey_blocked


def _best_reveal(rack: Tiles, okey: Tile) -> Reveal:
    """The win that scores most."""

    def worth(reveal: Reveal) -> tuple[bool, int]:
        colours = {face_of(tile, okey).colour for tile in reveal.hand if tile is not okey}
        return len(colours) == 1, (reveal.discard is okey) + (
            not solver.pair_needs(reveal.hand, okey)
        )

    needs_after = solver.needs_after_discards(rack, okey)
    wins = [Reveal(tile, without(rack, tile)) for tile, needs in needs_after.items() if not needs]
    return max(wins, key=worth)


def _classic_state(view: SeatView) -> ClassicState:
    assert isinstance(view.variant, ClassicState)
    return view.variant


def _left_lowers_needs(view: SeatView) -> bool:
    with_it = solver.needs((*view.rack, left_tile(view)), view.okey)
    return may_take_left(view) and with_it < solver.needs(view.rack, view.okey)
