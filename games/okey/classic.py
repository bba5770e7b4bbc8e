"""Classic Okey: the calls and the reveal."""

from collections import Counter

from msgspec.structs import replace

from games.okey import classic_scoring
from games.okey.events import (
    Counted,
    EightTashesClaimed,
    GostergeShown,
    OkeySeen,
    Revealed,
    RoundEvent,
    Took,
    TurnStarted,
)
from games.okey.moves import ClaimEightTashes, Move, Reveal, SawOkey, ShowGosterge
from games.okey.refusal import Refusal, RefusedError
from games.okey.score import Line, Outcome
from games.okey.seats import Seat, previous_seat, put
from games.okey.solver import winning_melds, winning_pairs
from games.okey.state import ClassicState, Round, YuzbirState
from games.okey.tiles import COLOURS, NUMBERS, Tile, Tiles, face_of, holds, in_order, tile_of

ACE_HIGH = True


def decide(round_: Round, seat: Seat, move: Move) -> list[RoundEvent]:
    match move:
        case Reveal(discard, hand):
            return _reveal(round_, seat, discard, hand)
        case ShowGosterge():
            return _show_gosterge(round_, seat, Refusal.NO_GOSTERGE)
        case SawOkey() if may_call_okey(round_, seat):
            return [OkeySeen(seat)]
        case SawOkey():
            return _show_gosterge(round_, seat, Refusal.NOTHING_TO_SEE)
        case ClaimEightTashes():
            number = eight_tashes_in(round_.racks[seat], round_.okey)
            if number is None or seat in round_.classic.eight_tashes:
                raise RefusedError(Refusal.NO_8_TASHES)
            return [EightTashesClaimed(seat, number)]
    raise RefusedError(Refusal.WRONG_VARIANT)


def evolve(round_: Round, event: RoundEvent) -> Round:
    state = round_.classic
    match event:
        case Took(seat) if not state.has_taken[seat]:
            state = replace(state, has_taken=put(state.has_taken, seat, True))
        case TurnStarted() if state.okey_blocked:
            state = replace(state, okey_blocked=False)
        case GostergeShown(seat):
            state = replace(state, gosterge_shown=seat)
        case OkeySeen():
            state = replace(state, okey_blocked=True)
        case EightTashesClaimed(seat):
            state = replace(state, eight_tashes=(*state.eight_tashes, seat))
        case Revealed(seat, discard, groups):
            round_ = round_.after_throwing(seat, discard)
            state = replace(state, winning_groups=groups)
        case _:
            return round_
    return replace(round_, variant=state)


def check_left_take(round_: Round) -> None:
    if round_.classic.okey_blocked:
        raise RefusedError(Refusal.OKEY_IS_BLOCKED)


def owes_a_tile(round_: Round) -> bool:
    return False


def discard_penalty(round_: Round, tile: Tile) -> Line | None:
    return None


def turn_lines(round_: Round) -> list[Line]:
    return []


def outcome_of_discard(round_: Round, tile: Tile, fines: list[Line]) -> Outcome | None:
    return None if round_.stock else classic_scoring.count_stock_out(round_)


def may_call_okey(round_: Round, seat: Seat) -> bool:
    """Neither the thrower nor the player about to take it has reason to call an okey."""
    involved = seat in (previous_seat(round_.turn), round_.turn)
    return round_.okey_is_waiting and not round_.classic.okey_blocked and not involved


def may_show_gosterge(
    state: ClassicState | YuzbirState, seat: Seat, rack: Tiles, gosterge: Tile
) -> bool:
    return gosterge in rack and state.gosterge_shown is None and not state.has_taken[seat]


def eight_tashes_in(rack: Tiles, okey: Tile) -> int | None:
    copies = Counter(face_of(tile, okey) for tile in rack)
    complete = (n for n in NUMBERS if all(copies[tile_of(c, n)] >= 2 for c in COLOURS))
    return next(complete, None)


def _show_gosterge(round_: Round, seat: Seat, otherwise: Refusal) -> list[RoundEvent]:
    if not may_show_gosterge(round_.classic, seat, round_.racks[seat], round_.gosterge):
        raise RefusedError(otherwise)
    shown = GostergeShown(seat)
    outcome = classic_scoring.count_gosterge_finish(evolve(round_, shown), seat)
    return [shown, Counted(outcome)] if outcome else [shown]


def _reveal(round_: Round, seat: Seat, discard: Tile, hand: Tiles) -> list[RoundEvent]:
    rack = round_.racks[seat]
    if not holds(rack, (discard, *hand)):
        raise RefusedError(Refusal.NO_SUCH_TILE)
    if len(hand) != len(rack) - 1:
        raise RefusedError(Refusal.WRONG_REVEAL)
    # Pairs never score less than the same tiles read as runs and sets.
    pairs = winning_pairs(in_order(hand), round_.okey)
    groups = pairs or winning_melds(in_order(hand), round_.okey)
    if not groups:
        raise RefusedError(Refusal.WRONG_REVEAL)
    outcome = classic_scoring.count_win(round_, seat, discard, hand, with_pairs=bool(pairs))
    return [Revealed(seat, discard, groups), Counted(outcome)]
