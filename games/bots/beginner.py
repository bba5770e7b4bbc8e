"""How a beginner reads a rack: plain melds are set aside as they catch the eye, and stay so.

That misses gaps, pairs, a 1 after a 13, and whatever needs a meld to be broken up.
"""

from random import Random

from games.okey.tiles import COLOURS, NUMBERS, Tile, Tiles, face_of, tile_of, without

_SHORTEST_MELD = 3


def loose_tiles(rack: Tiles, okey: Tile) -> Tiles:
    """The tiles in no plain run or set, okeys aside. Runs are seen first."""
    faces = tuple(face_of(tile, okey) for tile in rack if tile is not okey)
    while len(meld := _longest_run(faces)) >= _SHORTEST_MELD:
        faces = without(faces, *meld)
    while len(meld := _largest_set(faces)) >= _SHORTEST_MELD:
        faces = without(faces, *meld)
    tile_with = {face_of(tile, okey): tile for tile in rack if tile is not okey}
    return tuple(tile_with[face] for face in faces)


def is_plainly_useful(tile: Tile, rack: Tiles, okey: Tile) -> bool:
    """Whether the tile is an okey, or makes or lengthens a plain meld."""
    return len(loose_tiles((*rack, tile), okey)) <= len(loose_tiles(rack, okey))


def loneliest(loose: Tiles, okey: Tile, chance: Random) -> Tile:
    """The tile with the fewest of the same number or the next one. A twin counts, wrongly."""

    def company(tile: Tile) -> float:
        face = face_of(tile, okey)
        others = (face_of(other, okey) for other in without(loose, tile))
        return chance.random() + sum(
            other.number == face.number
            or (other.colour == face.colour and abs(other.number - face.number) == 1)
            for other in others
        )

    return min(loose, key=company)


def _longest_run(faces: Tiles) -> Tiles:
    longest: Tiles = ()
    for colour in COLOURS:
        run: Tiles = ()
        for number in NUMBERS:
            face = tile_of(colour, number)
            run = (*run, face) if face in faces else ()
            longest = max(longest, run, key=len)
    return longest


def _largest_set(faces: Tiles) -> Tiles:
    sets = (tuple(dict.fromkeys(face for face in faces if face.number == n)) for n in NUMBERS)
    return max(sets, key=len)
