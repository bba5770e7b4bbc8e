"""What the discard that ends a 101 turn costs, and whether it ends the round."""

from games.okey import yuzbir_scoring as scoring
from games.okey.layout import is_islek
from games.okey.score import Ending, Line, Outcome
from games.okey.seats import SEATS, Seat, previous_seat
from games.okey.state import Round
from games.okey.tiles import Tile, face_of
from games.okey.yuzbir_scoring import PENALTY, Finish, Hand


def turn_lines(round_: Round) -> list[Line]:
    """What the turn's plays score, now that they can no longer be taken back."""
    seat, rules, state = round_.turn, round_.rules, round_.yuzbir
    lines = [Line(loser, "okey_taken", PENALTY) for loser in state.okeys_taken_from]
    opening = state.layout.openings[seat]
    if opening is None or state.turn_start.openings[seat]:
        return lines
    if rules.opening_bonus and scoring.earns_bonus(opening.value, with_pairs=opening.with_pairs):
        lines.append(Line(seat, "opening_bonus", scoring.BONUS))
    if rules.feeding_penalty and state.left_tile:
        face = state.left_okey_face or face_of(state.left_tile, round_.okey)
        points = scoring.feeding_points(face.number, with_pairs=opening.with_pairs)
        lines.append(Line(previous_seat(seat), "fed_opening", points))
    return lines


def discard_penalty(round_: Round, tile: Tile) -> Line | None:
    seat = round_.turn
    if len(round_.racks[seat]) == 1:
        return None
    if tile is round_.okey:
        return Line(seat, "okey_discarded", PENALTY)
    if round_.rules.islek_penalty and is_islek(round_.yuzbir.layout, tile, round_.okey):
        return Line(seat, "islek_discarded", PENALTY)
    return None


def outcome_of_discard(round_: Round, tile: Tile, fines: list[Line]) -> Outcome | None:
    seat, state = round_.turn, round_.yuzbir
    wins = len(round_.racks[seat]) == 1
    if not wins and all(opening and opening.with_pairs for opening in state.layout.openings):
        return Outcome(Ending.FOUR_PAIRS)
    if round_.stock and not wins:
        return None
    after = round_.after_throwing(seat, tile)
    hands = [_hand_of(after, each) for each in SEATS]
    finish = Finish(seat, tile is round_.okey, not any(state.turn_start.openings)) if wins else None
    lines = (*scoring.count_hands(round_.rules, hands, finish), *round_.penalties, *fines)
    if finish is None:
        return Outcome(Ending.STOCK_OUT, lines)
    return Outcome(Ending.WIN, lines, seat, finish.with_okey, hands[seat].with_pairs)


def _hand_of(round_: Round, seat: Seat) -> Hand:
    opening, rack, okey = round_.yuzbir.layout.openings[seat], round_.racks[seat], round_.okey
    return Hand(
        opened=opening is not None,
        with_pairs=bool(opening and opening.with_pairs),
        points=sum(face_of(tile, okey).number for tile in rack if tile is not okey),
        okeys=rack.count(okey),
        declared_pairs=seat in round_.yuzbir.declared,
    )
