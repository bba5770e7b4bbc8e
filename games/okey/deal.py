"""Where the 106 tiles lie when a round begins."""

import hashlib
from collections import Counter
from random import Random

from msgspec import Struct

from games.okey.notation import parse_tile, parse_tiles, write_tiles
from games.okey.seats import SEATS, Seat
from games.okey.tiles import ALL_TILES, FACES, FALSE_JOKER, Tile, Tiles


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


def parse_deal(text: str, rack_size: int) -> Deal:
    """Reads `gosterge/rack1/rack2/rack3/rack4/stock`. A ValueError says what is wrong."""
    parts = text.split("/")
    if len(parts) != 6:
        raise ValueError(f"{len(parts)} parts, not gosterge/rack1/rack2/rack3/rack4/stock")
    deal = Deal(parse_tile(parts[0]), tuple(map(parse_tiles, parts[1:5])), parse_tiles(parts[5]))
    if deal.gosterge is FALSE_JOKER:
        raise ValueError("a false joker cannot be the gösterge")
    sizes = [len(rack) for rack in deal.racks]
    if sorted(sizes) != [rack_size] * 3 + [rack_size + 1]:
        raise ValueError(f"racks of {sizes}, not three of {rack_size} and one of {rack_size + 1}")
    copies = Counter([deal.gosterge, *deal.stock, *(t for rack in deal.racks for t in rack)])
    for tile in FACES:
        if copies[tile] != 2:
            raise ValueError(f"{copies[tile]} copies of {tile}, not 2")
    return deal


def write_deal(deal: Deal) -> str:
    return "/".join([deal.gosterge, *map(write_tiles, deal.racks), write_tiles(deal.stock)])


def seal_of(deal: Deal, salt: str) -> str:
    return hashlib.sha256(f"{salt}:{write_deal(deal)}".encode()).hexdigest()
