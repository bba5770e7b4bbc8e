"""The moves open to a seat. Candidates are listed here, and the rules decide which are legal."""

from collections.abc import Iterator
from random import Random
from typing import get_args

from games.bots import pairing
from games.bots.imagined import imagined_round
from games.bots.laying import single_groups
from games.okey import solver
from games.okey.events import Opened
from games.okey.melds import Place
from games.okey.moves import (
    Discard,
    DropOnPair,
    DropOnSeries,
    Move,
    OpenPairs,
    OpenSeries,
    Reveal,
    SawOkey,
    Take,
)
from games.okey.play import decide
from games.okey.refusal import RefusedError
from games.okey.state import Phase, Round, YuzbirState
from games.okey.tiles import in_order, without
from games.okey.view import SeatView

# On a seat's own turn "I saw okey" is only another way to show the gösterge.
_BARE_MOVES: list[Move] = [
    kind() for kind in get_args(Move) if not kind.__struct_fields__ and kind is not SawOkey
]


def legal_moves(view: SeatView) -> list[Move]:
    """Every legal move of the seat on turn; of the countless first openings, only the best."""
    round_ = imagined_round(view, Random(0))
    return [move for move in dict.fromkeys(_candidates(view)) if _is_legal(round_, move)]


def _is_legal(round_: Round, move: Move) -> bool:
    try:
        events = decide(round_, round_.turn, move)
    except RefusedError:
        return False
    is_laid = any(isinstance(event, Opened) for event in events)
    return is_laid or not isinstance(move, OpenSeries | OpenPairs)


def _candidates(view: SeatView) -> Iterator[Move]:
    rack = in_order(view.rack)
    if view.phase is Phase.TAKE:
        yield from (Take(from_left=False), Take(from_left=True))
    else:
        if isinstance(view.variant, YuzbirState):
            yield from _table_plays(view, view.variant)
        else:
            after = solver.needs_after_discards(rack, view.okey)
            yield from (Reveal(tile, without(rack, tile)) for tile in after if not after[tile])
        yield from map(Discard, rack)
    yield from _BARE_MOVES


def _table_plays(view: SeatView, state: YuzbirState) -> Iterator[Move]:
    rack, okey, layout = in_order(view.rack), view.okey, state.layout
    # Those that use a tile still owed to the table come first.
    for required in dict.fromkeys((state.left_tile if state.owed else None, None)):
        for most_tiles in (False, True):
            best = solver.best_series(
                rack, okey, most_tiles=most_tiles, keep_one=True, required=required
            )
            yield OpenSeries(best.groups)
        yield OpenPairs(pairing.best_pairs(view, required))
    if layout.openings[view.seat]:
        yield from single_groups(rack, okey, pairing.wild_of(view))
        for tile in dict.fromkeys(rack):
            for group in range(len(layout.series)):
                yield from (DropOnSeries(tile, group, place) for place in Place)
            yield from (DropOnPair(tile, group) for group in range(len(layout.pairs)))
