"""Penalties and the count of a 101 round."""

from games.okey.layout import is_islek
from games.okey.score import Ending, Factor, Line, Outcome, doubled_for
from games.okey.seats import SEATS, Seat
from games.okey.state import Round
from games.okey.tiles import Tile, face_of

PENALTY = 101
WIN = -101
NOT_OPENED = 202


def discard_penalty(round_: Round, tile: Tile) -> Line | None:
    seat = round_.turn
    if len(round_.racks[seat]) == 1:
        return None
    if tile is round_.okey:
        return Line(seat, "okey_discarded", PENALTY)
    if round_.rules.islek_penalty and is_islek(round_.yuzbir.layout, tile, round_.okey):
        return Line(seat, "islek_discarded", PENALTY)
    return None


def outcome_of_discard(round_: Round, tile: Tile, fine: Line | None) -> Outcome | None:
    if len(round_.racks[round_.turn]) == 1:
        return _count_win(round_, tile)
    if all(opening and opening.with_pairs for opening in round_.yuzbir.layout.openings):
        return Outcome(Ending.FOUR_PAIRS)
    if round_.stock:
        return None
    after = round_.after_throwing(round_.turn, tile)
    racks = (line for seat in SEATS for line in _rack_lines(after, seat, ()))
    return Outcome(Ending.STOCK_OUT, (*racks, *round_.penalties, *([fine] if fine else [])))


def _count_win(round_: Round, discard: Tile) -> Outcome:
    winner, state = round_.turn, round_.yuzbir
    opening = state.layout.openings[winner]
    with_okey, with_pairs = discard is round_.okey, bool(opening and opening.with_pairs)
    elden = not any(state.turn_start.openings)
    finish = doubled_for(okey_finish=with_okey, pairs_finish=with_pairs, elden=elden)
    lines = [Line(winner, "win", WIN, finish)]
    lines += [Line(seat, "partner_won", 0) for seat in round_.rules.side_of(winner)[1:]]
    for seat in round_.rules.opponents_of(winner):
        lines += _rack_lines(round_, seat, finish)
    return Outcome(Ending.WIN, (*lines, *round_.penalties), winner, with_okey, with_pairs)


def _rack_lines(round_: Round, seat: Seat, finish: tuple[Factor, ...]) -> list[Line]:
    opening, rack, okey = round_.yuzbir.layout.openings[seat], round_.racks[seat], round_.okey
    if opening is None:
        return [Line(seat, "not_opened", NOT_OPENED, finish)]
    left = sum(face_of(tile, okey).number for tile in rack if tile is not okey)
    factors = doubled_for(opened_pairs=opening.with_pairs) + finish
    return [
        Line(seat, "rack", left, factors),
        *[Line(seat, "held_okey", PENALTY)] * rack.count(okey),
    ]
