"""What `strong` gives for each thing that it weighs in 101, mostly in points at the count.

`benchmarks/bots/tune.py` measures other values by self-play.
"""

from msgspec import Struct

from games.okey.rules import Rules


class Weights(Struct, frozen=True):
    # Feeding the next player: their opening on their last turn, what is left of that for each
    # turn more that they have, a live twin for their pairs, and a tile that they can lay.
    feeding_an_opening: float = 100
    feeding_earlier: float = 0.7
    feeding_a_pair: float = 2
    feeding_an_open_rack: float = 8
    # Before opening: how many of the least useful tiles are weighed, and each point shed.
    candidates: int = 6
    high_tile: float = 0.2
    two_draw_melds: float = 0.35
    # After opening: what a tile takes from the chance of finishing, and the worth of an out
    # that melds with the rack.
    tile_in_the_way: float = 50
    meld_outs: float = 5
    okey_in_hand: float = 30
    # Added to the case for opening pairs now.
    pairs_at_once: float = 5
    # The expected loss up to which series that could open stay on the rack.
    holding_back: float = 0
    # How much the chance of a finish by the okey counts against finishing now.
    okey_finish: float = 0


ALONE = Weights()
AS_PARTNERS = Weights(feeding_an_opening=150, holding_back=60, okey_finish=2)


def weights_for(rules: Rules) -> Weights:
    return AS_PARTNERS if rules.partners else ALONE
