"""Where the 106 tiles lie when a round begins."""

import hashlib
from collections import Counter
from random import Random

from msgspec import Struct

from games.okey.notation import (
    BLACK_OR_YELLOW,
    WRITE_THE_COLOUR,
    NotationError,
    parse_tile,
    parse_tiles,
    write_tiles,
)
from games.okey.refusal import Refusal, RefusedError
from games.okey.seats import SEATS, Seat
from games.okey.tiles import ALL_TILES, FACES, FALSE_JOKER, Tile, Tiles
from games.okey.translatable import N_


class Deal(Struct, frozen=True):
    gosterge: Tile
    racks: tuple[Tiles, ...]
    stock: Tiles  # next draw first

    @property
    def starter(self) -> Seat:
        return max(SEATS, key=lambda seat: len(self.racks[seat]))


def shuffled_deal(rack_size: int, starter: Seat, chance: Random) -> Deal:
    tiles = list(ALL_TILES)
    gosterge = tiles.pop(chance.choice([i for i, t in enumerate(tiles) if t is not FALSE_JOKER]))
    chance.shuffle(tiles)
    racks = tuple(
        tuple(tiles.pop() for _ in range(rack_size + (seat == starter))) for seat in SEATS
    )
    return Deal(gosterge, racks, tuple(tiles))


def parse_deal(text: str, rack_size: int, number: int = 1) -> Deal:
    """Reads `gosterge/rack1/rack2/rack3/rack4/stock`, or refuses and says what is wrong."""

    def wrong(sentence: str, **details: object) -> RefusedError:
        return RefusedError(Refusal.BAD_REQUEST, sentence, number=number, **details)

    parts = text.split("/")
    if len(parts) != 6:
        sentence = N_("Prepared deal %(number)s has %(count)s parts, not 6.")
        raise wrong(sentence, count=len(parts))
    try:
        *racks, stock = map(parse_tiles, parts[1:])
        deal = Deal(parse_tile(parts[0]), tuple(racks), stock)
    except NotationError as problem:
        if problem.expected == BLACK_OR_YELLOW:
            raise wrong(WRITE_THE_COLOUR, token=problem.token) from problem
        sentence = N_("In prepared deal %(number)s, %(token)s is not a tile.")
        raise wrong(sentence, token=repr(problem.token)) from problem
    if deal.gosterge is FALSE_JOKER:
        raise wrong(N_("In prepared deal %(number)s, the gösterge is a false joker."))
    if sorted(map(len, racks)) != [rack_size] * 3 + [rack_size + 1]:
        sentence = N_("Prepared deal %(number)s needs three racks of %(size)s and one of %(more)s.")
        raise wrong(sentence, size=rack_size, more=rack_size + 1)
    copies = Counter([deal.gosterge, *stock, *(tile for rack in racks for tile in rack)])
    for tile in FACES:
        if copies[tile] != 2:
            sentence = N_("Prepared deal %(number)s has %(count)s copies of %(tile)s, not 2.")
            raise wrong(sentence, count=copies[tile], tile=tile)
    return deal


def write_deal(deal: Deal) -> str:
    return "/".join([deal.gosterge, *map(write_tiles, deal.racks), write_tiles(deal.stock)])


def seal_of(deal: Deal, salt: str) -> str:
    return hashlib.sha256(f"{salt}:{write_deal(deal)}".encode()).hexdigest()
