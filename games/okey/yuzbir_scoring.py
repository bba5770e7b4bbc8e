"""The points of a 101 round, from the few facts that a scorer at a real table would ask for."""

from collections.abc import Sequence

from msgspec import Struct

from games.okey.rules import Rules
from games.okey.score import Factor, Line, doubled_for
from games.okey.seats import SEATS, Seat

PENALTY = 101
WIN = -101
NOT_OPENED = 202
DECLARED_NOT_OPENED = 404
BONUS = -101
BONUS_POINTS, BONUS_PAIRS = 150, 7
FEEDING_SERIES, FEEDING_PAIRS = 10, 20  # times the tile's number

# No finish and no house rule multiplies these.
FLAT_REASONS = frozenset(
    (
        "okey_discarded",
        "islek_discarded",
        "held_okey",
        "left_taken",
        "collected",
        "opening_bonus",
        "fed_opening",
        "okey_taken",
        "wrong_opening",
    )
)


class Hand(Struct, frozen=True):
    """How a seat stands when the round ends."""

    opened: bool = False
    with_pairs: bool = False
    points: int = 0  # the face value left in the rack, okeys counting 0
    okeys: int = 0
    declared_pairs: bool = False


class Finish(Struct, frozen=True):
    winner: Seat
    with_okey: bool = False
    elden: bool = False


def count_hands(rules: Rules, hands: Sequence[Hand], finish: Finish | None) -> tuple[Line, ...]:
    """The lines of a round, but for the penalties of play. Without a finish the stock ran out."""
    if finish is None:
        return tuple(line for seat in SEATS for line in _hand_lines(seat, hands[seat], ()))
    winner = finish.winner
    factors = doubled_for(
        okey_finish=finish.with_okey, pairs_finish=hands[winner].with_pairs, elden=finish.elden
    )
    lines = [Line(winner, "win", WIN, factors)]
    lines += [Line(seat, "partner_won", 0) for seat in rules.side_of(winner)[1:]]
    for seat in rules.opponents_of(winner):
        lines += _hand_lines(seat, hands[seat], factors)
    return tuple(lines)


def earns_bonus(value: int, *, with_pairs: bool) -> bool:
    return value >= (BONUS_PAIRS if with_pairs else BONUS_POINTS)


def feeding_points(number: int, *, with_pairs: bool) -> int:
    return number * (FEEDING_PAIRS if with_pairs else FEEDING_SERIES)


def _hand_lines(seat: Seat, hand: Hand, finish: tuple[Factor, ...]) -> list[Line]:
    if not hand.opened and hand.declared_pairs:
        return [Line(seat, "declared_not_opened", DECLARED_NOT_OPENED, finish)]
    if not hand.opened:
        return [Line(seat, "not_opened", NOT_OPENED, finish)]
    factors = doubled_for(opened_pairs=hand.with_pairs) + finish
    return [
        Line(seat, "rack", hand.points, factors),
        *[Line(seat, "held_okey", PENALTY)] * hand.okeys,
    ]
