"""A round: `decide` turns a move into events or refuses it, and `evolve` applies an event."""

from collections.abc import Iterable
from functools import reduce
from typing import Protocol

from msgspec.structs import replace

from games.okey import classic, yuzbir
from games.okey.events import (
    Counted,
    Discarded,
    Penalised,
    RoundEvent,
    Took,
    TurnStarted,
)
from games.okey.moves import (
    Call,
    DeclarePairs,
    Discard,
    LeaveTaken,
    Move,
    ShowGosterge,
    Take,
    YuzbirMove,
)
from games.okey.refusal import Refusal, RefusedError
from games.okey.rules import Rules
from games.okey.score import Line, Outcome
from games.okey.seats import Seat, next_seat, previous_seat, put
from games.okey.solver import by_usefulness
from games.okey.state import Phase, Round, YuzbirState
from games.okey.tiles import Tile


class Variant(Protocol):
    """What classic and 101 each add to the turn that they share."""

    ACE_HIGH: bool

    def decide(self, round_: Round, seat: Seat, move: Move) -> list[RoundEvent]: ...
    def evolve(self, round_: Round, event: RoundEvent) -> Round: ...
    def check_left_take(self, round_: Round) -> None: ...
    def owes_a_tile(self, round_: Round) -> bool: ...
    def discard_penalty(self, round_: Round, tile: Tile) -> Line | None: ...
    def turn_lines(self, round_: Round) -> list[Line]: ...
    def outcome_of_discard(self, round_: Round, tile: Tile, fines: list[Line]) -> Outcome | None:
        """The count, if this discard ends the round."""


def variant_of(round_: Round) -> Variant:
    if isinstance(round_.variant, YuzbirState):
        return yuzbir
    return classic


def check_exists(rules: Rules, move: Move) -> None:
    """Refuses a move that this table never allows."""
    if isinstance(move, (Take, Discard)) or (rules.gosterge_pair and move == ShowGosterge()):
        return
    if isinstance(move, DeclarePairs) and not rules.declared_pairs:
        raise RefusedError(Refusal.NOT_ALLOWED)
    if isinstance(move, YuzbirMove) != rules.is_yuzbir:
        raise RefusedError(Refusal.WRONG_VARIANT)


def decide(round_: Round, seat: Seat, move: Move) -> list[RoundEvent]:
    variant = variant_of(round_)
    check_exists(round_.rules, move)
    _check_turn(round_, seat, move)
    match move:
        case Take(from_left=False):
            return [Took(seat, round_.stock[0], from_left=False)]
        case Take():
            variant.check_left_take(round_)
            return [Took(seat, round_.piles[previous_seat(seat)][0], from_left=True)]
        case Discard(tile):
            return _discard(round_, tile, timed_out=False)
        case _:
            return variant.decide(round_, seat, move)


def time_out(round_: Round) -> list[RoundEvent]:
    """The rest of the turn, played for a seat whose time has run out."""
    seat, variant = round_.turn, variant_of(round_)
    events = decide(round_, seat, LeaveTaken()) if variant.owes_a_tile(round_) else []
    if evolve_all(round_, events).phase is Phase.TAKE:
        events.append(Took(seat, round_.stock[0], from_left=False))
    round_ = evolve_all(round_, events)
    return events + _discard(round_, _forced_discard(round_), timed_out=True)


def evolve(round_: Round, event: RoundEvent) -> Round:
    match event:
        case Took(seat, tile, from_left):
            racks = put(round_.racks, seat, (*round_.racks[seat], tile))
            round_ = replace(round_, racks=racks, taken=tile, phase=Phase.DISCARD)
            if from_left:
                left = previous_seat(seat)
                piles = put(round_.piles, left, round_.piles[left][1:])
                picked = put(round_.picked, seat, (tile, *round_.picked[seat]))
                round_ = replace(round_, piles=piles, picked=picked)
            else:
                round_ = replace(round_, stock=round_.stock[1:])
        case Discarded(seat, tile):
            round_ = round_.after_throwing(seat, tile)
        case TurnStarted(seat, must_take):
            phase = Phase.TAKE if must_take else Phase.DISCARD
            round_ = replace(round_, turn=seat, phase=phase, taken=None)
        case Penalised(line):
            round_ = replace(round_, penalties=(*round_.penalties, line))
        case Counted(outcome):
            round_ = replace(round_, outcome=outcome, phase=Phase.OVER)
    return variant_of(round_).evolve(round_, event)


def evolve_all(round_: Round, events: Iterable[RoundEvent]) -> Round:
    return reduce(evolve, events, round_)


def _check_turn(round_: Round, seat: Seat, move: Move) -> None:
    over = round_.phase is Phase.OVER
    if isinstance(move, Call):
        if over:
            raise RefusedError(Refusal.WRONG_PHASE)
    elif over or seat != round_.turn:
        raise RefusedError(Refusal.NOT_YOUR_TURN)
    elif isinstance(move, DeclarePairs):
        return
    elif isinstance(move, Take) != (round_.phase is Phase.TAKE):
        raise RefusedError(Refusal.WRONG_PHASE)


def _discard(round_: Round, tile: Tile, *, timed_out: bool) -> list[RoundEvent]:
    seat, variant = round_.turn, variant_of(round_)
    if tile not in round_.racks[seat]:
        raise RefusedError(Refusal.NO_SUCH_TILE)
    if variant.owes_a_tile(round_):
        raise RefusedError(Refusal.MUST_USE_TAKEN_TILE)
    fines = variant.turn_lines(round_)
    if fine := variant.discard_penalty(round_, tile):
        fines.append(fine)
    events: list[RoundEvent] = [Discarded(seat, tile, timed_out), *map(Penalised, fines)]
    outcome = variant.outcome_of_discard(round_, tile, fines)
    events.append(Counted(outcome) if outcome else TurnStarted(next_seat(seat)))
    return events


def _forced_discard(round_: Round) -> Tile:
    rack, variant = round_.racks[round_.turn], variant_of(round_)

    def is_safe(tile: Tile) -> bool:
        return tile is not round_.okey and not variant.discard_penalty(round_, tile)

    if round_.taken and round_.taken in rack and is_safe(round_.taken):
        return round_.taken
    candidates = by_usefulness(rack, round_.okey, ace_high=variant.ACE_HIGH)
    return next(filter(is_safe, candidates), candidates[0])
