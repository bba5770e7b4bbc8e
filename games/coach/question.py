"""A rack to analyse, read from `classic|101 GÖSTERGE TILES` or from a FEN."""

import unicodedata
from collections import Counter
from itertools import chain

from msgspec import Struct

from games.okey.fen import Position, parse_fen, parse_gosterge
from games.okey.melds import Meld, read_pair, read_series
from games.okey.notation import (
    BLACK_OR_YELLOW,
    WRITE_THE_COLOUR,
    NotationError,
    parse_tiles,
    trimmed,
    words,
    write_tiles,
)
from games.okey.state import Layout
from games.okey.tiles import Tile, Tiles, okey_for
from games.okey.translatable import N_

LONGEST_LINE = 1000
CLASSIC_SIZES = (14, 15)
YUZBIR_SIZES = range(1, 23)

_IS_YUZBIR = {"classic": False, "klasik": False, "101": True, "yuzbir": True}
# What a spreadsheet or a word processor puts around and between fields.
_PUNCTUATION = str.maketrans(dict.fromkeys(";\"'\u201c\u201d\u2018\u2019", ","))
_MISREAD = {
    "a numbered tile": N_("The gösterge must be a numbered tile, not “%(token)s”."),
    "a FEN of six fields": N_("“%(token)s” is not a FEN, which has six fields between slashes."),
    "a side": N_("“%(token)s” is not a side: write e, n, w or s."),
    "a stock count and a gösterge": N_("“%(token)s” is not a stock and a gösterge, like 20r10."),
    "a rack of 32 slots": N_("“%(token)s” does not fit a rack of 32 slots."),
    "four discard piles": N_("“%(token)s” is not four discard piles."),
    "a tile": N_("“%(token)s” is not a tile: write a colour and 1 to 13, like “red 5” or r5."),
    BLACK_OR_YELLOW: WRITE_THE_COLOUR,
}


class QuestionError(ValueError):
    """`message` is left unfilled so that a page can translate it."""

    def __init__(self, message: str, token: str | int) -> None:
        super().__init__(message % {"token": token})
        self.message, self.token = message, token


class Question(Struct, frozen=True):
    yuzbir: bool
    gosterge: Tile
    rack: Tiles
    discarded: Tiles = ()
    layout: Layout = Layout()

    @property
    def okey(self) -> Tile:
        return okey_for(self.gosterge)

    @property
    def seen(self) -> Counter[Tile]:
        return Counter(chain([self.gosterge], self.rack, self.discarded, self.layout.tiles))


def is_blank(line: str) -> bool:
    """Whether the line has nothing to analyse: it is empty, or a comment."""
    return not words(_plain(line))


def is_whole(text: str) -> bool:
    """Whether the text is meant as a whole question, and not as the tiles alone."""
    return "/" in text or any(_variant_named(word) is not None for word in words(_plain(text))[:1])


def read_question(line: str) -> Question:
    if len(line) > LONGEST_LINE:
        raise QuestionError(N_("That is longer than %(token)s characters."), LONGEST_LINE)
    text = _plain(line)
    first, *rest = words(text) or [""]
    yuzbir = _variant_named(first)
    try:
        if "/" in text:
            fen = text if yuzbir is None else text.partition(first)[2]
            question = _from_position(parse_fen(fen.strip(", \t")), yuzbir)
        elif yuzbir is None:
            message = N_("Begin with “classic” or “101”, not “%(token)s”.")
            raise QuestionError(message, NotationError(first).token)
        elif not rest:
            raise QuestionError(N_("The gösterge and the tiles must follow “%(token)s”."), first)
        else:
            gosterge, *rack = parse_tiles(" ".join(rest))
            question = Question(yuzbir, parse_gosterge(gosterge), tuple(rack))
    except NotationError as error:
        raise QuestionError(_MISREAD[error.expected], error.token) from error
    _check(question)
    return question


def read_fields(yuzbir: bool, gosterge: str, rack: str) -> Question:
    """Read as one line, a gösterge of two tiles or none would pass for part of the rack."""
    try:
        shown = parse_gosterge(_plain(gosterge[:LONGEST_LINE]))
    except NotationError as error:
        raise QuestionError(_MISREAD[error.expected], error.token) from error
    return read_question(f"{'101' if yuzbir else 'classic'} {shown} {rack}")


def _plain(line: str) -> str:
    text = unicodedata.normalize("NFKC", line).partition("#")[0].translate(_PUNCTUATION)
    return trimmed("".join(char for char in text if unicodedata.category(char) != "Cf"))


def _variant_named(word: str) -> bool | None:
    """Whether the word says 101 or classic. A Turkish keyboard writes CLASSİC and yüzbir."""
    letters = unicodedata.normalize("NFD", word.replace("\u0131", "i"))
    return _IS_YUZBIR.get("".join(c for c in letters if not unicodedata.combining(c)).lower())


def _from_position(position: Position, yuzbir: bool | None) -> Question:
    okey = okey_for(position.gosterge)
    layout = Layout(
        tuple(_meld(group, read_series(group, okey)) for group in position.series),
        tuple(_meld(group, read_pair(group, okey)) for group in position.pairs),
    )
    if yuzbir is None:
        yuzbir = bool(layout.tiles) or len(position.rack) > max(CLASSIC_SIZES)
    elif layout.tiles and not yuzbir:
        group = write_tiles((layout.series + layout.pairs)[0].tiles)
        raise QuestionError(N_("Classic has no open melds, but “%(token)s” is one."), group)
    discarded = tuple(chain.from_iterable(position.piles))
    return Question(yuzbir, position.gosterge, position.rack, discarded, layout)


def _meld(group: Tiles, meld: Meld | None) -> Meld:
    if meld is None:
        raise QuestionError(N_("“%(token)s” cannot lie on the table."), write_tiles(group))
    return meld


def _check(question: Question) -> None:
    for tile, copies in question.seen.items():
        if copies > 2 and tile is question.gosterge:
            raise QuestionError(
                N_("There are only two of %(token)s, and one is the gösterge."), tile
            )
        if copies > 2:
            raise QuestionError(N_("There are only two of %(token)s."), tile)
    size = len(question.rack)
    if question.yuzbir and size not in YUZBIR_SIZES:
        raise QuestionError(N_("A 101 rack has 1 to 22 tiles, not %(token)s."), size)
    if not question.yuzbir and size not in CLASSIC_SIZES:
        raise QuestionError(N_("A classic rack has 14 or 15 tiles, not %(token)s."), size)
