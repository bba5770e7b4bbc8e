"""The classic search: try each way to give tiles to sets, and look up the runs that remain."""

from collections.abc import Iterator
from itertools import accumulate, product
from typing import TypeAlias

from games.okey.solver.memo import Memo
from games.okey.solver.packing import (
    COLUMNS,
    EACH_COLOUR,
    ROW,
    ROW_SHIFTS,
    Shape,
    count,
    present,
    set_shape,
    twins,
    units,
)
from games.okey.solver.profiles import (
    LINES,
    NOTHING,
    RUNS,
    SET_SIZES,
    SETS,
    WINNING_SIZE,
    Profile,
    first_runs,
    lines_of,
    sets_in,
)
from games.okey.tiles import COLOURS, tile_of

# Some tiles, packed, and the profile of the sets that go with them.
Choice: TypeAlias = tuple[int, Profile]

_ROW_UNITS = tuple(1 << 2 * place for place in range(13))


def _full_sets(column: int) -> tuple[Choice, ...]:
    """Enough choices to reach the best count: each set takes every tile that it can."""
    if present(column).bit_count() < 2:
        return ()
    firsts = {taken for _, taken in sets_in(column)}
    choices = firsts | {first + more for first in firsts for more, _ in _FULL_SETS[column - first]}
    return tuple((taken, SETS[taken]) for taken in sorted(choices, reverse=True))


def _any_sets(column: int) -> tuple[Choice, ...]:
    """Every choice of sets of two tiles or more, so that no best shape is missed."""
    copies = [range(0, (column & 3 * unit) + 1, unit) for unit in units(column)]
    choices = [sum(taken) for taken in product(*copies)]
    return tuple(
        (taken, SETS[taken]) for taken in choices if count(taken) >= (4 if twins(taken) else 2)
    )


_FULL_SETS: Memo[int, tuple[Choice, ...]] = Memo(_full_sets)
_ANY_SETS: Memo[int, tuple[Choice, ...]] = Memo(_any_sets)


def _divide(packed: int, choices: Memo[int, tuple[Choice, ...]]) -> tuple[list[Choice], list[int]]:
    """The tiles left for runs by each choice of sets, and how many places each fills."""
    ways = [(packed, NOTHING)]
    for column in COLUMNS:
        if options := choices[packed & column]:
            ways += [
                (rest - taken, sets.plus[more]) for taken, more in options for rest, sets in ways
            ]
    runs, row = RUNS, ROW
    return ways, [
        runs[rest & row]
        .plus[runs[rest >> 26 & row]]
        .plus[sets]
        .whole[runs[rest >> 52 & row].plus[runs[rest >> 78]]]
        for rest, sets in ways
    ]


def most_filled(packed: int) -> int:
    """The most of a win's 14 places that the tiles fill, in runs and sets."""
    return max(_divide(packed, _FULL_SETS)[1])


def _parts(packed: int, rest: int) -> tuple[list[int], list[Profile]]:
    """The four rows left for runs and then each column given to sets, with their profiles."""
    rows = [rest >> shift & ROW for shift in ROW_SHIFTS]
    taken = packed - rest
    columns = [taken & column for column in COLUMNS if taken & column]
    return rows + columns, [RUNS[row] for row in rows] + [SETS[column] for column in columns]


def _plus(first: Profile, second: Profile) -> Profile:
    return first.plus[second]


def _after_each(profiles: list[Profile]) -> list[Profile]:
    return list(accumulate(profiles[:0:-1], _plus, initial=NOTHING))[::-1]


def _best_shares(packed: int) -> tuple[int, set[tuple[int, int, int]]]:
    """The best count, and each (part, its tiles, its places) that some best shape has."""
    ways, counts = _divide(packed, _ANY_SETS)
    best = max(counts)
    shares = set()
    for (rest, _), filled in zip(ways, counts, strict=True):
        if filled == best:
            parts, profiles = _parts(packed, rest)
            before = NOTHING
            for at, after in enumerate(_after_each(profiles)):
                for places in profiles[at].shares(before.plus[after], WINNING_SIZE, best):
                    if places or at in COLOURS:
                        shares.add((at, parts[at], places))
                before = before.plus[profiles[at]]
    return best, shares


