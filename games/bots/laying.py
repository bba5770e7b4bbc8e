"""The most that a 101 rack can put on the table in one turn, new melds and lay-offs together.

The solver finds the best melds of a rack alone. Here they compete for tiles with lay-offs, so each
possible play is a *bid* for some tiles and some room on the table, and the best bids that can all
be met are chosen. A *pool* counts both in one integer, three bits a slot.
"""

from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple, TypeAlias

from games.okey.layout import DROPS_AT_AN_END, PAIRS_OPENER_DROPS
from games.okey.melds import Meld, MeldKind, Place
from games.okey.moves import DropOnSeries, OpenPairs, OpenSeries
from games.okey.tiles import COLOURS, FACES, FALSE_JOKER, NUMBERS, Tile, Tiles, face_of, tile_of
from games.okey.yuzbir_scoring import PENALTY

Play: TypeAlias = OpenSeries | OpenPairs | DropOnSeries

_SLOT = 3
_OKEY = 1 << _SLOT * 52
_TILE_SLOTS = (_OKEY << _SLOT) - 1
_DISCARD = _OKEY << _SLOT
_MOST_MELDS = 35
# The top bit of each slot, which a subtraction clears only if the slot had too little.
_GUARDS = sum(4 << _SLOT * slot for slot in range(54 + 3 * _MOST_MELDS))
# By number, so that the tiles of one meld lie close together and the search forgets early.
_UNIT = {face: 1 << _SLOT * (4 * (face.number - 1) + face.colour) for face in FACES[:-1]}
_SHAPES = [
    *(
        tuple(tile_of(colour, number) for number in range(first, first + size))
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
_SHAPE_UNITS = [(shape, sum(map(_UNIT.__getitem__, shape))) for shape in _SHAPES]

_KEEPS_A_TILE = 100_000
_PAYS_THE_DEBT = 10_000


class Room(NamedTuple):
    """What the rules let the seat do on the table this turn."""

    series: tuple[Meld, ...]
    new_series: bool
    new_pairs: bool
    laid_off_on: tuple[int, ...] | None  # this turn, for a pairs-opener; None for no limit
    laid_off_at: tuple[tuple[int, Place], ...] = ()  # this turn, where the ends have a limit
    wild: Tile | None = None  # a shown gösterge, which pairs with any tile


class Laying(NamedTuple):
    plays: tuple[Play, ...]
    left: int  # tiles, the discard among them


class _Bid(NamedTuple):
    need: int
    worth: int
    size: int
    play: Play | None


def best_laying(
    rack: Tiles, okey: Tile, room: Room, *, owed: Tile | None = None, okey_worth: int = PENALTY
) -> Laying:
    """The plays that leave the fewest points, with a tile to discard and `owed` laid if it can be.

    A finish leaves none, so it comes first; a finish by the okey comes before any other.
    """
    bidder = _Bidder(rack, okey, okey_worth)
    plays = list(bidder.plays(room))
    pool = bidder.tiles + _room_pool(room)
    if owed:
        # One bid alone earns the reward, by using up the slot of the debt.
        debt, unit = _room_slot(_MOST_MELDS - 1, 2), bidder.unit(owed)
        pool += debt
        plays += [
            bid._replace(need=bid.need + debt, worth=bid.worth + _PAYS_THE_DEBT)
            for bid in plays
            if bid.need & 3 * unit
        ]
    if okey in rack:
        by_okey = _best_bids(pool - _OKEY, plays)
        if sum(bid.size for bid in by_okey) == len(rack) - 1:
            return _laying(by_okey, rack)
    # The discard leaves the rack as surely as a tile that is laid.
    kept = [
        _Bid(bidder.unit(tile) + _DISCARD, _KEEPS_A_TILE + bidder.worth(tile) - 1, 0, None)
        for tile in dict.fromkeys(rack)
        if tile is not okey
    ]
    if not kept:
        return Laying((), len(rack))
    return _laying(_best_bids(pool + _DISCARD, plays + kept), rack)


def single_groups(rack: Tiles, okey: Tile, wild: Tile | None) -> Iterator[Play]:
    """Each run of up to five, set and pair that the rack could lay by itself."""
    bids = _Bidder(rack, okey, PENALTY).plays(Room((), True, True, None, wild=wild))
    return (bid.play for bid in bids if bid.play)


def _laying(bids: tuple[_Bid, ...], rack: Tiles) -> Laying:
    plays = tuple(bid.play for bid in bids if bid.play)
    return Laying(plays, len(rack) - sum(bid.size for bid in bids))


def _room_slot(group: int, which: int) -> int:
    """A meld has three slots: its left end, its right end and a pairs-opener's allowance."""
    return _DISCARD << _SLOT * (1 + 3 * group + which)


def _room_pool(room: Room) -> int:
    pool = 0
    for group in range(len(room.series)):
        pool += _room_slot(group, 0) + _room_slot(group, 1)
        if room.laid_off_on is not None:
            pool += (PAIRS_OPENER_DROPS - room.laid_off_on.count(group)) * _room_slot(group, 2)
    return pool


def _best_bids(pool: int, bids: list[_Bid]) -> tuple[_Bid, ...]:
    """Takes the lowest tile left, and tries it in each bid that starts with it and in none."""
    starting: dict[int, list[_Bid]] = {}
    for bid in bids:
        starting.setdefault(_lowest(bid.need), []).append(bid)
    # What the bids from each tile on ask for. The rest of a pool is dropped, so more pools match.
    wanted, later = {}, 0
    for slot in sorted(starting, reverse=True):
        for bid in starting[slot]:
            later |= (bid.need | bid.need >> 1) & _GUARDS >> 2
        wanted[slot] = later * 3
    known: dict[int, tuple[int, tuple[_Bid, ...]]] = {}

    def best(pool: int) -> tuple[int, tuple[_Bid, ...]]:
        if not pool & _TILE_SLOTS:
            return 0, ()
        slot = _lowest(pool)
        pool &= wanted.get(slot, -1)
        if pool not in known:
            most, chosen = best(pool & ~(3 << _SLOT * slot))
            for bid in starting.get(slot, ()):
                if (pool | _GUARDS) - bid.need & _GUARDS == _GUARDS:
                    worth, others = best(pool - bid.need)
                    if worth + bid.worth > most:
                        most, chosen = worth + bid.worth, (bid, *others)
            known[pool] = most, chosen
        return known[pool]

    return best(pool)[1]


def _lowest(pool: int) -> int:
    return ((pool & -pool).bit_length() - 1) // _SLOT


class _Bidder:
    """Lists the plays that one rack could make, each as if it were the only one."""

    def __init__(self, rack: Tiles, okey: Tile, okey_worth: int) -> None:
        self._rack, self._okey, self._okey_worth = rack, okey, okey_worth
        self._okeys = rack.count(okey)
        self._faces = {face_of(tile, okey) for tile in rack if tile is not okey}
        self.tiles = sum(map(self.unit, rack))

    def unit(self, tile: Tile) -> int:
        return _OKEY if tile is self._okey else _UNIT[face_of(tile, self._okey)]

    def worth(self, tile: Tile) -> int:
        """Points first, then the count of tiles."""
        return (
            8 * (self._okey_worth if tile is self._okey else face_of(tile, self._okey).number) + 2
        )

    def plays(self, room: Room) -> Iterator[_Bid]:
        if room.new_series:
            held = sum(map(_UNIT.__getitem__, self._faces))
            for shape, units in _SHAPE_UNITS:
                if (units & ~held).bit_count() <= self._okeys:
                    for tiles in self._fillings(shape):
                        # Of equal plays a new meld wins, since it counts towards an opening.
                        yield self._bid(tiles, OpenSeries((tiles,)), bonus=1)
        if room.new_pairs:
            for tile in dict.fromkeys(self._rack):
                if self._rack.count(tile) == 2:
                    yield self._bid((tile, tile), OpenPairs(((tile, tile),)))
                if self._okeys and tile is not self._okey:
                    yield self._bid((tile, self._okey), OpenPairs(((tile, self._okey),)))
                if room.wild and room.wild in self._rack and tile not in (room.wild, self._okey):
                    yield self._bid((tile, room.wild), OpenPairs(((tile, room.wild),)))
        yield from self._lay_offs(room)

    def _lay_offs(self, room: Room) -> Iterator[_Bid]:
        okey_is_placed = False
        for group, meld in enumerate(room.series):
            for place, shape in self._extensions(meld):
                if room.laid_off_at.count((group, place)) + len(shape) > DROPS_AT_AN_END:
                    continue
                taken = _room_slot(group, place is Place.RIGHT)
                if room.laid_off_on is not None:
                    if room.laid_off_on.count(group) + len(shape) > PAIRS_OPENER_DROPS:
                        continue
                    taken += len(shape) * _room_slot(group, 2)
                for tiles in self._fillings(shape):
                    # Only the first tile is a move yet. The next search finds the second.
                    play = DropOnSeries(tiles[0], group, place)
                    if tiles[-1] is not self._okey:
                        yield self._bid(tiles, play, taken)
                    elif len(tiles) == 1 and not okey_is_placed:
                        # A lone okey fits nearly anywhere and goes last. A bid for every end
                        # would make the search remember which ends are taken.
                        okey_is_placed = True
                        yield self._bid(tiles, play)

    def _bid(self, tiles: Tiles, play: Play, room: int = 0, bonus: int = 0) -> _Bid:
        need, worth = sum(map(self.unit, tiles)), sum(map(self.worth, tiles))
        return _Bid(need + room, worth + bonus, len(tiles), play)

    def _fillings(self, shape: Tiles) -> Iterator[Tiles]:
        """Each way to lay these faces, an okey standing for any of them."""
        missing = [face for face in shape if face not in self._faces]
        held = [face for face in shape if face in self._faces]
        for spare in range(self._okeys - len(missing) + 1):
            for replaced in combinations(held, spare):
                yield tuple(
                    self._okey if face in missing or face in replaced else self._plain(face)
                    for face in shape
                )

    def _plain(self, face: Tile) -> Tile:
        return FALSE_JOKER if face is self._okey else face

    def _extensions(self, meld: Meld) -> Iterator[tuple[Place, Tiles]]:
        """The faces that could be laid off in a row at each end, nearest first."""
        first, last = meld.faces[0], meld.faces[-1]
        if meld.kind is MeldKind.SET:
            lying = [face_of(tile, self._okey) for tile in meld.tiles if tile is not self._okey]
            for colour in COLOURS if len(meld.tiles) == 3 else ():
                if (face := tile_of(colour, first.number)) not in lying:
                    yield Place.RIGHT, (face,)
            return
        # Three in a row are a meld of their own, or more than a pairs-opener may lay.
        for place, end, step in ((Place.LEFT, first, -1), (Place.RIGHT, last, 1)):
            numbers = [n for n in (end.number + step, end.number + 2 * step) if n in NUMBERS]
            for size in range(1, len(numbers) + 1):
                yield place, tuple(tile_of(end.colour, number) for number in numbers[:size])
