"""Applying an event to what is particular to 101.

What only a switch needs is noted only where that switch is on, so that a stored round replays to
the state of its checkpoint.
"""

from collections.abc import Iterable

from msgspec.structs import replace

from games.okey.events import (
    Collected,
    Dropped,
    GostergeShown,
    Opened,
    PairsDeclared,
    Penalised,
    Returned,
    RoundEvent,
    Took,
    TurnStarted,
)
from games.okey.melds import Meld, MeldKind, Place
from games.okey.seats import Seat, previous_seat, put
from games.okey.state import Layout, Phase, Round, YuzbirState
from games.okey.tiles import Tile, face_of, without


def evolve(round_: Round, event: RoundEvent) -> Round:
    state = round_.yuzbir
    match event:
        case TurnStarted():
            state = state.for_next_turn()
        case Took(seat, tile, from_left):
            if from_left:
                state = replace(state, left_tile=tile, owed=seat not in state.declared)
            if round_.rules.gosterge_pair:
                state = replace(state, has_taken=put(state.has_taken, seat, True))
        case Opened():
            return _after_opening(round_, event)
        case Dropped():
            return _after_drop(round_, event)
        case Collected():
            return _after_collecting(round_, event)
        case Returned(seat, tile):
            return _after_returning(round_, seat, tile)
        case PairsDeclared(seat):
            state = replace(state, declared=(*state.declared, seat), owed=False)
        case GostergeShown(seat):
            state = replace(state, gosterge_shown=seat)
        case Penalised(line) if line.reason == "wrong_opening":
            state = replace(state, opened_wrongly=True)
    return round_ if state is round_.variant else replace(round_, variant=state)


def _after_opening(round_: Round, event: Opened) -> Round:
    layout = round_.yuzbir.layout
    if event.with_pairs:
        layout = replace(layout, pairs=layout.pairs + event.melds)
    else:
        layout = replace(layout, series=layout.series + event.melds)
    if event.opening:
        layout = replace(layout, openings=put(layout.openings, event.seat, event.opening))
    laid = (each for meld in event.melds for each in zip(meld.tiles, meld.faces, strict=True))
    return _after_laying(round_, replace(round_.yuzbir, layout=layout), laid)


def _after_drop(round_: Round, event: Dropped) -> Round:
    state, layout = round_.yuzbir, round_.yuzbir.layout
    if event.meld.kind is MeldKind.PAIR:
        layout = replace(layout, pairs=put(layout.pairs, event.group, event.meld))
    else:
        layout = replace(layout, series=put(layout.series, event.group, event.meld))
    state = replace(state, layout=layout)
    if event.place is Place.REPLACE:
        return _after_swap(round_, state, event)
    face = event.meld.faces[0 if event.place is Place.LEFT else -1]
    state = replace(state, laid_off_on=(*state.laid_off_on, event.group))
    if round_.rules.lay_off_limit:
        state = replace(state, laid_off_at=(*state.laid_off_at, (event.group, event.place)))
    if round_.rules.okey_taken_penalty and event.tile is round_.okey:
        okeys = (*layout.okeys_laid_off, (event.group, face, event.seat))
        state = replace(state, layout=replace(layout, okeys_laid_off=okeys))
    return _after_laying(round_, state, [(event.tile, face)])


def _after_swap(round_: Round, state: YuzbirState, event: Dropped) -> Round:
    face, rules = face_of(event.tile, round_.okey), round_.rules
    loser = _who_put_okey(state.layout, event.meld, event.group, face)
    if rules.okey_taken_penalty and loser not in rules.side_of(event.seat):
        state = replace(state, okeys_taken_from=(*state.okeys_taken_from, loser))
    round_ = _after_laying(round_, state, [(event.tile, face)])
    rack = (*round_.racks[event.seat], round_.okey)
    return replace(round_, racks=put(round_.racks, event.seat, rack))


def _who_put_okey(layout: Layout, meld: Meld, group: int, face: Tile) -> Seat:
    laid_off = () if meld.kind is MeldKind.PAIR else layout.okeys_laid_off
    return next((seat for at, stands, seat in laid_off if (at, stands) == (group, face)), meld.seat)


def _after_laying(round_: Round, state: YuzbirState, laid: Iterable[tuple[Tile, Tile]]) -> Round:
    """`laid` has each tile with the face that it stands for."""
    rack = round_.racks[round_.turn]
    for tile, face in laid:
        rack = without(rack, tile)
        if tile is state.left_tile:
            state = replace(state, owed=False)
            if tile is round_.okey and round_.rules.feeding_penalty:
                state = replace(state, left_okey_face=state.left_okey_face or face)
    return replace(round_, variant=state, racks=put(round_.racks, round_.turn, rack))


def _after_collecting(round_: Round, event: Collected) -> Round:
    state, seat = round_.yuzbir, event.seat
    state = replace(
        state,
        layout=state.turn_start,
        owed=state.left_tile is not None and seat not in state.declared,
        collects=state.collects + 1,
        laid_off_on=(),
        laid_off_at=(),
        okeys_taken_from=(),
        left_okey_face=None,
    )
    rack = without(round_.racks[seat] + event.tiles, *event.okeys)
    return replace(round_, variant=state, racks=put(round_.racks, seat, rack))


def _after_returning(round_: Round, seat: Seat, tile: Tile) -> Round:
    left = previous_seat(seat)
    return replace(
        round_,
        variant=replace(round_.yuzbir, left_tile=None, owed=False, must_draw=True),
        racks=put(round_.racks, seat, without(round_.racks[seat], tile)),
        piles=put(round_.piles, left, (tile, *round_.piles[left])),
        picked=put(round_.picked, seat, round_.picked[seat][1:]),
        phase=Phase.TAKE,
        taken=None,
    )
