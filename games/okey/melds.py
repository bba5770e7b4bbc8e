"""Groups laid on a 101 table: how they are read, and what fits on them."""

from enum import StrEnum, auto

from msgspec import Struct
from msgspec.structs import replace

from games.okey.seats import Seat, put
from games.okey.tiles import COLOURS, Tile, Tiles, face_of, tile_of


class MeldKind(StrEnum):
    RUN = auto()
    SET = auto()
    PAIR = auto()


class Place(StrEnum):
    LEFT = auto()
    RIGHT = auto()
    REPLACE = auto()


class Meld(Struct, frozen=True):
    kind: MeldKind
    tiles: Tiles
    faces: Tiles  # what each tile stands for
    seat: Seat = 0

    @property
    def value(self) -> int:
        return sum(face.number for face in self.faces)


def read_series(tiles: Tiles, okey: Tile, seat: Seat = 0) -> Meld | None:
    """The run or set that the tiles make in this order: the dearer one, the run on a tie."""
    if len(tiles) < 3:
        return None
    run = _read_run(tiles, okey, seat) or _read_run(tiles[::-1], okey, seat)
    readings = [meld for meld in (run, _read_set(tiles, okey, seat)) if meld]
    return max(readings, key=lambda meld: meld.value, default=None)


def read_pair(tiles: Tiles, okey: Tile, seat: Seat = 0, wild: Tile | None = None) -> Meld | None:
    """`wild` is a shown gösterge, which stands for the tile beside it."""
    plain = {tile for tile in tiles if tile is not okey}
    if wild and len(plain) > 1:
        plain.discard(wild)
    if len(tiles) != 2 or len(plain) > 1:
        return None
    face = face_of(plain.pop(), okey) if plain else okey
    return Meld(MeldKind.PAIR, tiles, (face, face), seat)


def with_tile(meld: Meld, tile: Tile, place: Place, okey: Tile) -> Meld | None:
    """The meld once the tile is laid off on it or swapped for its okey, if it fits there."""
    if place is Place.REPLACE:
        return _swapped(meld, tile, okey)
    tiles = (tile, *meld.tiles) if place is Place.LEFT else (*meld.tiles, tile)
    if meld.kind is MeldKind.RUN:
        return _read_run(tiles, okey, meld.seat)
    return _read_set(tiles, okey, meld.seat) if meld.kind is MeldKind.SET else None


def places_for(tile: Tile, meld: Meld, okey: Tile) -> list[Place]:
    return [place for place in Place if with_tile(meld, tile, place, okey)]


def _read_run(tiles: Tiles, okey: Tile, seat: Seat) -> Meld | None:
    plain = [(at, face_of(tile, okey)) for at, tile in enumerate(tiles) if tile is not okey]
    starts = {(face.colour, face.number - at) for at, face in plain}
    if len(starts) != 1:
        return None
    colour, first = starts.pop()
    if first < 1 or first + len(tiles) > 14:
        return None
    faces = tuple(tile_of(colour, first + at) for at in range(len(tiles)))
    return Meld(MeldKind.RUN, tiles, faces, seat)


def _read_set(tiles: Tiles, okey: Tile, seat: Seat) -> Meld | None:
    plain = [face_of(tile, okey) for tile in tiles if tile is not okey]
    if len(tiles) > 4 or len({face.number for face in plain}) != 1 or len(set(plain)) < len(plain):
        return None
    missing = (face for c in COLOURS if (face := tile_of(c, plain[0].number)) not in plain)
    faces = tuple(next(missing) if tile is okey else face_of(tile, okey) for tile in tiles)
    return Meld(MeldKind.SET, tiles, faces, seat)


def _swapped(meld: Meld, tile: Tile, okey: Tile) -> Meld | None:
    # In a set of three, or a pair of okeys, the okey does not stand for one tile in particular.
    undecided = len(meld.tiles) == 3 if meld.kind is MeldKind.SET else meld.tiles == (okey, okey)
    if tile is okey or undecided:
        return None
    for at, (lying, face) in enumerate(zip(meld.tiles, meld.faces, strict=True)):
        if lying is okey and face is face_of(tile, okey):
            return replace(meld, tiles=put(meld.tiles, at, tile))
    return None
