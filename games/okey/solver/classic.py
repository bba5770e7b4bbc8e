"""How far a classic rack is from winning, and what would bring it closer."""

from dataclasses import dataclass
from typing import cast

from games.okey.solver.packing import EACH_FACE, UNIT, Group, fill, pack, plain_tiles, twins
from games.okey.solver.pairs import best_pairs, pair_count
from games.okey.solver.profiles import WINNING_SIZE
from games.okey.solver.search import best_shapes, filling_faces, most_filled, spare_faces
from games.okey.tiles import Tile, Tiles, face_of, in_order, without

WINNING_PAIRS = WINNING_SIZE // 2


@dataclass(frozen=True, slots=True)
class Arrangement:
    """A rack laid out as the nearest win, with None at each place that still needs a tile."""

    groups: tuple[Group, ...]
    spare: Tiles
    in_pairs: bool

    @property
    def needs(self) -> int:
        return sum(group.count(None) for group in self.groups)


def _short_of_pairs(packed: int, wilds: int) -> int:
    return max(0, WINNING_PAIRS - twins(packed).bit_count() - wilds)


def _short_of_melds(filled: int, wilds: int) -> int:
    return max(0, WINNING_SIZE - filled - wilds)


def meld_needs(tiles: Tiles, okey: Tile) -> int:
    packed, wilds = pack(tiles, okey)
    return _short_of_melds(most_filled(packed), wilds)


def pair_needs(tiles: Tiles, okey: Tile) -> int:
    return _short_of_pairs(*pack(tiles, okey))


def needs(tiles: Tiles, okey: Tile) -> int:
    """The fewest of 14 or 15 tiles that would have to become okeys for 14 of them to win."""
    packed, wilds = pack(tiles, okey)
    return min(_short_of_melds(most_filled(packed), wilds), _short_of_pairs(packed, wilds))


def needs_after_discards(tiles: Tiles, okey: Tile, *, pairs: bool = True) -> dict[Tile, int]:
    """`needs` (or, without `pairs`, `meld_needs`) of the 14 tiles left by each discard."""
    packed, wilds = pack(tiles, okey)
    filled, spare = spare_faces(packed)
    after = {}
    for tile in in_order(set(tiles)):
        unit, left = (0, wilds - 1) if tile is okey else (UNIT[face_of(tile, okey)], wilds)
        short = _short_of_melds(filled - bool(unit & ~spare), left)
        after[tile] = min(short, _short_of_pairs(packed - unit, left)) if pairs else short
    return after


def _as_draws(faces: int, wilds: int, okey: Tile) -> Tiles:
    return plain_tiles(faces, okey) + ((okey,) if wilds < 2 else ())


def meld_outs(tiles: Tiles, okey: Tile) -> Tiles:
    packed, wilds = pack(tiles, okey)
    filled, faces = filling_faces(packed)
    return _as_draws(faces, wilds, okey) if _short_of_melds(filled, wilds) else ()


def pair_outs(tiles: Tiles, okey: Tile) -> Tiles:
    packed, wilds = pack(tiles, okey)
    return _as_draws(packed & EACH_FACE, wilds, okey) if _short_of_pairs(packed, wilds) else ()


def outs(tiles: Tiles, okey: Tile) -> Tiles:
    """The draws that would lower the `needs` of 14 tiles, but for any that they hold twice."""
    packed, wilds = pack(tiles, okey)
    filled, faces = filling_faces(packed)
    by_melds, by_pairs = _short_of_melds(filled, wilds), _short_of_pairs(packed, wilds)
    if by_pairs <= by_melds:
        faces = packed & EACH_FACE | (faces if by_pairs == by_melds else 0)
    return _as_draws(faces, wilds, okey) if by_melds and by_pairs else ()


def arrange_melds(tiles: Tiles, okey: Tile) -> Arrangement:
    groups, spare = fill(best_shapes(pack(tiles, okey)[0]), tiles, okey)
    return Arrangement(tuple(sorted(groups, key=lambda group: group.count(None))), spare, False)


def arrange_pairs(tiles: Tiles, okey: Tile) -> Arrangement:
    pairs = best_pairs(tiles, okey)[:WINNING_PAIRS]
    singles = in_order(without(tiles, *(tile for pair in pairs for tile in pair)))
    short = WINNING_PAIRS - len(pairs)
    return Arrangement((*pairs, *((tile, None) for tile in singles[:short])), singles[short:], True)


def arrange(tiles: Tiles, okey: Tile) -> Arrangement:
    """The nearest win for 14 or 15 tiles. Of two wins, pairs, which score more."""
    melds, by_pairs = arrange_melds(tiles, okey), pair_needs(tiles, okey)
    return arrange_pairs(tiles, okey) if by_pairs < max(melds.needs, 1) else melds


def winning_melds(tiles: Tiles, okey: Tile) -> tuple[Tiles, ...] | None:
    """Exactly 14 tiles as runs and sets, each okey in its place, if they can be."""
    if len(tiles) != WINNING_SIZE or meld_needs(tiles, okey):
        return None
    return cast("tuple[Tiles, ...]", arrange_melds(tiles, okey).groups)


def winning_pairs(tiles: Tiles, okey: Tile) -> tuple[Tiles, ...] | None:
    if len(tiles) != WINNING_SIZE or pair_count(tiles, okey) < WINNING_PAIRS:
        return None
    return best_pairs(tiles, okey)
