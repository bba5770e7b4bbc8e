"""Plans of several tours in which no two players meet twice. Players are numbered from 0.

Seating one tour at a time runs into dead ends where few such plans exist, so these are built from
groups: every tour is the first one with its players shifted along.
"""

from collections.abc import Iterator
from itertools import combinations, islice, product
from math import prod
from typing import TypeAlias

Tour: TypeAlias = list[list[int]]

SEARCH_STEPS = 20_000

# By number of tables: a group, and a first tour that was found by search. The players form three
# copies of the group, and those left over stay where they are.
_FIRST_TOURS = {
    6: ((7,), "2 7 20 23, 6 10 19 22, 4 11 18 21, 5 14 15 17, 8 12 13 16, 0 1 3 9"),
    7: ((3, 3), "5 12 20 27, 15 18 19 26, 0 16 22 25, 6 11 17 24, 2 3 4 23, 1 7 10 21, 8 9 13 14"),
}


def rotation(players: int, tours: int) -> list[Tour]:
    """As many of the tours as can be built, each with three or four at every table."""
    tables = -(-players // 4)
    if tables in _FIRST_TOURS and len(plan := _with_only(players, _shifted(tables))) >= tours:
        return plan[:tours]
    width = 3 if players == 3 * tables else 4
    plans = [_with_only(players, _by_columns(tables, width, tours))]
    if tables in _FIRST_TOURS:
        plans.append(plan)
    return max(plans, key=len)[:tours]


def round_robin(sides: int) -> list[Tour]:
    """Two sides at a table. With an odd number, one is alone."""
    ring = sides - 1 + sides % 2
    tours = []
    for tour in range(ring):
        tables = [[(tour + step) % ring, (tour - step) % ring] for step in range(1, ring // 2 + 1)]
        tours.append([*tables, [tour] if sides % 2 else [tour, ring]])
    return tours


def _with_only(players: int, plan: list[Tour]) -> list[Tour]:
    tours = ([[player for player in table if player < players] for table in tour] for tour in plan)
    return [tour for tour in tours if all(len(table) >= 3 for table in tour)]


def _sums(moduli: tuple[int, ...]) -> list[list[int]]:
    """The addition table of a product of cyclic groups."""
    number = {element: index for index, element in enumerate(product(*map(range, moduli)))}
    return [
        [number[tuple((x + y) % m for x, y, m in zip(a, b, moduli, strict=True))] for b in number]
        for a in number
    ]


def _shifted(tables: int) -> list[Tour]:
    moduli, text = _FIRST_TOURS[tables]
    first, size = [[*map(int, table.split())] for table in text.split(",")], prod(moduli)
    return [
        [[p - p % size + shift[p % size] if p < 3 * size else p for p in table] for table in first]
        for shift in _sums(moduli)
    ]


def _by_columns(tables: int, width: int, tours: int) -> list[Tour]:
    """A table takes one player from each column, and each column is shifted by its own amount."""
    sums = _sums(tuple(_prime_factors(tables)))
    rows = max(islice(_shift_rows(sums, width, min(tours, tables)), SEARCH_STEPS), key=len)
    plan = [
        [[column * tables + sums[t][by] for column, by in enumerate(row)] for t in range(tables)]
        for row in rows
    ]
    if tables % width == 0:  # those of one column have not met yet
        plan.append([[*range(first, first + width)] for first in range(0, width * tables, width)])
    return plan


def _shift_rows(sums: list[list[int]], width: int, wanted: int) -> Iterator[list[list[int]]]:
    """Each stage of a search for rows in which no two columns repeat a difference."""
    negative = [row.index(0) for row in sums]

    def differences(row: list[int]) -> set[tuple[int, int, int]]:
        return {(a, b, sums[row[b]][negative[row[a]]]) for a, b in combinations(range(len(row)), 2)}

    def extend(
        rows: list[list[int]], row: list[int], used: set[tuple[int, int, int]]
    ) -> Iterator[list[list[int]]]:
        yield rows
        if not used.isdisjoint(new := differences(row)):
            return
        if len(row) == width:
            yield from extend([*rows, row], [0, (len(rows) + 1) % len(sums)], used | new)
        else:
            for shift in range(len(sums)):
                yield from extend(rows, [*row, shift], used)

    for rows in extend([], [0, 0], set()):
        yield rows
        if len(rows) == wanted:
            return


def _prime_factors(number: int) -> Iterator[int]:
    for factor in range(2, number + 1):
        while number % factor == 0:
            number //= factor
            yield factor
