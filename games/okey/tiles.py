"""The 106 tiles."""

from collections import Counter
from collections.abc import Iterable
from enum import StrEnum
from typing import TypeAlias

COLOUR_LETTERS = "rbgl"
RED, BLUE, GREEN, BLACK = COLOURS = (0, 1, 2, 3)
NUMBERS = range(1, 14)


class _Face(StrEnum):
    def __init__(self, text: str) -> None:
        numbered = text[0] in COLOUR_LETTERS
        self.colour: int = COLOUR_LETTERS.index(text[0]) if numbered else RED
        self.number: int = int(text[1:]) if numbered else 0
        self.code: int = self.colour * 13 + self.number - 1 if numbered else 52

    def __repr__(self) -> str:
        return str(self)


class Tile(_Face):
    """One of the 53 faces, whose value is its notation: `Tile("r5")`. Twins are one object.

    `colour` is 0-3, `number` 1-13 (0 on the false joker) and `code` 0-52, for indexing.
    """

    _ignore_ = ["_text"]
    for _text in [*(f"{c}{n}" for c in COLOUR_LETTERS for n in NUMBERS), "f1"]:
        vars()[_text] = _text


Tiles: TypeAlias = tuple[Tile, ...]

FACES: Tiles = tuple(Tile)
FALSE_JOKER = Tile("f1")
ALL_TILES: Tiles = FACES * 2


def tile_of(colour: int, number: int) -> Tile:
    return FACES[colour * 13 + number - 1]


def okey_for(gosterge: Tile) -> Tile:
    return tile_of(gosterge.colour, gosterge.number % 13 + 1)


def face_of(tile: Tile, okey: Tile) -> Tile:
    """What a tile that is not wild counts as: a false joker has the okey's face."""
    return okey if tile is FALSE_JOKER else tile


def in_order(tiles: Iterable[Tile]) -> Tiles:
    return tuple(sorted(tiles, key=lambda tile: tile.code))


def holds(rack: Iterable[Tile], tiles: Iterable[Tile]) -> bool:
    return Counter(tiles) <= Counter(rack)


def without(rack: Tiles, *tiles: Tile) -> Tiles:
    """The rack less one copy of each tile given."""
    for tile in tiles:
        at = rack.index(tile)
        rack = rack[:at] + rack[at + 1 :]
    return rack
