"""What one colour or one number can give towards the 14 places of a classic win.

A profile says, for each count of places given to melds, the most places that the tiles fill.
Few distinct profiles exist, so each is made once and remembers what it makes with the others.
"""

from collections.abc import Iterator
from itertools import combinations

from games.okey.solver.memo import Memo
from games.okey.solver.packing import ROW_BITS, present, units

WINNING_SIZE = 14
# Longer runs split into these, and no meld fits into the one or two places left by 12 or 13.
RUN_SIZES = (5, 4, 3)
SET_SIZES = (4, 3)
PLACES = (0, *range(3, 12), WINNING_SIZE)
IMPOSSIBLE = -99

_SPLITS = tuple(
    tuple((own, total - own) for own in PLACES if total in PLACES and total - own in PLACES)
    for total in range(WINNING_SIZE + 1)
)


class Profile:
    """`filled[places]` is the profile; `plus[other]` is that of both lots of tiles together."""

    __slots__ = ("filled", "plus", "whole")

    def __init__(self, filled: tuple[int, ...]) -> None:
        self.filled = filled
        self.plus: Memo[Profile, Profile] = Memo(self._plus)
        self.whole: Memo[Profile, int] = Memo(self._whole)

    def _plus(self, other: "Profile") -> "Profile":
        mine, theirs = self.filled, other.filled
        return _PROFILES[
            tuple(
                [
                    max([mine[own] + theirs[rest] for own, rest in splits])
                    if splits
                    else IMPOSSIBLE
                    for splits in _SPLITS
                ]
            )
        ]

    def _whole(self, other: "Profile") -> int:
        """`plus[other].filled[14]`, without making a profile for every rack."""
        mine, theirs = self.filled, other.filled
        return max([mine[own] + theirs[rest] for own, rest in _SPLITS[WINNING_SIZE]])

    def shares(self, other: "Profile", places: int, filled: int) -> list[int]:
        """How many of the places these tiles may take, for the two lots to fill that many."""
        mine, theirs = self.filled, other.filled
        return [own for own, rest in _SPLITS[places] if mine[own] + theirs[rest] == filled]


_PROFILES: Memo[tuple[int, ...], Profile] = Memo(Profile)
NOTHING = _PROFILES[tuple(0 if splits else IMPOSSIBLE for splits in _SPLITS)]


def _meld(kind: tuple[int, int]) -> Profile:
    size, held = kind
    return _PROFILES[
        tuple(
            held if splits and places - size in PLACES else NOTHING.filled[places]
            for places, splits in enumerate(_SPLITS)
        )
    ]


_MELDS = Memo(_meld)


def _best_of(profiles: list[Profile]) -> Profile:
    if len(profiles) == 1:
        return profiles[0]
    return _PROFILES[tuple(map(max, *[profile.filled for profile in profiles]))]


def first_runs(line: int) -> Iterator[tuple[int, int]]:
    """The size and the tiles of each run that starts at the lowest tile.

    A run takes every tile in its span: whichever of two melds gets a tile, one place is filled.
    """
    faces, lowest = present(line), next(units(line))
    for size in RUN_SIZES:
        yield size, faces & (lowest << 2 * size) - 1


def sets_in(column: int) -> Iterator[tuple[int, int]]:
    """The size and the tiles of each set that takes all that it can."""
    faces = list(units(column))
    for size in SET_SIZES:
        for taken in combinations(faces, min(size, len(faces))):
            yield size, sum(taken)


def lines_of(row: int) -> list[int]:
    """The row with none, one or both of its 1s moved up to follow 13."""
    return [row - aces + (aces << ROW_BITS) for aces in range((row & 3) + 1)]


def _line(line: int) -> Profile:
    if not line:
        return NOTHING
    if not line & 3:
        return LINES[line >> ((line & -line).bit_length() - 1 & ~1)]
    runs = [
        _MELDS[size, taken.bit_count()].plus[LINES[line - taken]]
        for size, taken in first_runs(line)
    ]
    return _best_of([LINES[line - 1], *runs])


def _row(row: int) -> Profile:
    return _best_of([LINES[line] for line in lines_of(row)])


def _column(column: int) -> Profile:
    if not column:
        return NOTHING
    return _best_of(
        [
            _MELDS[size, taken.bit_count()].plus[SETS[column - taken]]
            for size, taken in sets_in(column)
        ]
    )


LINES: Memo[int, Profile] = Memo(_line)
RUNS: Memo[int, Profile] = Memo(_row)
SETS: Memo[int, Profile] = Memo(_column)
