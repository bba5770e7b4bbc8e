"""Tiles as text: `r1r2r3 g7b7l7`. Reading is strict about tiles and easy about the rest.

Colours may also be named or abbreviated in Turkish: `kırmızı 5, mavi 7`, `k5 m7`. None of those
letters is one of ours, so what was written in ours keeps its meaning.
"""

import re
from collections.abc import Iterable

from games.okey.tiles import FALSE_JOKER, NUMBERS, Tile, Tiles
from games.okey.translatable import N_

_LONGEST_QUOTE = 40
_NAMES = {
    "r": ("k", "kirmizi", "red"),
    "b": ("m", "mavi", "blue"),
    "g": ("y", "yesil", "sari", "green", "yellow"),
    "l": ("siyah", "kara", "black"),
}
_COLOURS = {name: letter for letter, names in _NAMES.items() for name in (letter, *names)}
_TILES = {
    **{f"{name}{n}": Tile(f"{letter}{n}") for name, letter in _COLOURS.items() for n in NUMBERS},
    **dict.fromkeys(("f1", "f0"), FALSE_JOKER),
}
# The last two are the dot of İ and the cedilla of ş, when they come as characters of their own.
_WITHOUT_TURKISH_LETTERS = str.maketrans("\u0131\u015f", "is", "\u0307\u0327")
_FALSE_JOKER = re.compile(r"sahte(?:\s*okey)?|false\s*joker", re.IGNORECASE)
_AS_WRITTEN = re.compile(r"(?:[rbglf][0-9]{1,2} ?)*")
_SPACED = re.compile(r"(?<![^\s,.;0-9])([^\s,.;0-9]+)\s*([0-9]+)((?:[\s,]+[0-9]+)*)")
_SEPARATORS = re.compile(r"[\s,.;\ufeff]+")
_TOKEN = re.compile(r"[^0-9]+[0-9]*|[0-9]+")

BLACK_OR_YELLOW = "a tile, since s could be siyah or sarı"
WRITE_THE_COLOUR = N_("“%(token)s” could be siyah (black) or sarı (yellow): write it in full.")


class NotationError(ValueError):
    """Text that cannot be read. `token` is the part at fault, cut short if it is long."""

    def __init__(self, token: str, expected: str = "a tile") -> None:
        self.token = token if len(token) <= _LONGEST_QUOTE else f"{token[:_LONGEST_QUOTE]}…"
        self.expected = expected
        super().__init__(self.token, expected)

    def __str__(self) -> str:
        return f"{self.token!r} is not {self.expected}"


def words(text: str) -> list[str]:
    """The text split at blanks and punctuation, without any byte-order mark."""
    return [word for word in _SEPARATORS.split(text) if word]


def trimmed(text: str) -> str:
    return text.replace("\ufeff", "").strip()


def parse_tile(text: str) -> Tile:
    token = " ".join(words(_joined(text)))
    tile = _TILES.get(_folded(token))
    if tile is None and re.fullmatch("s[0-9]+", _folded(token)):
        raise NotationError(token, BLACK_OR_YELLOW)
    if tile is None:
        raise NotationError(token)
    return tile


def parse_groups(text: str) -> tuple[Tiles, ...]:
    return tuple(
        tuple(_TILES.get(token) or parse_tile(token) for token in _TOKEN.findall(word))
        for word in words(_joined(text))
    )


def _folded(text: str) -> str:
    return text.lower().translate(_WITHOUT_TURKISH_LETTERS)


def _joined(text: str) -> str:
    """Joins each colour to its number. A colour named in full covers all the numbers after it."""
    if _AS_WRITTEN.fullmatch(text):
        return text

    def join(found: re.Match[str]) -> str:
        colour, number, more = found.groups()
        if len(colour) > 1 and _folded(colour) in _COLOURS:
            return "".join(colour + each for each in (number, *words(more)))
        return colour + number + more if _folded(colour) in (*_COLOURS, "s") else found[0]

    return _SPACED.sub(join, _FALSE_JOKER.sub("f1", text.replace("\ufeff", " ")))


def parse_tiles(text: str) -> Tiles:
    """The tiles in the order written, however they are grouped."""
    return tuple(tile for group in parse_groups(text) for tile in group)


def write_tiles(tiles: Iterable[Tile]) -> str:
    return "".join(tiles)


def write_groups(groups: Iterable[Iterable[Tile]]) -> str:
    return " ".join(map(write_tiles, groups))
