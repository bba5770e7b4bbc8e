"""A position as one seat sees it, in one line: `side/middle/rack/discards/series/pairs`."""

import re
from typing import TypeAlias

from msgspec import Struct

from games.okey.notation import (
    NotationError,
    parse_groups,
    parse_tile,
    parse_tiles,
    trimmed,
    write_groups,
)
from games.okey.seats import SEATS, Seat
from games.okey.tiles import FALSE_JOKER, Tile, Tiles

RACK_SLOTS = 32

Slots: TypeAlias = tuple[Tile | None, ...]

_SIDES = ("e", "n", "w", "s")
# A FEN lists the piles east, west, north, south. The order is its own inverse.
_PILE_ORDER = (0, 2, 1, 3)
_MIDDLE = re.compile(r"([0-9]{1,3})([^0-9].*)")


class Position(Struct, frozen=True):
    seat: Seat
    stock_size: int
    gosterge: Tile
    slots: Slots  # up to the last tile
    piles: tuple[Tiles, ...] = ((),) * 4  # by thrower, newest first
    series: tuple[Tiles, ...] = ()
    pairs: tuple[Tiles, ...] = ()

    @property
    def rack(self) -> Tiles:
        return tuple(tile for tile in self.slots if tile)


def _slots(text: str) -> Slots:
    return tuple(slot for word in text.split(" ") for slot in (None, *parse_tiles(word)))[1:]


def parse_rack(text: str) -> Slots:
    """Reads slots, where each space is an empty one."""
    slots = _slots(text.replace(",", "\t").replace("\ufeff", "").rstrip())
    if len(slots) > RACK_SLOTS:
        raise NotationError(text, "a rack of 32 slots")
    return slots


def write_rack(slots: Slots) -> str:
    return "".join(tile or " " for tile in slots).rstrip()


def parse_gosterge(text: str) -> Tile:
    tile = parse_tile(text)
    if tile is FALSE_JOKER:
        raise NotationError(text, "a numbered tile")
    return tile


def _parse_piles(field: str, viewer: Seat) -> tuple[Tiles, ...]:
    whole = field.split(" ")
    if len(whole) == 4:
        return tuple(parse_tiles(whole[at]) for at in _PILE_ORDER)
    tops = _slots(field)
    if len(tops) > 4:
        raise NotationError(field, "four discard piles")
    # The short form goes up, left, down, right from the viewer.
    by_seat = ((*tops, None, None, None, None)[(seat - viewer + 2) % 4] for seat in SEATS)
    return tuple((top,) if top else () for top in by_seat)


def parse_fen(text: str) -> Position:
    fields = trimmed(text).split("/")
    if len(fields) != 6:
        raise NotationError(trimmed(text), "a FEN of six fields")
    side, middle, rack, discards, series, pairs = fields
    if side.lower() not in _SIDES:
        raise NotationError(side, "a side")
    seat, found = _SIDES.index(side.lower()), _MIDDLE.fullmatch(middle)
    if not found:
        raise NotationError(middle, "a stock count and a gösterge")
    return Position(
        seat,
        int(found[1]),
        parse_gosterge(found[2]),
        parse_rack(rack),
        _parse_piles(discards, seat),
        parse_groups(series),
        parse_groups(pairs),
    )


def write_fen(position: Position) -> str:
    piles = [position.piles[seat] for seat in _PILE_ORDER]
    middle = f"{position.stock_size}{position.gosterge}"
    table = map(write_groups, (piles, position.series, position.pairs))
    return "/".join([_SIDES[position.seat], middle, write_rack(position.slots), *table])
