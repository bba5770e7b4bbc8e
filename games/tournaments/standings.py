"""Points and places. Entrants are known here by their numbers alone."""

from collections import Counter
from collections.abc import Iterable, Sequence

from msgspec import Struct

from games.okey.rules import Rules
from games.okey.seats import SEATS, Seat
from games.tournaments.seating import Seats


class Result(Struct, frozen=True):
    seats: Seats
    totals: tuple[int, ...] | None  # None for a table that was not played out: a draw with all


class Standing(Struct, frozen=True):
    entrant: int
    place: int
    points: int
    score: int


def standings(
    entrants: Iterable[int],
    tours: Iterable[Sequence[Result]],
    rules: Rules,
    *,
    duplicate: bool = False,
    final: Result | None = None,
) -> list[Standing]:
    """The best first."""
    points: Counter[int | None] = Counter()
    scores: Counter[int | None] = Counter()
    sign = -1 if rules.is_yuzbir else 1
    for tour in tours:
        totals = [[_total(result, seat, rules) for seat in SEATS] for result in tour]
        for table, result in enumerate(tour):
            for seat, entrant in enumerate(result.seats):
                if duplicate and len(tour) > 1:
                    rivals = [other[seat] for index, other in enumerate(totals) if index != table]
                else:
                    rivals = [totals[table][other] for other in rules.opponents_of(seat)]
                own = totals[table][seat]
                points[entrant] += sum(_points(own, rival, sign) for rival in rivals)
                scores[entrant] += own or 0

    def merit(entrant: int) -> tuple[int, ...]:
        standing = (points[entrant], sign * scores[entrant])
        if final is None or entrant not in final.seats:
            return (0, 0, *standing)
        return (1, sign * (_total(final, final.seats.index(entrant), rules) or 0), *standing)

    merits = {entrant: merit(entrant) for entrant in entrants}
    ranked = sorted(merits, key=merits.__getitem__, reverse=True)
    places: dict[tuple[int, ...], int] = {}
    return [
        Standing(entrant, places.setdefault(merits[entrant], n), points[entrant], scores[entrant])
        for n, entrant in enumerate(ranked, start=1)
    ]


def _total(result: Result, seat: Seat, rules: Rules) -> int | None:
    totals = result.totals
    return None if totals is None else sum(totals[member] for member in rules.side_of(seat))


def _points(own: int | None, rival: int | None, sign: int) -> int:
    if own is None or rival is None or own == rival:
        return 1
    return 2 if sign * own > sign * rival else 0
