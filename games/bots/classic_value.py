"""What a classic rack is worth to `strong`, as the turns that it should take to win."""

from dataclasses import dataclass

from games.bots.sight import Sight
from games.okey import solver
from games.okey.tiles import Tile, Tiles, face_of, without

# By needs: the turns that the steps after the next one take with ordinary outs.
LATER_STEPS = (0, 0, 5.0, 7.2, 8.7, 9.9, 10.9, 11.8, 12.6, 13.3, 14.0)
# Tiles seen for each turn played, turned into the turns that one live out takes to arrive.
TURNS_PER_OUT = 50.0
# A rack with few outs still improves by draws that are not outs.
SIDEWAYS_OUTS = 3.0
FEEDING = 0.15
LOOSE_BOND = 0.01
PAIRS_BONUS = 1.0


@dataclass(frozen=True, slots=True)
class Prospect:
    """Fourteen tiles on their way to runs and sets, or to pairs."""

    turns: float
    needs: int
    outs: Tiles
    in_pairs: bool


def prospect(hand: Tiles, meld_needs: int, sight: Sight) -> Prospect:
    okey = sight.okey
    pair_needs = solver.pair_needs(hand, okey)
    if not (meld_needs and pair_needs):
        return Prospect(0, 0, (), not pair_needs)
    outs = solver.meld_outs(hand, okey)
    turns = TURNS_PER_OUT / (sight.count(outs) + SIDEWAYS_OUTS) + LATER_STEPS[meld_needs]
    melds = Prospect(turns, meld_needs, outs, in_pairs=False)
    if pair_needs > meld_needs:
        return melds
    outs = solver.pair_outs(hand, okey)
    live = sight.count(outs)
    turns = sum(TURNS_PER_OUT / (max(0, live - 2 * step) + 1) for step in range(pair_needs))
    return min(melds, Prospect(turns - PAIRS_BONUS, pair_needs, outs, True), key=lambda p: p.turns)


def weigh_discards(
    rack: Tiles, sight: Sight, *, every: bool = False
) -> list[tuple[float, Tile, Prospect]]:
    """The cost in turns of each sensible discard, or of `every` one, cheapest first."""
    okey = sight.okey
    after = solver.needs_after_discards(rack, okey, pairs=False)
    least = min(after.values())
    pairs_count = solver.pair_needs(rack, okey) <= least
    weighed = []
    for tile, needs in after.items():
        sensible = tile is not okey and (needs == least or (pairs_count and rack.count(tile) == 1))
        if sensible or every:
            hand = without(rack, tile)
            left = prospect(hand, needs, sight)
            cost = (
                left.turns + FEEDING * sight.appetite(tile) + LOOSE_BOND * _bonds(tile, hand, sight)
            )
            weighed.append((cost, tile, left))
    return sorted(weighed, key=lambda each: (each[0], each[1].code))


def _bonds(tile: Tile, hand: Tiles, sight: Sight) -> float:
    """The live tiles that would make a meld of this one and another in the hand."""
    total = 0.0
    for one, other in sight.mates[face_of(tile, sight.okey)]:
        one, other = sight.plain(one), sight.plain(other)
        total += (4 if one in hand else sight.live[one] / 2) * (
            4 if other in hand else sight.live[other] / 2
        )
    return total
