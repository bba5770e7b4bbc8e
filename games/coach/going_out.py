"""Whether all of some 101 tiles can reach the table in one turn, as melds or as lay-offs."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

from games.okey.layout import (
    DROPS_AT_AN_END,
    PAIRS_OPENER_DROPS,
    may_lay,
    threshold_for,
    wild_gosterge,
)
from games.okey.melds import Meld, MeldKind, Place, read_series, with_tile
from games.okey.moves import DropOnSeries, Move, OpenPairs, OpenSeries
from games.okey.state import Round
from games.okey.tiles import COLOURS, FALSE_JOKER, NUMBERS, Tile, Tiles, face_of, tile_of, without

# A longer run is several of these, and three tiles laid off in a row are a run of their own.
_SHAPES = [
    *(
        tuple(tile_of(colour, first + at) for at in range(size))
        for colour in COLOURS
        for size in (3, 4, 5)
        for first in range(1, 15 - size)
    ),
    *(
        shape
        for number in NUMBERS
        for size in (3, 4)
        for shape in combinations([tile_of(colour, number) for colour in COLOURS], size)
    ),
]


class Laying(NamedTuple):
    opening: list[Move]  # empty for a seat that is open
    others: list[Move]


class _Play(NamedTuple):
    """A new meld, or the tiles laid off in a row at one end of a meld."""

    tiles: Tiles
    value: int = 0  # towards the opening
    end: tuple[int, Place] | None = None


class _Found(NamedTuple):
    value: int
    plays: tuple[_Play, ...]


class GoingOut:
    """`round_` is the turn so far. In `opened` the seat is open, and may have swapped for okeys."""

    def __init__(self, round_: Round, opened: Round) -> None:
        seat, state = round_.turn, opened.yuzbir
        opening = state.layout.openings[seat]
        assert opening
        self._okey, self._state, self._with_pairs = round_.okey, state, opening.with_pairs
        self._rack = opened.racks[seat]
        self._wild = wild_gosterge(state, seat, round_.gosterge)
        # An okey won by a swap comes too late to count in the opening.
        self._own_okeys = round_.racks[seat].count(self._okey)
        is_open = round_.yuzbir.layout.openings[seat]
        needed = threshold_for(round_.yuzbir, round_.rules, seat, with_pairs=self._with_pairs)
        self._needed = 0 if is_open else needed
        plays = [*self._lay_offs()]
        if may_lay(state.layout, seat, with_pairs=False):
            plays += self._series()
        if may_lay(state.layout, seat, with_pairs=True):
            plays += self._pairs()
        self._without_okeys = {t for p in plays if self._okey not in p.tiles for t in p.tiles}
        self._starting: dict[Tile, list[_Play]] = defaultdict(list)
        for play in plays:
            self._starting[min(play.tiles, key=self._rank)].append(play)
        self._placeable = {tile for play in plays for tile in play.tiles}
        self._known: dict[object, _Found | None] = {}

    def laying(self, tiles: Tiles) -> Laying | None:
        if not self._placeable.issuperset(tiles):
            return None
        found = self._cover(
            tuple(sorted(tiles, key=self._rank)), frozenset(), self._own_okeys, self._needed
        )
        if found is None or found.value < self._needed:
            return None
        first = [play for play in found.plays if play.value]
        return Laying(_moves(first), _moves([play for play in found.plays if not play.value]))

    def _rank(self, tile: Tile) -> tuple[bool, bool, int, int]:
        """Tiles that need an okey first, which fail soonest; then by number, for fewer states."""
        face = face_of(tile, self._okey)
        return tile is self._okey, tile in self._without_okeys, face.number, face.colour

    def _cover(
        self, tiles: Tiles, laid_off: frozenset[_Play], okeys: int, needed: int
    ) -> _Found | None:
        """Plays of these very tiles that add `needed` to the opening or, failing that, the most.

        The opening may use `okeys` okeys.
        """
        if not tiles:
            return _Found(0, ())
        key = tiles, laid_off, okeys
        if key not in self._known:
            best = None
            for play, rest, left in self._options(tiles, laid_off, okeys):
                taken = laid_off | {play} if play.end else laid_off
                found = self._cover(rest, taken, left, needed - play.value)
                if found and (best is None or found.value + play.value > best.value):
                    best = _Found(found.value + play.value, (play, *found.plays))
                    if best.value >= needed:
                        return best
            self._known[key] = best
        return self._known[key]

    def _options(
        self, tiles: Tiles, laid_off: frozenset[_Play], okeys: int
    ) -> Iterator[tuple[_Play, Tiles, int]]:
        """Each play of the first tile, with the tiles and the opening's okeys that it leaves."""
        for play in self._starting[tiles[0]]:
            held = all(tiles.count(tile) >= play.tiles.count(tile) for tile in play.tiles)
            if held and self._has_room(play, laid_off):
                rest, wilds = without(tiles, *play.tiles), play.tiles.count(self._okey)
                if play.value and wilds <= okeys:
                    yield play, rest, okeys - wilds
                if not play.value or tiles.count(self._okey) > okeys:
                    yield play._replace(value=0), rest, okeys

    def _has_room(self, play: _Play, laid_off: frozenset[_Play]) -> bool:
        if play.end is None:
            return True
        group = play.end[0]
        beside = [other for other in laid_off if other.end and other.end[0] == group]
        if any(other.end == play.end for other in beside):
            return False
        if self._state.laid_off_at.count(play.end) + len(play.tiles) > DROPS_AT_AN_END:
            return False
        count = self._state.laid_off_on.count(group) + sum(len(p.tiles) for p in (play, *beside))
        return not self._with_pairs or count <= PAIRS_OPENER_DROPS

    def _series(self) -> Iterator[_Play]:
        okey, wilds = self._okey, self._rack.count(self._okey)
        faces = {face_of(tile, okey) for tile in self._rack if tile is not okey}
        for shape in _SHAPES:
            missing = [face for face in shape if face not in faces]
            held = [face for face in shape if face in faces]
            for spare in range(wilds - len(missing) + 1):
                for replaced in combinations(held, spare):
                    plain = {face: FALSE_JOKER if face is okey else face for face in held}
                    tiles = tuple(okey if f in replaced else plain.get(f, okey) for f in shape)
                    if meld := read_series(tiles, okey):
                        yield _Play(tiles, meld.value if self._needed else 0)

    def _pairs(self) -> Iterator[_Play]:
        value = int(self._with_pairs and self._needed > 0)
        for tile in dict.fromkeys(self._rack):
            for mate in dict.fromkeys((tile, self._okey, self._wild or tile)):
                if mate in without(self._rack, tile):
                    yield _Play((tile, mate), value)

    def _lay_offs(self) -> Iterator[_Play]:
        for group, meld in enumerate(self._state.layout.series):
            for place in (Place.LEFT, Place.RIGHT) if meld.kind is MeldKind.RUN else (Place.RIGHT,):
                for first, longer in self._fitting(self._rack, meld, place):
                    yield _Play((first,), end=(group, place))
                    for second, _ in self._fitting(without(self._rack, first), longer, place):
                        yield _Play((first, second), end=(group, place))

    def _fitting(self, tiles: Tiles, meld: Meld, place: Place) -> Iterator[tuple[Tile, Meld]]:
        for tile in dict.fromkeys(tiles):
            if longer := with_tile(meld, tile, place, self._okey):
                yield tile, longer


def _moves(plays: list[_Play]) -> list[Move]:
    melds = [play.tiles for play in plays if not play.end]
    series, pairs = tuple(m for m in melds if len(m) > 2), tuple(m for m in melds if len(m) == 2)
    return [
        *([OpenSeries(series)] if series else []),
        *([OpenPairs(pairs)] if pairs else []),
        *(DropOnSeries(tile, *play.end) for play in plays if play.end for tile in play.tiles),
    ]
