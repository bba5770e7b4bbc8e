"""A 101 turn between the take and the discard, one move at a time."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from games.bots import pairing
from games.bots.imagined import round_alone
from games.bots.laying import Laying, Room, best_laying
from games.bots.sight import left_tile
from games.okey import play, solver
from games.okey.layout import may_lay, threshold_for
from games.okey.melds import MeldKind, Place, read_series, with_tile
from games.okey.moves import DropOnPair, DropOnSeries, Move, OpenPairs, OpenSeries
from games.okey.seats import previous_seat, put
from games.okey.state import Phase, YuzbirState
from games.okey.tiles import Tile, Tiles, in_order, without
from games.okey.view import SeatView
from games.okey.yuzbir_scoring import BONUS_POINTS, PENALTY


class Manner(NamedTuple):
    """Which plays a bot is ready to make. By default it lays all that it can."""

    opens_series: bool = True
    opens_pairs: bool = True
    swaps: bool = True
    okey_worth: int = PENALTY  # the points saved by laying an okey; below 0 it is kept back
    saves_an_okey: bool = False  # even from a finish, to finish by discarding it later


class Rehearsal(NamedTuple):
    """The moves of a turn up to its discard, and the view after them."""

    moves: tuple[Move, ...]
    view: SeatView


def opens_of(view: SeatView) -> YuzbirState:
    assert isinstance(view.variant, YuzbirState)
    return view.variant


def is_open(view: SeatView) -> bool:
    return opens_of(view).layout.openings[view.seat] is not None


def threshold(view: SeatView, *, with_pairs: bool) -> int:
    return threshold_for(opens_of(view), view.rules, view.seat, with_pairs=with_pairs)


def next_play(view: SeatView, manner: Manner) -> Move | None:
    """The next move onto the table. Each takes a plain tile or an okey off the rack for good."""
    if not is_open(view):
        if pairing.must_open_pairs(view):
            return _pairs_opening(view)
        series = _series_opening(view, manner) if manner.opens_series else None
        return series or (_pairs_opening(view) if manner.opens_pairs else None)
    if manner.swaps and (swap := next(_swaps(view), None)):
        return swap
    layout, opening = opens_of(view).layout, opens_of(view).layout.openings[view.seat]
    room = Room(
        layout.series,
        may_lay(layout, view.seat, with_pairs=False),
        may_lay(layout, view.seat, with_pairs=True),
        opens_of(view).laid_off_on if opening and opening.with_pairs else None,
        opens_of(view).laid_off_at,
        pairing.wild_of(view),
    )
    laying = _lay(view, room, manner)
    if groups := _groups(laying, OpenSeries):
        return OpenSeries(groups)
    if groups := _groups(laying, OpenPairs):
        return OpenPairs(groups)
    return laying.plays[0] if laying.plays else None


def rehearse(view: SeatView, manner: Manner) -> Rehearsal:
    """Plays the turn through by the rules."""
    moves = []
    while move := next_play(view, manner):
        moves.append(move)
        round_ = round_alone(view)
        round_ = play.evolve_all(round_, play.decide(round_, view.seat, move))
        view = replace(
            view,
            rack=in_order(round_.racks[view.seat]),
            variant=round_.variant,
        )
    return Rehearsal(tuple(moves), view)


def with_left_tile(view: SeatView) -> SeatView:
    """The view as it would be after taking from the left."""
    tile = left_tile(view)
    state = replace(opens_of(view), left_tile=tile, owed=True)
    left = previous_seat(view.seat)
    rack, piles = in_order((*view.rack, tile)), put(view.piles, left, view.piles[left][1:])
    return replace(view, rack=rack, piles=piles, taken=tile, phase=Phase.DISCARD, variant=state)


def can_use_left(view: SeatView, manner: Manner) -> bool:
    if opens_of(view).must_draw:
        return False
    return not opens_of(rehearse(with_left_tile(view), manner).view).owed


def _owed(view: SeatView) -> Tile | None:
    return opens_of(view).left_tile if opens_of(view).owed else None


def _lay(view: SeatView, room: Room, manner: Manner) -> Laying:
    if manner.saves_an_okey and view.okey in view.rack:
        return best_laying(without(view.rack, view.okey), view.okey, room, owed=_owed(view))
    laying = best_laying(view.rack, view.okey, room, owed=_owed(view))
    # Otherwise no okey is kept back from a finish.
    if laying.left == 1 or view.okey not in view.rack or manner.okey_worth == PENALTY:
        return laying
    return best_laying(view.rack, view.okey, room, owed=_owed(view), okey_worth=manner.okey_worth)


def _groups(laying: Laying, kind: type[OpenSeries | OpenPairs]) -> tuple[Tiles, ...]:
    return tuple(each.groups[0] for each in laying.plays if isinstance(each, kind))


def _opens_with(view: SeatView, groups: tuple[Tiles, ...], value: int, *, with_pairs: bool) -> bool:
    all_but_one = sum(map(len, groups)) == len(view.rack) - 1
    return bool(groups) and (all_but_one or value >= threshold(view, with_pairs=with_pairs))


def _series_opening(view: SeatView, manner: Manner) -> OpenSeries | None:
    rack, okey, layout = view.rack, view.okey, opens_of(view).layout
    highest = solver.best_series(rack, okey, keep_one=True)
    if not _opens_with(view, highest.groups, highest.value, with_pairs=False):
        return None
    room = Room(layout.series, True, any(o and o.with_pairs for o in layout.openings), None)
    groups = _groups(_lay(view, room, manner), OpenSeries)
    value = sum(meld.value for group in groups if (meld := read_series(group, okey)))
    if _forgoes_bonus(view, highest, value):
        return OpenSeries(highest.groups)
    if _opens_with(view, groups, value, with_pairs=False):
        return OpenSeries(groups)
    if owed := _owed(view):
        paying = solver.best_series(rack, okey, keep_one=True, required=owed)
        if _opens_with(view, paying.groups, paying.value, with_pairs=False):
            return OpenSeries(paying.groups)
    return OpenSeries(highest.groups)


def _forgoes_bonus(view: SeatView, highest: solver.Series, value: int) -> bool:
    """Whether the highest opening earns the bonus, where one of this value would not."""
    owed = _owed(view)
    pays_debt = owed is None or any(owed in group for group in highest.groups)
    return view.rules.opening_bonus and pays_debt and value < BONUS_POINTS <= highest.value


def _pairs_opening(view: SeatView) -> OpenPairs | None:
    for required in dict.fromkeys((_owed(view), None)):
        pairs = pairing.best_pairs(view, required)
        if _opens_with(view, pairs, len(pairs), with_pairs=True):
            return OpenPairs(pairs)
    return None


def _swaps(view: SeatView) -> Iterator[Move]:
    layout, okey = opens_of(view).layout, view.okey
    for melds in (layout.series, layout.pairs):
        for group, meld in enumerate(melds):
            for tile in view.rack if okey in meld.tiles else ():
                if with_tile(meld, tile, Place.REPLACE, okey):
                    is_pair = meld.kind is MeldKind.PAIR
                    yield (
                        DropOnPair(tile, group)
                        if is_pair
                        else DropOnSeries(tile, group, Place.REPLACE)
                    )
