"""Which tile a rack would miss least."""

from games.okey.solver.classic import needs_after_discards
from games.okey.solver.series import value_after_discards
from games.okey.tiles import Tile, Tiles, face_of, without


def _bond(one: Tile, other: Tile, ace_high: bool) -> int:
    """How well two faces go together: 3 for neighbours in a run, down to 0."""
    if one.colour != other.colour:
        return 2 if one.number == other.number else 0
    low, high = sorted((one.number, other.number))
    gap = min(high - low, 14 - high) if ace_high and low == 1 else high - low
    return {0: 1, 1: 3, 2: 2}.get(gap, 0)


def by_usefulness(rack: Tiles, okey: Tile, *, ace_high: bool) -> Tiles:
    """The distinct tiles, least useful first and the okey last; `ace_high` means classic.

    What the rack would lose decides first, then how many neighbours the tile has.
    """
    if ace_high:
        loss = needs_after_discards(rack, okey)
    else:
        loss = {tile: -value for tile, value in value_after_discards(rack, okey).items()}

    def usefulness(tile: Tile) -> tuple[bool, int, int, int, int]:
        face = face_of(tile, okey)
        others = {face_of(other, okey) for other in without(rack, tile) if other is not okey}
        bonds = sum(_bond(face, other, ace_high) for other in others)
        return tile is okey, loss[tile], bonds, face.number, tile.code

    return tuple(sorted(loss, key=usefulness))
