"""Pairs, in both variants: twins first, then an okey with a single, then the okeys together."""

from games.okey.solver.packing import EACH_FACE, pack, plain_tiles, twins
from games.okey.tiles import Tile, Tiles, face_of


def pair_count(tiles: Tiles, okey: Tile) -> int:
    packed, wilds = pack(tiles, okey)
    return min(twins(packed).bit_count() + wilds, len(tiles) // 2)


def best_pairs(
    tiles: Tiles, okey: Tile, *, keep_one: bool = False, required: Tile | None = None
) -> tuple[Tiles, ...]:
    """The most pairs, and of those the highest tiles. Empty if `required` cannot be in one."""

    def worth(pair: Tiles) -> tuple[bool, bool, int]:
        return required in pair, okey in pair, face_of(pair[0], okey).number

    packed, wilds = pack(tiles, okey)
    pairs: list[Tiles] = [(tile, tile) for tile in plain_tiles(twins(packed), okey)]
    singles = plain_tiles(packed & EACH_FACE, okey)
    pairs += sorted([(tile, okey) for tile in singles], key=worth, reverse=True)[:wilds]
    if wilds == 2 and not singles:
        pairs.append((okey, okey))
    if required is okey and wilds == 1 and pairs and not singles:
        pairs[-1] = (pairs[-1][0], okey)
    if keep_one and pairs and 2 * len(pairs) == len(tiles):
        pairs.remove(min(pairs, key=worth))
    if required and not any(required in pair for pair in pairs):
        return ()
    return tuple(pairs)
