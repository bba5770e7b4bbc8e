"""Every discard with which the seat on turn can win, and the moves that lead to it.

The search only proposes. Each finish is played through `decide`, so none is claimed that the
rules would refuse.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from msgspec.structs import replace

from games.coach.going_out import GoingOut
from games.okey import solver
from games.okey.layout import threshold_for, wild_gosterge
from games.okey.melds import MeldKind, Place, with_tile
from games.okey.moves import Discard, DropOnPair, DropOnSeries, Move, OpenSeries, Reveal
from games.okey.play import decide, evolve_all
from games.okey.refusal import RefusedError
from games.okey.score import Outcome
from games.okey.seats import SEATS, put
from games.okey.state import Opening, Round
from games.okey.tiles import Tile, Tiles, in_order, without
from games.okey.view import SeatView

_WIN_LINES = ("win", "colour_win", "opponent_win")


class Win(NamedTuple):
    discard: Tile
    moves: tuple[Move, ...]  # the last is the discard, or the reveal
    worth: int


def _worth_of(outcome: Outcome) -> int:
    """What the way of winning scores, whoever gains or loses it."""
    return sum(abs(line.points) for line in outcome.lines if line.reason in _WIN_LINES)


def wins(view: SeatView) -> list[Win]:
    """For a seat that has taken its tile: one for each discard, those that score most first."""
    found: dict[Tile, Win] = {}
    for win in sorted(_each_win(view), key=lambda win: (-win.worth, len(win.moves))):
        found.setdefault(win.discard, win)
    return list(found.values())


def can_win(view: SeatView) -> bool:
    return any(_each_win(view))


def _each_win(view: SeatView) -> Iterator[Win]:
    seat, rack, okey = view.seat, in_order(view.rack), view.okey
    racks = tuple(rack if each == seat else () for each in SEATS)
    round_ = Round(view.rules, view.gosterge, racks, (), view.variant, seat, seat, view.totals, 0)
    if view.rules.is_yuzbir:
        proposals = _ways_out(round_)
    else:
        ready = (t for t, needs in solver.needs_after_discards(rack, okey).items() if not needs)
        proposals = ((tile, [Reveal(tile, without(rack, tile))]) for tile in ready)
    for discard, moves in proposals:
        with suppress(RefusedError):
            outcome = _after(round_, moves).outcome
            if outcome and outcome.winner == seat:
                yield Win(discard, tuple(moves), _worth_of(outcome))


def _after(round_: Round, moves: Sequence[Move]) -> Round:
    for move in moves:
        round_ = evolve_all(round_, decide(round_, round_.turn, move))
    return round_


def _ways_out(round_: Round) -> Iterator[tuple[Tile, list[Move]]]:
    seat, state = round_.turn, round_.yuzbir
    if opening := state.layout.openings[seat]:
        kinds = [opening.with_pairs]
    else:
        yield from _in_one_move(round_.racks[seat], round_.okey)
        # Pairs leave two of 22 tiles, so with nothing on the table there is no other way.
        kinds = [kind for kind in (True, False) if state.layout.tiles and _opens(round_, kind)]
    for with_pairs in kinds:
        openings = put(state.layout.openings, seat, Opening(with_pairs, 0))
        layout = replace(state.layout, openings=openings)
        for swaps, swapped in _swaps(replace(round_, variant=replace(state, layout=layout))):
            search, rack = GoingOut(round_, swapped), swapped.racks[seat]
            for discard in dict.fromkeys(rack):
                if plan := search.laying(without(rack, discard)):
                    yield discard, [*plan.opening, *swaps, *plan.others, Discard(discard)]


def _in_one_move(rack: Tiles, okey: Tile) -> Iterator[tuple[Tile, list[Move]]]:
    """Laying all but one tile opens whatever their value."""
    spare = solver.best_series(rack, okey, most_tiles=True).spare
    for discard in dict.fromkeys((*spare, *rack)) if len(spare) <= 1 else ():
        series = solver.best_series(without(rack, discard), okey, most_tiles=True)
        if not series.spare:
            yield discard, [OpenSeries(series.groups), Discard(discard)]


def _opens(round_: Round, with_pairs: bool) -> bool:
    value = solver.pair_count if with_pairs else solver.series_value
    needed = threshold_for(round_.yuzbir, round_.rules, round_.turn, with_pairs=with_pairs)
    wild = with_pairs and wild_gosterge(round_.yuzbir, round_.turn, round_.gosterge)
    return value(round_.racks[round_.turn], round_.okey) + bool(wild) >= needed


def _swaps(round_: Round, made: tuple[Move, ...] = ()) -> Iterator[tuple[tuple[Move, ...], Round]]:
    """Each way to win none, some or all of the table's okeys, and the round after it."""
    yield made, round_
    layout, okey = round_.yuzbir.layout, round_.okey
    plain = [tile for tile in dict.fromkeys(round_.racks[round_.turn]) if tile is not okey]
    for group, meld in (*enumerate(layout.series), *enumerate(layout.pairs)):
        # A set of three gives up its okey only once it has a fourth tile.
        is_short = meld.kind is MeldKind.SET and len(meld.tiles) == 3
        place = Place.RIGHT if is_short else Place.REPLACE
        for tile in plain if okey in meld.tiles else ():
            if with_tile(meld, tile, place, okey):
                is_pair = meld.kind is MeldKind.PAIR
                move = DropOnPair(tile, group) if is_pair else DropOnSeries(tile, group, place)
                with suppress(RefusedError):
                    yield from _swaps(_after(round_, [move]), (*made, move))
