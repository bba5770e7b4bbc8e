"""101 Okey: opening, laying off, and taking either back."""

from collections import Counter

from msgspec.structs import replace

from games.okey.events import (
    Collected,
    Dropped,
    Opened,
    Penalised,
    Returned,
    RoundEvent,
    Took,
    TurnStarted,
)
from games.okey.layout import can_collect, full_melds, may_lay, threshold_for
from games.okey.melds import Meld, MeldKind, Place, read_pair, read_series, with_tile
from games.okey.moves import (
    CollectOpen,
    DropOnPair,
    DropOnSeries,
    LeaveTaken,
    Move,
    OpenPairs,
    OpenSeries,
)
from games.okey.notation import write_tiles
from games.okey.refusal import Refusal, RefusedError
from games.okey.score import Line
from games.okey.seats import Seat, previous_seat, put
from games.okey.state import Layout, Opening, Phase, Round, YuzbirState
from games.okey.tiles import Tile, Tiles, holds, in_order, without
from games.okey.yuzbir_scoring import PENALTY
from games.okey.yuzbir_scoring import discard_penalty as discard_penalty
from games.okey.yuzbir_scoring import outcome_of_discard as outcome_of_discard

ACE_HIGH = False


def decide(round_: Round, seat: Seat, move: Move) -> list[RoundEvent]:
    state = round_.yuzbir
    match move:
        case OpenSeries(groups) | OpenPairs(groups):
            return [_open(round_, seat, groups, with_pairs=isinstance(move, OpenPairs))]
        case DropOnSeries(tile, group, place):
            return [_drop(round_, seat, tile, state.layout.series, group, place)]
        case DropOnPair(tile, group):
            return [_drop(round_, seat, tile, state.layout.pairs, group, Place.REPLACE)]
        case CollectOpen() if can_collect(state):
            return [_collected(state, seat), *_strict_fine(round_, seat, "collected")]
        case LeaveTaken() if state.left_tile:
            undone = [_collected(state, seat)] if state.layout != state.turn_start else []
            fine = _strict_fine(round_, seat, "left_taken")
            return [*undone, Returned(seat, state.left_tile), *fine]
    raise RefusedError(Refusal.NOTHING_TO_UNDO)


def evolve(round_: Round, event: RoundEvent) -> Round:
    state = round_.yuzbir
    match event:
        case TurnStarted():
            return replace(round_, variant=YuzbirState(state.layout, state.threshold, state.layout))
        case Took(tile=tile, from_left=True):
            return replace(round_, variant=replace(state, left_tile=tile, owed=True))
        case Opened():
            return _after_opening(round_, event)
        case Dropped():
            return _after_drop(round_, event)
        case Collected(seat, tiles, okeys):
            state = replace(
                state,
                layout=state.turn_start,
                owed=state.left_tile is not None,
                collects=state.collects + 1,
                laid_off_on=(),
            )
            rack = without(round_.racks[seat] + tiles, *okeys)
            return replace(round_, variant=state, racks=put(round_.racks, seat, rack))
        case Returned(seat, tile):
            left = previous_seat(seat)
            return replace(
                round_,
                variant=replace(state, left_tile=None, owed=False, must_draw=True),
                racks=put(round_.racks, seat, without(round_.racks[seat], tile)),
                piles=put(round_.piles, left, (tile, *round_.piles[left])),
                picked=put(round_.picked, seat, round_.picked[seat][1:]),
                phase=Phase.TAKE,
                taken=None,
            )
    return round_


def check_left_take(round_: Round) -> None:
    if round_.yuzbir.must_draw:
        raise RefusedError(Refusal.MUST_DRAW_FROM_STOCK)


def owes_a_tile(round_: Round) -> bool:
    return round_.yuzbir.owed


