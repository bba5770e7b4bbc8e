"""A rack's plain tiles as one integer: two bits a face, lowest number and first colour first.

A *row* is the 26 bits of one colour, and a *column* the bits of one number in every colour.
A *shape* is the faces that a meld stands for, whether or not the rack holds them.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import TypeAlias

from games.okey.tiles import COLOURS, FACES, FALSE_JOKER, Tile, Tiles, face_of, in_order

ROW_BITS = 26
ROW = (1 << ROW_BITS) - 1
ROW_SHIFTS = tuple(ROW_BITS * colour for colour in COLOURS)
EACH_COLOUR = sum(1 << shift for shift in ROW_SHIFTS)
COLUMNS = tuple(3 * EACH_COLOUR << 2 * place for place in range(13))
UNIT = {tile: 1 << 2 * tile.code for tile in FACES}
EACH_FACE = sum(UNIT.values())

Shape: TypeAlias = Tiles
Group: TypeAlias = tuple[Tile | None, ...]


def pack(tiles: Iterable[Tile], okey: Tile) -> tuple[int, int]:
    """The plain tiles, false jokers under the okey's face, and the number of okeys."""
    packed = sum(map(UNIT.__getitem__, tiles))
    jokers, packed = divmod(packed, UNIT[FALSE_JOKER])
    wilds = packed >> 2 * okey.code & 3
    return packed + (jokers - wilds) * UNIT[okey], wilds


def present(packed: int) -> int:
    """One of each face held."""
    return (packed | packed >> 1) & EACH_FACE


def twins(packed: int) -> int:
    """One of each face held twice."""
    return packed >> 1 & EACH_FACE


def count(packed: int) -> int:
    return (packed & EACH_FACE).bit_count() + 2 * twins(packed).bit_count()


def units(packed: int) -> Iterator[int]:
    """Each face held, packed alone."""
    rest = present(packed)
    while rest:
        unit = rest & -rest
        yield unit
        rest ^= unit


def face_at(unit: int) -> Tile:
    return FACES[unit.bit_length() >> 1]


def plain_tiles(packed: int, okey: Tile) -> Tiles:
    """The tile that each face is, when it is not wild."""
    return tuple(FALSE_JOKER if face is okey else face for face in map(face_at, units(packed)))


def set_shape(taken: int, size: int) -> Shape:
    """A set of that size around the faces taken."""
    held = [face_at(unit) for unit in units(taken)]
    others = [face for face in FACES[held[0].number - 1 : 52 : 13] if face not in held]
    return tuple(held + others)[:size]


def fill(shapes: Iterable[Shape], tiles: Tiles, okey: Tile) -> tuple[tuple[Group, ...], Tiles]:
    """The shapes filled with the rack's tiles, then its okeys, then None; and the tiles left."""
    wilds = tiles.count(okey)
    plain = Counter(face_of(tile, okey) for tile in tiles if tile is not okey)
    groups: list[list[Tile | None]] = []
    for shape in shapes:
        groups.append([None] * len(shape))
        for at, face in enumerate(shape):
            if plain[face]:
                plain[face] -= 1
                groups[-1][at] = FALSE_JOKER if face is okey else face
    for group in sorted(groups, key=lambda group: group.count(None)):
        while wilds and None in group:
            group[group.index(None)] = okey
            wilds -= 1
    spare = [FALSE_JOKER if face is okey else face for face in plain.elements()]
    return tuple(map(tuple, groups)), in_order(spare) + (okey,) * wilds
