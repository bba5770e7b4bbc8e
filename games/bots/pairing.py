"""Pairs in 101, where a shown gösterge may pair with any tile and a seat may have declared."""

from games.bots.sight import left_tile
from games.okey import solver
from games.okey.classic import may_show_gosterge
from games.okey.layout import threshold_for, wild_gosterge
from games.okey.moves import Move, ShowGosterge, Take
from games.okey.state import Phase, YuzbirState
from games.okey.tiles import Tile, Tiles, face_of, without
from games.okey.view import SeatView

WORTH_KEEPING_WILD = 2  # pairs short of opening, at most


def wild_of(view: SeatView) -> Tile | None:
    return wild_gosterge(_state(view), view.seat, view.gosterge)


def must_open_pairs(view: SeatView) -> bool:
    """No bot declares, but one may mind the seat of someone who has, or advise them."""
    state = _state(view)
    return view.seat in state.declared and not state.layout.openings[view.seat]


def pair_count(view: SeatView, tiles: Tiles) -> int:
    wild = wild_of(view)
    if wild is None or wild not in tiles:
        return solver.pair_count(tiles, view.okey)
    return min(solver.pair_count(without(tiles, wild), view.okey) + 1, len(tiles) // 2)


def best_pairs(view: SeatView, required: Tile | None = None) -> tuple[Tiles, ...]:
    """The most pairs that leave a tile to discard. Empty if `required` cannot be in one."""
    rack, okey, wild = view.rack, view.okey, wild_of(view)
    if wild is None or wild not in rack:
        return solver.best_pairs(rack, okey, keep_one=True, required=required)
    others = without(rack, wild)
    pairs = solver.best_pairs(others, okey, keep_one=True)
    spare = without(others, *(tile for pair in pairs for tile in pair))
    if len(spare) > 1:
        mate = max(spare, key=lambda tile: (tile is required, face_of(tile, okey).number))
        pairs = (*pairs, (mate, wild))
    if required is None or any(required in pair for pair in pairs):
        return pairs
    return solver.best_pairs(rack, okey, keep_one=True, required=required)


def before_anything(view: SeatView) -> Move | None:
    """What every level does first."""
    shows = may_show_gosterge(_state(view), view.seat, view.rack, view.gosterge)
    if view.rules.gosterge_pair and shows:
        return ShowGosterge()
    return Take(from_left=True) if keeps_left_for_a_pair(view) else None


def keeps_left_for_a_pair(view: SeatView) -> bool:
    if view.phase is not Phase.TAKE or _state(view).must_draw or not must_open_pairs(view):
        return False
    return pair_count(view, (*view.rack, left_tile(view))) > pair_count(view, view.rack)


def by_usefulness(view: SeatView) -> list[Tile]:
    """The rack's distinct tiles, the least useful first."""
    tiles = solver.by_usefulness(view.rack, view.okey, ace_high=False)
    return sorted(tiles, key=lambda tile: is_kept_for_pairs(view, tile))


def is_kept_for_pairs(view: SeatView, tile: Tile) -> bool:
    """Whether a switch makes the tile worth more than it would be at any table."""
    if must_open_pairs(view):
        return tile in (view.okey, wild_of(view)) or view.rack.count(tile) > 1
    if tile is not wild_of(view):
        return False
    needed = threshold_for(_state(view), view.rules, view.seat, with_pairs=True)
    return needed - pair_count(view, view.rack) <= WORTH_KEEPING_WILD


def _state(view: SeatView) -> YuzbirState:
    assert isinstance(view.variant, YuzbirState)
    return view.variant