def _open(round_: Round, seat: Seat, groups: tuple[Tiles, ...], *, with_pairs: bool) -> Opened:
    rack, state = round_.racks[seat], round_.yuzbir
    tiles = [tile for group in groups for tile in group]
    if not holds(rack, tiles):
        raise RefusedError(Refusal.NO_SUCH_TILE)
    melds = []
    for group in groups or ((),):
        meld = (read_pair if with_pairs else read_series)(group, round_.okey, seat)
        if meld is None:
            raise RefusedError(Refusal.INVALID_GROUP, group=write_tiles(group))
        melds.append(meld)
    if len(tiles) == len(rack):
        raise RefusedError(Refusal.MUST_KEEP_A_TILE)
    if not may_lay(state.layout, seat, with_pairs=with_pairs):
        raise RefusedError(Refusal.WRONG_OPENING)
    if state.layout.openings[seat]:
        return Opened(seat, with_pairs, tuple(melds), None)
    value = len(melds) if with_pairs else sum(meld.value for meld in melds)
    needed = threshold_for(state, round_.rules, seat, with_pairs=with_pairs)
    if value < needed and len(tiles) < len(rack) - 1:
        raise RefusedError(Refusal.BELOW_THRESHOLD, total=value, needed=needed)
    return Opened(seat, with_pairs, tuple(melds), Opening(with_pairs, value))


def _drop(
    round_: Round, seat: Seat, tile: Tile, melds: tuple[Meld, ...], group: int, place: Place
) -> Dropped:
    rack, state = round_.racks[seat], round_.yuzbir
    if tile not in rack:
        raise RefusedError(Refusal.NO_SUCH_TILE)
    if not state.layout.openings[seat]:
        raise RefusedError(Refusal.NOT_OPENED)
    meld = with_tile(melds[group], tile, place, round_.okey) if 0 <= group < len(melds) else None
    if meld is None:
        raise RefusedError(Refusal.DOES_NOT_FIT)
    if place is not Place.REPLACE:
        if group in full_melds(state, seat):
            raise RefusedError(Refusal.DROP_LIMIT)
        if len(rack) == 1:
            raise RefusedError(Refusal.MUST_KEEP_A_TILE)
    return Dropped(seat, tile, group, place, meld)


def _collected(state: YuzbirState, seat: Seat) -> Collected:
    now, before = Counter(state.layout.tiles), Counter(state.turn_start.tiles)
    return Collected(seat, in_order((now - before).elements()), tuple((before - now).elements()))


def _strict_fine(round_: Round, seat: Seat, reason: str) -> list[RoundEvent]:
    return [Penalised(Line(seat, reason, PENALTY))] if round_.rules.strict else []


def _after_opening(round_: Round, event: Opened) -> Round:
    layout = round_.yuzbir.layout
    if event.with_pairs:
        layout = replace(layout, pairs=layout.pairs + event.melds)
    else:
        layout = replace(layout, series=layout.series + event.melds)
    if event.opening:
        layout = replace(layout, openings=put(layout.openings, event.seat, event.opening))
    laid = tuple(tile for meld in event.melds for tile in meld.tiles)
    return _after_laying(round_, round_.yuzbir, layout, laid, gained=())


def _after_drop(round_: Round, event: Dropped) -> Round:
    state, layout = round_.yuzbir, round_.yuzbir.layout
    if event.meld.kind is MeldKind.PAIR:
        layout = replace(layout, pairs=put(layout.pairs, event.group, event.meld))
    else:
        layout = replace(layout, series=put(layout.series, event.group, event.meld))
    if event.place is Place.REPLACE:
        return _after_laying(round_, state, layout, (event.tile,), gained=(round_.okey,))
    state = replace(state, laid_off_on=(*state.laid_off_on, event.group))
    return _after_laying(round_, state, layout, (event.tile,), gained=())


def _after_laying(
    round_: Round, state: YuzbirState, layout: Layout, laid: Tiles, gained: Tiles
) -> Round:
    state = replace(state, layout=layout, owed=state.owed and state.left_tile not in laid)
    rack = without(round_.racks[round_.turn], *laid) + gained
    return replace(round_, variant=state, racks=put(round_.racks, round_.turn, rack))
