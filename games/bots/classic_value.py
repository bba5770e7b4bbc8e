"""What a classic rack is worth to `strong`, as the turns that it should take to win."""

from typing import NamedTuple

from games.bots.sight import Sight
from games.okey import solver
from games.okey.classic_scoring import COUNTDOWN_GOAL
from games.okey.rules import GameType
from games.okey.tiles import Tile, Tiles, face_of, without
from games.okey.view import SeatView

# The turns that a single live out takes to come, from the stock or from the left.
TURNS_PER_OUT = 50.0
# Runs and sets with few outs still improve by draws that are not outs. Pairs hardly do.
SIDEWAYS_OUTS, SIDEWAYS_PAIR_OUTS = 3.0, 1.0
# In turns: the doubled score of pairs, a tile that the next player wants, a live neighbour.
PAIRS_BONUS = 1.0
FEEDING = 0.3
BOND = 0.01
# The turns that the left tile must save, for each tile needed, to beat a draw from the stock.
WORTH_A_DRAW = 1.2
# A step nearer is always worth taking, however few outs it leaves.
LEAST_STEP = 0.1
# In rounds between bots an opponent wins in about this share of turns once the stock is empty,
# and the chance grows with the square of the stock used.
LATE_WIN_CHANCE = 0.22
FULL_STOCK = 48
# A sure win is given up only for this much more, in wins.
GAMBLE_MARGIN = 0.1
PLAIN_WIN = 2  # in the game types that end on points


class Prospect(NamedTuple):
    """Fourteen tiles on their way to runs and sets, or to pairs."""

    turns: float
    needs: int
    outs: Tiles
    in_pairs: bool


class Weighed(NamedTuple):
    cost: float
    tile: Tile
    leaves: Prospect


def prospect(hand: Tiles, sight: Sight) -> Prospect:
    return _or_pairs(_by_melds(hand, solver.meld_needs(hand, sight.okey), sight), hand, sight)


def weigh_discards(rack: Tiles, sight: Sight, *, every: bool = False) -> list[Weighed]:
    """The cost in turns of each sensible discard, cheapest first; with `every`, then the rest."""
    okey = sight.okey
    after = solver.needs_after_discards(rack, okey, pairs=False)
    least = min(needs for tile, needs in after.items() if tile is not okey)
    nearest = {
        tile: _by_melds(without(rack, tile), least, sight)
        for tile, needs in after.items()
        if needs == least and tile is not okey
    }
    quickest = min(nearest.values()).turns

    def weigh(tile: Tile) -> Weighed:
        hand, melds = without(rack, tile), nearest.get(tile)
        if melds is None:
            # A step back has many outs, but most of them only lead to where the rack is now.
            melds = _by_melds(hand, after[tile], sight)
            step = _turns(1, sight.count(melds.outs), SIDEWAYS_OUTS) if melds.needs else 0
            melds = melds._replace(turns=max(melds.turns, quickest + step))
        leaves = _or_pairs(melds, hand, sight)
        cost = leaves.turns + FEEDING * sight.appetite(tile) + BOND * _bonds(tile, hand, sight)
        return Weighed(cost, tile, leaves)

    singles = [tile for tile in after if rack.count(tile) == 1 and tile is not okey]
    pairs_count = solver.pair_needs(rack, okey) <= least
    sensible = dict.fromkeys([*nearest, *(singles if pairs_count else ())])
    others = [tile for tile in after if every and tile not in sensible]
    return sorted(map(weigh, sensible)) + sorted(map(weigh, others))


def weigh_takes(sight: Sight, left: Tile) -> tuple[Prospect, Prospect, float]:
    """The rack now, the rack with the left tile, and the turns that it saves over a draw."""
    rack, okey = sight.view.rack, sight.okey
    now = prospect(rack, sight)
    if not now.needs:
        # A rack that wins already gains only from a tile that frees its okey.
        frees_okey = solver.needs_after_discards((*rack, left), okey).get(okey) == 0
        return now, now, WORTH_A_DRAW if frees_okey else -WORTH_A_DRAW
    then = weigh_discards((*rack, left), sight)[0].leaves
    saved = now.turns - then.turns - WORTH_A_DRAW * now.needs
    is_nearer = then.needs < now.needs and then.in_pairs == now.in_pairs
    return now, then, max(saved, LEAST_STEP) if is_nearer or not then.needs else saved


def waits_for_okey_finish(rack: Tiles, sight: Sight) -> Tile | None:
    """The discard of a winning rack that should play on, to win double by discarding its okey.

    The rack can still win next turn whatever it draws, so all it risks is that an opponent wins
    first. A partner who wins first has lost the side nothing.
    """
    view, okey = sight.view, sight.okey
    if okey not in rack or view.stock_size < len(view.rack_sizes) or _win_ends_match(view):
        return None
    rivals = len(view.rules.opponents_of(view.seat))
    safe = (1 - LATE_WIN_CHANCE * (1 - view.stock_size / FULL_STOCK) ** 2) ** rivals
    after = solver.needs_after_discards(rack, okey)
    spare = [tile for tile, needs in after.items() if not needs]
    if okey in spare:
        return None
    # Each turn shows two tiles: the one on the left and, failing that, a draw.
    doubles = 2 * sight.count(solver.outs(without(rack, okey), okey)) / sight.unseen
    # A lost race costs the win, and hands it to one of the other sides.
    handed_over = (1 - safe) * (1 if view.rules.partners else 1 / rivals)
    worth_it = safe * (1 + doubles) - handed_over > 1 + GAMBLE_MARGIN
    return min(spare, key=sight.appetite) if worth_it else None


def _win_ends_match(view: SeatView) -> bool:
    rules, totals = view.rules, view.totals
    if rules.game_type is GameType.COUNTDOWN:
        return totals[view.seat] + PLAIN_WIN >= COUNTDOWN_GOAL
    lowest = min(totals[seat] for seat in rules.opponents_of(view.seat))
    return rules.game_type is GameType.TRADITIONAL and lowest <= PLAIN_WIN


def _by_melds(hand: Tiles, needs: int, sight: Sight) -> Prospect:
    outs = solver.meld_outs(hand, sight.okey)
    return Prospect(_turns(needs, sight.count(outs), SIDEWAYS_OUTS), needs, outs, in_pairs=False)


def _or_pairs(melds: Prospect, hand: Tiles, sight: Sight) -> Prospect:
    """The quicker of the two routes. Pairs have far fewer outs for the same needs."""
    needs = solver.pair_needs(hand, sight.okey)
    if needs > melds.needs:
        return melds
    outs = solver.pair_outs(hand, sight.okey)
    turns = _turns(needs, sight.count(outs), SIDEWAYS_PAIR_OUTS) - PAIRS_BONUS
    return min(melds, Prospect(turns, needs, outs, in_pairs=True))


def _turns(needs: int, live_outs: int, sideways: float) -> float:
    """Each step towards the win fills a place, and that place's share of the outs goes with it."""
    steps = range(1, needs + 1)
    return sum(TURNS_PER_OUT / (live_outs * step / needs + sideways) for step in steps)


def _bonds(tile: Tile, hand: Tiles, sight: Sight) -> float:
    """How near the tile is to a meld of any kind, which tells apart discards of equal outs."""

    def nearness(face: Tile) -> float:
        mate = sight.plain(face)
        return 4 if mate in hand else sight.live[mate] / 2

    return sum(nearness(a) * nearness(b) for a, b in sight.mates[face_of(tile, sight.okey)])
