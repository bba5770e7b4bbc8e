"""What a seat may ask to do in a round."""

from typing import TypeAlias

from msgspec import Struct

from games.okey.melds import Place
from games.okey.tiles import Tile, Tiles


class Take(Struct, frozen=True):
    from_left: bool = False


class Discard(Struct, frozen=True):
    tile: Tile


class Reveal(Struct, frozen=True):
    discard: Tile
    hand: Tiles  # the other 14, in any order


class ShowGosterge(Struct, frozen=True):
    pass


class SawOkey(Struct, frozen=True):
    pass


class ClaimEightTashes(Struct, frozen=True):
    pass


class OpenSeries(Struct, frozen=True):
    groups: tuple[Tiles, ...]


class OpenPairs(Struct, frozen=True):
    groups: tuple[Tiles, ...]


class DropOnSeries(Struct, frozen=True):
    tile: Tile
    group: int
    place: Place


class DropOnPair(Struct, frozen=True):
    tile: Tile
    group: int


class LeaveTaken(Struct, frozen=True):
    pass


class CollectOpen(Struct, frozen=True):
    pass


class DeclarePairs(Struct, frozen=True):
    pass


Call: TypeAlias = ShowGosterge | SawOkey | ClaimEightTashes
ClassicMove: TypeAlias = Reveal | Call
YuzbirMove: TypeAlias = (
    OpenSeries | OpenPairs | DropOnSeries | DropOnPair | LeaveTaken | CollectOpen | DeclarePairs
)
Move: TypeAlias = Take | Discard | ClassicMove | YuzbirMove
