"""The best runs and sets of a 101 rack.

As in classic, each way to give tiles to sets is tried and the runs are looked up by colour.
A meld takes every tile of its shape that is left, and okeys fill the rest: whichever of two
melds gets a tile and whichever the okey, the total is the same.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations
from typing import TypeAlias, cast

from games.okey.solver.memo import Memo
from games.okey.solver.packing import (
    COLUMNS,
    ROW,
    ROW_SHIFTS,
    UNIT,
    Shape,
    fill,
    pack,
    present,
    set_shape,
    units,
)
from games.okey.solver.profiles import RUN_SIZES, sets_in
from games.okey.tiles import FACES, Tile, Tiles, face_of, in_order, tile_of, without

# Tiles (packed), okeys, score and sets: those that a choice uses, or the tiles and okeys it leaves.
_Choice: TypeAlias = tuple[int, int, int, tuple[Shape, ...]]


@dataclass(frozen=True, slots=True)
class Series:
    """Runs (ascending) and sets with each okey in its place, their total and the tiles left."""

    groups: tuple[Tiles, ...]
    value: int
    spare: Tiles


def _first_runs(row: int) -> Iterator[tuple[int, int, int]]:
    """The first number, size and tiles of each highest run that holds the row's lowest tile."""
    faces = present(row)
    lowest = (faces & -faces).bit_length() // 2 + 1
    for size in RUN_SIZES:
        first = min(lowest, 14 - size)
        yield first, size, faces & (1 << 2 * (first + size - 1)) - 1


class _Aim:
    """The search for one way of scoring: so much a point and so much a tile."""

    def __init__(self, per_point: int, per_tile: int) -> None:
        self.per_point, self.per_tile = per_point, per_tile
        self._runs: Memo[int, tuple[int, int, int]] = Memo(self._best_runs)
        self._sets: Memo[int, tuple[_Choice, ...]] = Memo(self._set_choices)

    def score(self, shape: Shape) -> int:
        return sum(face.number for face in shape) * self.per_point + len(shape) * self.per_tile

    def _run_score(self, first: int, size: int) -> int:
        return size * (2 * first + size - 1) // 2 * self.per_point + size * self.per_tile

    def _best_runs(self, row: int) -> tuple[int, int, int]:
        """A colour's best score with no okey, one and two."""
        if not row:
            return 0, 0, 0
        best = list(self._runs[row - next(units(row))])
        for first, size, taken in _first_runs(row):
            holes = size - taken.bit_count()
            if holes <= 2:
                score, rest = self._run_score(first, size), self._runs[row - taken]
                for wilds in range(holes, 3):
                    best[wilds] = max(best[wilds], score + rest[wilds - holes])
        return best[0], best[1], best[2]

    def _set_choices(self, column: int) -> tuple[_Choice, ...]:
        choices: dict[tuple[int, int], _Choice] = {}
        for size, taken in sets_in(column) if column else ():
            shape, holes = set_shape(taken, size), size - taken.bit_count()
            # One tile and two okeys are worth at least as much as a run, but for a 13.
            if taken.bit_count() == 1 and shape[0].number < 13:
                continue
            for more, more_holes, score, shapes in ((0, 0, 0, ()), *self._sets[column - taken]):
                key = taken + more, holes + more_holes
                if key[1] <= 2:
                    choices[key] = (*key, score + self.score(shape), (shape, *shapes))
        return tuple(choices.values())

    def best(self, packed: int, wilds: int) -> tuple[int, _Choice]:
        """The best score, and the choice of sets that reaches it."""
        ways: list[_Choice] = [(packed, wilds, 0, ())]
        for column in COLUMNS:
            ways += [
                (rest - taken, left - holes, score + gain, shapes + sets)
                for taken, holes, gain, sets in self._sets[packed & column]
                if holes <= wilds
                for rest, left, score, shapes in ways
                if holes <= left
            ]
        runs, row, best, best_way = self._runs, ROW, -1, ways[0]
        for way in ways:
            rest, left, score, _ = way
            r0, r1, r2 = runs[rest & row]
            b0, b1, b2 = runs[rest >> 26 & row]
            g0, g1, g2 = runs[rest >> 52 & row]
            l0, l1, l2 = runs[rest >> 78]
            score += r0 + b0 + g0 + l0
            if left == 1:
                score += max(r1 - r0, b1 - b0, g1 - g0, l1 - l0)
            elif left:
                _, _, second, most = sorted((r1 - r0, b1 - b0, g1 - g0, l1 - l0))
                score += max(most + second, r2 - r0, b2 - b0, g2 - g0, l2 - l0)
            if score > best:
                best, best_way = score, way
        return best, best_way

    def shapes(self, packed: int, wilds: int) -> list[Shape]:
        _, (rest, left, _, sets) = self.best(packed, wilds)
        rows = [rest >> shift & ROW for shift in ROW_SHIFTS]
        # The colour that each okey goes to, as a count per colour.
        shares = [
            [chosen.count(colour) for colour in range(4)]
            for chosen in combinations([0, 0, 1, 1, 2, 2, 3, 3], left)
        ]
        share = max(
            shares,
            key=lambda share: sum(self._runs[r][n] for r, n in zip(rows, share, strict=True)),
        )
        runs = [self._run_shapes(colour, row, share[colour]) for colour, row in enumerate(rows)]
        return [*(shape for shapes in runs for shape in shapes), *sets]

    def _run_shapes(self, colour: int, row: int, wilds: int) -> Iterator[Shape]:
        while score := self._runs[row][wilds]:
            for first, size, taken in _first_runs(row):
                left = wilds - size + taken.bit_count()
                if (
                    left >= 0
                    and self._runs[row - taken][left] + self._run_score(first, size) == score
                ):
                    yield tuple(tile_of(colour, number) for number in range(first, first + size))
                    row, wilds = row - taken, left
                    break
            else:
                row -= next(units(row))

    def shapes_with(self, face: Tile, packed: int, wilds: int) -> list[Shape]:
        """The best shapes of which one has the face; none if no meld can hold it."""
        options = []
        for shape in _shapes_around(face, packed):
            taken = sum(UNIT[each] for each in shape) & present(packed)
            left = wilds - len(shape) + taken.bit_count()
            if left >= 0:
                score = self.score(shape) + self.best(packed - taken, left)[0]
                options.append((score, shape, packed - taken, left))
        if not options:
            return []
        _, shape, rest, left = max(options)
        return [shape, *self.shapes(rest, left)]


