"""Tiles as text: `r1r2r3 g7b7l7`. Reading is strict about tiles and easy about the rest."""

import re
from collections.abc import Iterable

from games.okey.tiles import FACES, FALSE_JOKER, Tile, Tiles

_LONGEST_QUOTE = 40
_TILES = {str(tile): tile for tile in FACES} | {"f0": FALSE_JOKER}
_SEPARATORS = re.compile(r"[\s,\ufeff]+")
_TOKEN = re.compile(r"[^0-9]+[0-9]*|[0-9]+")


class NotationError(ValueError):
    """Text that cannot be read. `token` is the part at fault, cut short if it is long."""

    def __init__(self, token: str, expected: str = "a tile") -> None:
        self.token = token if len(token) <= _LONGEST_QUOTE else f"{token[:_LONGEST_QUOTE]}…"
        self.expected = expected
        super().__init__(self.token, expected)

    def __str__(self) -> str:
        return f"{self.token!r} is not {self.expected}"


def words(text: str) -> list[str]:
    """The text split at blanks and commas, without any byte-order mark."""
    return [word for word in _SEPARATORS.split(text) if word]


def trimmed(text: str) -> str:
    return text.replace("\ufeff", "").strip()


def parse_tile(text: str) -> Tile:
    token = " ".join(words(text))
    tile = _TILES.get(token.lower())
    if tile is None:
        raise NotationError(token)
    return tile


def parse_groups(text: str) -> tuple[Tiles, ...]:
    return tuple(tuple(map(parse_tile, _TOKEN.findall(word))) for word in words(text))


def parse_tiles(text: str) -> Tiles:
    """The tiles in the order written, however they are grouped."""
    return tuple(tile for group in parse_groups(text) for tile in group)


def write_tiles(tiles: Iterable[Tile]) -> str:
    return "".join(tiles)


def write_groups(groups: Iterable[Iterable[Tile]]) -> str:
    return " ".join(map(write_tiles, groups))
