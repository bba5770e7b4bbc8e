"""What `strong` would do and why, for the coach. The same view always gets the same advice."""

from random import Random

from msgspec import Struct
from msgspec.structs import replace

from games.bots import classic, classic_value, pairing, yuzbir, yuzbir_value
from games.bots.levels import Level, choose
from games.bots.sight import Sight, left_tile
from games.bots.table_play import (
    Manner,
    can_use_left,
    is_open,
    opens_of,
    rehearse,
    threshold,
    with_left_tile,
)
from games.bots.weights import Weights, weights_for
from games.okey import solver
from games.okey.moves import Move, Reveal
from games.okey.state import Phase
from games.okey.tiles import Tile, Tiles, face_of, in_order, without
from games.okey.view import SeatView
from games.okey.yuzbir_scoring import NOT_OPENED

# A missing pair is about as far from opening as this many missing points.
POINTS_A_PAIR = 25
# What one more tile on an open rack takes from the chance of finishing, in points.
TILE_IN_THE_WAY = 12


class Outlook(Struct, frozen=True):
    """How far a rack is from its next goal, and the draws that would bring it nearer.

    `needs` counts tiles from winning in classic. In 101 it counts the points or pairs short of
    opening, and once `opened` the tiles on the rack.
    """

    needs: int
    outs: Tiles
    live_outs: int
    unseen: int
    in_pairs: bool
    opened: bool = False


class DiscardAdvice(Struct, frozen=True):
    tile: Tile
    loss: float  # against the best discard: turns in classic, points in 101
    outlook: Outlook
    penalised: bool
    appetite: float  # of the next player; about 1 for a fresh middle tile


class TakeAdvice(Struct, frozen=True):
    from_left: bool
    loss: float
    outlook: Outlook


def best_move(view: SeatView) -> Move:
    if view.rules.is_yuzbir:
        view = _in_order(view)
        return pairing.before_anything(view) or yuzbir.strong(view, Random(0), _plain_weights(view))
    return choose(view, Level.STRONG, Random(0))


def outlook(view: SeatView) -> Outlook:
    """The outlook of the viewer's rack, after its best discard if one is due."""
    view = _in_order(view)
    sight = Sight(view)
    if view.turn != view.seat or view.phase is not Phase.DISCARD:
        return _outlook(view.rack, sight)
    weighed = (
        yuzbir_value.weigh_discards(view, sight)
        if view.rules.is_yuzbir
        else _classic_discards(view, sight, every=False)
    )
    return _outlook(without(view.rack, weighed[0].tile), sight)


def rank_discards(view: SeatView) -> list[DiscardAdvice]:
    """Every distinct tile of the rack, the best discard first."""
    view = _in_order(view)
    sight = Sight(view)
    if view.rules.is_yuzbir:
        costs = yuzbir_value.weigh_discards(view, sight, every=True)
        rows = [(c, t, _outlook(without(view.rack, t), sight), fined) for c, t, fined in costs]
    else:
        weighed = _classic_discards(view, sight, every=True)
        rows = [(cost, tile, _of_prospect(leaves, sight), False) for cost, tile, leaves in weighed]
    return [
        DiscardAdvice(tile, max(0, cost - rows[0][0]), leaves, fined, sight.appetite(tile))
        for cost, tile, leaves, fined in rows
    ]


def rank_takes(view: SeatView) -> list[TakeAdvice]:
    """The stock, and the left tile if it may be taken and kept; the better first."""
    view = _in_order(view)
    sight = Sight(view)
    now = _outlook(view.rack, sight)
    if view.rules.is_yuzbir and pairing.keeps_left_for_a_pair(view):
        then, takes = _outlook((*view.rack, left_tile(view)), sight), True
        stake: float = POINTS_A_PAIR
    elif view.rules.is_yuzbir and can_use_left(view, Manner()):
        laid = rehearse(with_left_tile(view), Manner()).view
        then, takes = outlook(laid), yuzbir.strong_takes_left(Sight(view, _plain_weights(view)))
        stake = _stake_of_left_tile(view, laid, sight) if takes else 0
    elif not view.rules.is_yuzbir and classic.may_take_left(view):
        _, leaves, saved = classic_value.weigh_takes(sight, left_tile(view))
        then, takes, stake = _of_prospect(leaves, sight), saved > 0, abs(saved)
    else:
        return [TakeAdvice(False, 0, now)]
    best, other = (then, now) if takes else (now, then)
    return [TakeAdvice(takes, 0, best), TakeAdvice(not takes, stake, other)]


def _plain_weights(view: SeatView) -> Weights:
    """Advice never puts off an opening or a finish: its figures could not show why."""
    return replace(weights_for(view.rules), holding_back=0, okey_finish=0)


def _in_order(view: SeatView) -> SeatView:
    return replace(view, rack=in_order(view.rack))


def _classic_discards(view: SeatView, sight: Sight, *, every: bool) -> list[classic_value.Weighed]:
    """As `strong` weighs them, but for a rack that wins: then the discard it plays comes first."""
    if solver.needs(view.rack, view.okey):
        return classic_value.weigh_discards(view.rack, sight, every=every)
    played = classic.strong_ending(view, sight)
    tile = played.discard if isinstance(played, Reveal) else played.tile
    weighed = classic_value.weigh_discards(view.rack, sight, every=True)
    by_turns = [each._replace(cost=each.leaves.turns) for each in weighed]
    return sorted(by_turns, key=lambda each: (each.tile is not tile, each.cost))


def _stake_of_left_tile(view: SeatView, laid: SeatView, sight: Sight) -> float:
    """Roughly the points that letting a usable 101 tile pass would cost."""
    if is_open(view):
        return face_of(left_tile(view), view.okey).number + TILE_IN_THE_WAY
    turns = yuzbir_value.turns_left(view) + 1
    never = 1 - min(1, yuzbir_value.Unopened(view, sight).series_chance(None, turns))
    kept = sum(face_of(tile, view.okey).number for tile in laid.rack)
    return never * max(0, NOT_OPENED - kept)


def _of_prospect(prospect: classic_value.Prospect, sight: Sight) -> Outlook:
    _, needs, outs, in_pairs = prospect
    return Outlook(needs, outs, sight.count(outs), sight.unseen, in_pairs)


def _outlook(hand: Tiles, sight: Sight) -> Outlook:
    view, okey = replace(sight.view, rack=hand), sight.okey
    if not view.rules.is_yuzbir:
        return _of_prospect(classic_value.prospect(hand, sight), sight)
    if opening := opens_of(view).layout.openings[view.seat]:
        outs = yuzbir_value.Opened(view, sight).outs() if hand else ()
        return Outlook(len(hand), outs, sight.count(outs), sight.unseen, opening.with_pairs, True)
    points = max(0, threshold(view, with_pairs=False) - solver.series_value(hand, okey))
    pairs = max(0, threshold(view, with_pairs=True) - pairing.pair_count(view, hand))
    # Series that open are so much cheaper at the count that pairs must be clearly nearer.
    in_pairs = pairing.must_open_pairs(view) or POINTS_A_PAIR * (pairs + 1) < points
    outs = solver.pair_outs(hand, okey) if in_pairs else tuple(solver.value_after_draws(hand, okey))
    return Outlook(pairs if in_pairs else points, outs, sight.count(outs), sight.unseen, in_pairs)
