"""101 Okey: opening, laying off, and taking either back."""

from collections import Counter

from games.okey.classic import may_show_gosterge
from games.okey.events import (
    Collected,
    Dropped,
    GostergeShown,
    Opened,
    PairsDeclared,
    Penalised,
    Returned,
    RoundEvent,
)
from games.okey.layout import (
    can_collect,
    end_room,
    full_melds,
    may_open,
    threshold_for,
    wild_gosterge,
)
from games.okey.melds import Meld, Place, read_pair, read_series, with_tile
from games.okey.moves import (
    CollectOpen,
    DeclarePairs,
    DropOnPair,
    DropOnSeries,
    LeaveTaken,
    Move,
    OpenPairs,
    OpenSeries,
    ShowGosterge,
)
from games.okey.notation import write_tiles
from games.okey.refusal import Refusal, RefusedError
from games.okey.score import Line
from games.okey.seats import Seat
from games.okey.state import Opening, Round, YuzbirState
from games.okey.tiles import Tile, Tiles, holds, in_order
from games.okey.translatable import N_
from games.okey.yuzbir_discard import discard_penalty as discard_penalty
from games.okey.yuzbir_discard import outcome_of_discard as outcome_of_discard
from games.okey.yuzbir_discard import turn_lines as turn_lines
from games.okey.yuzbir_evolve import evolve as evolve
from games.okey.yuzbir_scoring import PENALTY

ACE_HIGH = False
_FINED_OPENINGS = (Refusal.INVALID_GROUP, Refusal.BELOW_THRESHOLD)


def decide(round_: Round, seat: Seat, move: Move) -> list[RoundEvent]:
    state = round_.yuzbir
    match move:
        case OpenSeries(groups) | OpenPairs(groups):
            return _open_or_pay(round_, seat, groups, with_pairs=isinstance(move, OpenPairs))
        case DeclarePairs():
            if seat in state.declared or state.layout.openings[seat]:
                sentence = N_("You can declare for pairs once, before you open.")
                raise RefusedError(Refusal.NOT_ALLOWED, sentence)
            return [PairsDeclared(seat)]
        case ShowGosterge():
            if not may_show_gosterge(state, seat, round_.racks[seat], round_.gosterge):
                raise RefusedError(Refusal.NO_GOSTERGE)
            return [GostergeShown(seat)]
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


def check_left_take(round_: Round) -> None:
    if round_.yuzbir.must_draw:
        raise RefusedError(Refusal.MUST_DRAW_FROM_STOCK)


def owes_a_tile(round_: Round) -> bool:
    return round_.yuzbir.owed


def _open_or_pay(
    round_: Round, seat: Seat, groups: tuple[Tiles, ...], *, with_pairs: bool
) -> list[RoundEvent]:
    state = round_.yuzbir
    try:
        return [_open(round_, seat, groups, with_pairs=with_pairs)]
    except RefusedError as refused:
        is_fined = round_.rules.wrong_opening_penalty and refused.reason in _FINED_OPENINGS
        if state.layout.openings[seat] or not is_fined:
            raise
    return [] if state.opened_wrongly else [Penalised(Line(seat, "wrong_opening", PENALTY))]


def _open(round_: Round, seat: Seat, groups: tuple[Tiles, ...], *, with_pairs: bool) -> Opened:
    rack, state = round_.racks[seat], round_.yuzbir
    tiles = [tile for group in groups for tile in group]
    if not holds(rack, tiles):
        raise RefusedError(Refusal.NO_SUCH_TILE)
    melds, okey, wild = [], round_.okey, wild_gosterge(state, seat, round_.gosterge)
    for group in groups or ((),):
        meld = read_pair(group, okey, seat, wild) if with_pairs else read_series(group, okey, seat)
        if meld is None:
            raise RefusedError(Refusal.INVALID_GROUP, group=write_tiles(group))
        melds.append(meld)
    if len(tiles) == len(rack):
        raise RefusedError(Refusal.MUST_KEEP_A_TILE)
    if not may_open(state, seat, with_pairs=with_pairs):
        sentence = N_("You declared for pairs, so you can lay only pairs.")
        raise RefusedError(Refusal.WRONG_OPENING, sentence if seat in state.declared else "")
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
        if end_room(state).get((group, place)) == 0:
            sentence = N_("At this table you may add two tiles to one end of a run in a turn.")
            raise RefusedError(Refusal.DROP_LIMIT, sentence)
        if len(rack) == 1:
            raise RefusedError(Refusal.MUST_KEEP_A_TILE)
    return Dropped(seat, tile, group, place, meld)


def _collected(state: YuzbirState, seat: Seat) -> Collected:
    now, before = Counter(state.layout.tiles), Counter(state.turn_start.tiles)
    return Collected(seat, in_order((now - before).elements()), tuple((before - now).elements()))


def _strict_fine(round_: Round, seat: Seat, reason: str) -> list[RoundEvent]:
    return [Penalised(Line(seat, reason, PENALTY))] if round_.rules.strict else []
