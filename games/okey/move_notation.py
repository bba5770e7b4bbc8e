"""Moves as text: `dm`, `ddPr1`, `osGr1r2r3 g1g2g3`, `dosPr1@l2`."""

import re
from typing import TypeAlias

from msgspec import Struct

from games.okey.melds import Place
from games.okey.moves import (
    CollectOpen,
    DeclarePairs,
    Discard,
    DropOnPair,
    DropOnSeries,
    LeaveTaken,
    OpenPairs,
    OpenSeries,
    ShowGosterge,
    Take,
)
from games.okey.notation import NotationError, parse_groups, parse_tile, trimmed, write_groups
from games.okey.tiles import Tiles


class Finish(Struct, frozen=True):
    """A classic win as it is written: the 14 tiles shown, which imply the discard."""

    groups: tuple[Tiles, ...]
    with_pairs: bool


_BareMove: TypeAlias = Take | LeaveTaken | CollectOpen | ShowGosterge | DeclarePairs
WrittenMove: TypeAlias = (
    _BareMove | Discard | Finish | OpenSeries | OpenPairs | DropOnSeries | DropOnPair
)

_BARE: dict[str, _BareMove] = {
    "dm": Take(from_left=False),
    "dl": Take(from_left=True),
    "lt": LeaveTaken(),
    "co": CollectOpen(),
    "ss": ShowGosterge(),
    "dp": DeclarePairs(),
}
_WORDS = {move: word for word, move in _BARE.items()}
_PLACES = {"l": Place.LEFT, "r": Place.RIGHT, "p": Place.REPLACE}
_LETTERS = {place: letter for letter, place in _PLACES.items()}

_FLAGS = re.IGNORECASE | re.DOTALL | re.ASCII
# `ddPg5` discards green 5, and `ddpG…` is a finish: there, a letter follows the G.
_WITH_GROUPS = re.compile(r"(os|op|dds|ddp(?!g\d))g(.+)", _FLAGS)
_DISCARD = re.compile(r"ddp(.+)", _FLAGS)
_DROP = re.compile(r"do([sp])p([^@]+)@(.+)", _FLAGS)
_PLACE = re.compile(r"([lrp])(\d{1,3})", _FLAGS)


def parse_move(text: str) -> WrittenMove:
    text = trimmed(text)
    if text.lower() in _BARE:
        return _BARE[text.lower()]
    if found := _WITH_GROUPS.fullmatch(text):
        word, groups = found[1].lower(), parse_groups(found[2])
        if groups and word in ("os", "op"):
            return OpenSeries(groups) if word == "os" else OpenPairs(groups)
        if groups:
            return Finish(groups, with_pairs=word == "ddp")
    elif found := _DISCARD.fullmatch(text):
        return Discard(parse_tile(found[1]))
    elif found := _DROP.fullmatch(text):
        return _parse_drop(found[2], found[3], on_pair=found[1].lower() == "p")
    raise NotationError(text, "a move")


def _parse_drop(tile_text: str, place_text: str, *, on_pair: bool) -> DropOnSeries | DropOnPair:
    tile, found = parse_tile(tile_text), _PLACE.fullmatch(place_text)
    if not found or (on_pair and found[1].lower() != "p"):
        raise NotationError(place_text, "a place on a meld")
    if on_pair:
        return DropOnPair(tile, int(found[2]))
    return DropOnSeries(tile, int(found[2]), _PLACES[found[1].lower()])


def write_move(move: WrittenMove) -> str:
    match move:
        case Discard(tile):
            return f"ddP{tile}"
        case Finish(groups, with_pairs):
            return f"{'ddp' if with_pairs else 'dds'}G{write_groups(groups)}"
        case OpenSeries(groups) | OpenPairs(groups):
            return f"{'os' if isinstance(move, OpenSeries) else 'op'}G{write_groups(groups)}"
        case DropOnSeries(tile, group, place):
            return f"dosP{tile}@{_LETTERS[place]}{group}"
        case DropOnPair(tile, group):
            return f"dopP{tile}@p{group}"
        case _:
            return _WORDS[move]
