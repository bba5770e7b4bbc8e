"""Slow solvers that follow the rules word for word and share nothing with the real one."""

from functools import cache
from itertools import combinations

from games.okey.melds import read_pair, read_series
from games.okey.tiles import face_of, in_order, tile_of, without

SETS = [
    [tile_of(colour, number) for colour in colours]
    for number in range(1, 14)
    for size in (3, 4)
    for colours in combinations(range(4), size)
]


def runs_up_to(top):
    return [
        [tile_of(colour, (number - 1) % 13 + 1) for number in range(first, last + 1)]
        for colour in range(4)
        for first in range(1, top)
        for last in range(first + 2, min(top, first + 12) + 1)
    ]


CLASSIC_MELDS = SETS + runs_up_to(14)
YUZBIR_MELDS = SETS + runs_up_to(13)


def subsets(items):
    return [chosen for size in range(len(items) + 1) for chosen in combinations(items, size)]


@cache
def classic_melds_with(face):
    return [(len(meld), frozenset(meld) - {face}) for meld in CLASSIC_MELDS if face in meld]


def meld_needs(tiles, okey):
    @cache
    def empty_places(faces, places):
        if not faces or places < 3:
            return 99 if places in (1, 2) else places
        rest = faces[1:]
        melds = {
            (size, taken)
            for size, others in classic_melds_with(faces[0])
            if size <= places
            for taken in subsets(sorted(others.intersection(rest)))
        }
        return min(
            empty_places(rest, places),
            *(n - 1 - len(t) + empty_places(without(rest, *t), places - n) for n, t in melds),
        )

    faces = in_order(face_of(tile, okey) for tile in tiles if tile is not okey)
    return max(0, empty_places(faces, 14) - tiles.count(okey))


def most_pairs(tiles, okey):
    if len(tiles) < 2:
        return 0
    tiles = sorted(tiles, key=lambda tile: tile is okey)
    first, rest = tiles[0], tuple(tiles[1:])
    partners = [tile for tile in set(rest) if read_pair((first, tile), okey)]
    with_first = [1 + most_pairs(without(rest, tile), okey) for tile in partners]
    return max(with_first if first in partners else [most_pairs(rest, okey), *with_first])


def needs(tiles, okey):
    return min(meld_needs(tiles, okey), 7 - min(7, most_pairs(tiles, okey)))


def series_outcomes(tiles, okey, required=None):
    """Every (value, tiles laid) that runs and sets can reach, each group read by the engine."""
    real = {face_of(tile, okey): tile for tile in tiles if tile is not okey}
    groups = set()
    for meld in YUZBIR_MELDS:
        for count in range(tiles.count(okey) + 1):
            for wild in combinations(meld, count):
                group = tuple(okey if face in wild else real.get(face) for face in meld)
                if None not in group:
                    groups.add((group, read_series(group, okey).value))

    @cache
    def outcomes(rack):
        if not rack:
            return {(0, 0, required is None)}
        found, held = set(outcomes(rack[1:])), set(rack)
        for group, value in groups:
            if rack[0] in group and held >= set(group) and group.count(okey) <= rack.count(okey):
                found |= {
                    (total + value, laid + len(group), done or required in group)
                    for total, laid, done in outcomes(without(rack, *group))
                }
        return found

    rack = tuple(sorted(tiles, key=lambda tile: (tile is okey, tile.number, tile.code)))
    return {(value, laid) for value, laid, done in outcomes(rack) if done}