def _row_outs(key: int) -> int:
    """Faces of this colour that extend its runs and, above those, tiles that stand alone."""
    places, row = divmod(key, ROW + 1)
    filled = RUNS[row].filled[places]
    full = twins(row)
    outs = sum(u for u in _ROW_UNITS if not full & u and RUNS[row + u].filled[places] > filled)
    alone = sum(
        unit
        for unit in units(row)
        if any(
            size <= places and RUNS[row - unit].filled[places - size] + 1 == filled
            for size in SET_SIZES
        )
    )
    return alone * (ROW + 1) + outs


def _column_outs(key: tuple[int, int]) -> int:
    column, places = key
    faces = next(present(mask) for mask in COLUMNS if mask & column) & ~twins(column)
    filled = SETS[column].filled[places]
    return sum(unit for unit in units(faces) if SETS[column + unit].filled[places] > filled)


_ROW_OUTS: Memo[int, int] = Memo(_row_outs)
_COLUMN_OUTS: Memo[tuple[int, int], int] = Memo(_column_outs)


def filling_faces(packed: int) -> tuple[int, int]:
    """The best count, and the faces that would raise it. Some tile must be spare."""
    best, shares = _best_shares(packed)
    outs = 0
    for at, part, places in shares:
        if at not in COLOURS:
            outs |= _COLUMN_OUTS[part, places]
        elif places:
            alone, in_runs = divmod(_ROW_OUTS[places * (ROW + 1) + part], ROW + 1)
            # A tile that is alone in its meld may as well begin a set.
            outs |= in_runs << ROW_SHIFTS[at] | alone * (EACH_COLOUR - (1 << ROW_SHIFTS[at]))
    return best, outs & ~twins(packed)


def spare_faces(packed: int) -> tuple[int, int]:
    """The best count, and the faces of which a tile can go without lowering it."""
    best, shares = _best_shares(packed)
    spare = 0
    for at, row, places in shares:
        if at in COLOURS:
            filled = RUNS[row].filled[places]
            for unit in units(row):
                if RUNS[row - unit].filled[places] == filled:
                    spare |= unit << ROW_SHIFTS[at]
    return best, spare


def _run_shapes(colour: int, row: int, places: int) -> Iterator[Shape]:
    line = max(lines_of(row), key=lambda line: LINES[line].filled[places])
    while filled := LINES[line].filled[places]:
        lowest = next(units(line))
        for size, taken in first_runs(line):
            rest = LINES[line - taken].filled[places - size] if size <= places else -size
            if rest + taken.bit_count() == filled:
                start = min(lowest.bit_length() >> 1, 14 - size)
                yield tuple(tile_of(colour, at % 13 + 1) for at in range(start, start + size))
                line, places = line - taken, places - size
                break
        else:
            line -= lowest


def _set_shapes(column: int, places: int) -> Iterator[Shape]:
    while filled := SETS[column].filled[places]:
        size, taken = next(
            (size, taken)
            for size, taken in sets_in(column)
            if size <= places
            and SETS[column - taken].filled[places - size] + taken.bit_count() == filled
        )
        yield set_shape(taken, size)
        column, places = column - taken, places - size


def best_shapes(packed: int) -> list[Shape]:
    """Melds that fill the most places. With 12 tiles or more they have 14 places in all."""
    ways, counts = _divide(packed, _FULL_SETS)
    filled, places = max(counts), WINNING_SIZE
    parts, profiles = _parts(packed, ways[counts.index(filled)][0])
    shapes: list[Shape] = []
    for at, after in enumerate(_after_each(profiles)):
        own = profiles[at].shares(after, places, filled)[0]
        shapes += _run_shapes(at, parts[at], own) if at in COLOURS else _set_shapes(parts[at], own)
        filled, places = filled - profiles[at].filled[own], places - own
    return shapes