def _shapes_around(face: Tile, packed: int) -> Iterator[Shape]:
    for size in RUN_SIZES:
        for first in range(max(1, face.number - size + 1), min(face.number, 14 - size) + 1):
            yield tuple(tile_of(face.colour, number) for number in range(first, first + size))
    for size, taken in sets_in(packed & COLUMNS[face.number - 1]):
        if taken & UNIT[face]:
            yield set_shape(taken, size)


# Each weight outweighs all that the other can add up to, so the other only breaks ties.
_MOST_VALUE = _Aim(per_point=32, per_tile=1)
_MOST_TILES = _Aim(per_point=1, per_tile=512)


def series_value(tiles: Tiles, okey: Tile) -> int:
    """The highest total of runs and sets that the tiles can form."""
    return _MOST_VALUE.best(*pack(tiles, okey))[0] // _MOST_VALUE.per_point


def value_after_discards(tiles: Tiles, okey: Tile) -> dict[Tile, int]:
    """`series_value` of the tiles left by each discard."""
    best = best_series(tiles, okey)
    return {
        tile: best.value if tile in best.spare else series_value(without(tiles, tile), okey)
        for tile in in_order(set(tiles))
    }


def value_after_draws(tiles: Tiles, okey: Tile) -> dict[Tile, int]:
    """`series_value` with each draw that raises it, but for tiles that are held twice."""
    packed, wilds = pack(tiles, okey)
    now, after = series_value(tiles, okey), {}
    for tile in FACES:
        if tiles.count(tile) < 2 and (
            tile is okey or _could_meld(face_of(tile, okey), packed, wilds)
        ):
            value = series_value((*tiles, tile), okey)
            if value > now:
                after[tile] = value
    return after


def _could_meld(face: Tile, packed: int, wilds: int) -> bool:
    others = present(packed) & ~UNIT[face]
    row = others >> ROW_SHIFTS[face.colour] & ROW
    near = row << 4 >> 2 * (face.number - 1)
    in_run = max((near >> shift & 0b10101).bit_count() for shift in (0, 2, 4))
    return max(in_run, (others & COLUMNS[face.number - 1]).bit_count()) + wilds >= 2


def _lay(aim: _Aim, tiles: Tiles, okey: Tile, required: Tile | None) -> tuple[int, Series]:
    packed, wilds = pack(tiles, okey)
    if required is None or required is okey:
        shapes = aim.shapes(packed, wilds)
    else:
        shapes = aim.shapes_with(face_of(required, okey), packed, wilds)
    filled, spare = fill(shapes, tiles, okey)
    groups = cast("tuple[Tiles, ...]", filled)
    if required is okey and groups and spare.count(okey) == wilds:
        # No meld has room for the okey, so it takes a tile's place.
        spare = in_order((*without(spare, okey), groups[0][0]))
        groups = ((okey, *groups[0][1:]), *groups[1:])
    value = sum(face.number for shape in shapes for face in shape)
    return sum(map(aim.score, shapes)), Series(groups, value, spare)


def best_series(
    tiles: Tiles,
    okey: Tile,
    *,
    most_tiles: bool = False,
    keep_one: bool = False,
    required: Tile | None = None,
) -> Series:
    """The runs and sets worth most or, with `most_tiles`, those that lay the most tiles.

    `keep_one` leaves a tile to discard. There are no groups if `required` cannot be in one.
    """
    if required and required not in tiles:
        return Series((), 0, in_order(tiles))
    aim = _MOST_TILES if most_tiles else _MOST_VALUE
    _, series = _lay(aim, tiles, okey, required)
    if series.spare or not keep_one:
        return series
    best, series = 0, Series((), 0, in_order(tiles))
    for kept in sorted(set(tiles), key=lambda tile: (tile is okey, tile.number, tile.code)):
        rest = without(tiles, kept)
        points = sum(13 if tile is okey else face_of(tile, okey).number for tile in rest)
        ceiling = points * aim.per_point + len(rest) * aim.per_tile
        if ceiling > best and (required is None or required in rest):
            score, laid = _lay(aim, rest, okey, required)
            if score > best:
                best, series = score, Series(laid.groups, laid.value, in_order((*laid.spare, kept)))
    return series
