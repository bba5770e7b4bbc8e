"""What a seat can count: the tiles it has not seen, and what the next player may want."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain, combinations

from games.bots.weights import Weights, weights_for
from games.okey.seats import SEATS, Seat, next_seat, previous_seat
from games.okey.state import YuzbirState
from games.okey.tiles import COLOURS, FACES, FALSE_JOKER, Tile, Tiles, face_of, tile_of
from games.okey.view import SeatView

# What is left of a player's appetite for a tile whose twin they threw away, picked up or lately
# let pass, and for one that they let pass longer ago. Fitted to rounds between normal bots.
SPURNED, ONCE_PASSED = 0.2, 0.8
LATELY = 2


def _meld_mates(face: Tile, *, ace_high: bool) -> Iterator[tuple[Tile, Tile]]:
    colour, number = face.colour, face.number
    yield from combinations([tile_of(c, number) for c in COLOURS if c != colour], 2)
    for first in range(1, 13 if ace_high else 12):
        run = [tile_of(colour, at % 13 + 1) for at in range(first - 1, first + 2)]
        if face in run:
            one, other = (mate for mate in run if mate is not face)
            yield one, other


# For classic (True) and 101: each two faces that make a meld with a face.
MATES = {
    ace_high: {face: tuple(_meld_mates(face, ace_high=ace_high)) for face in FACES[:-1]}
    for ace_high in (False, True)
}


def left_tile(view: SeatView) -> Tile:
    return view.piles[previous_seat(view.seat)][0]


class Sight:
    """The count behind one decision. `live[tile]` is the copies that may yet be in the stock."""

    def __init__(self, view: SeatView, weights: Weights | None = None) -> None:
        self.view, self.okey = view, view.okey
        self.weights = weights or weights_for(view.rules)
        self.mates = MATES[not view.rules.is_yuzbir]
        self._held = {seat: self._known_in_rack(seat) for seat in SEATS if seat != view.seat}
        table = view.variant.layout.tiles if isinstance(view.variant, YuzbirState) else ()
        seen = Counter(chain(view.rack, table, [view.gosterge], *view.piles, *self._held.values()))
        self.live = {tile: max(0, 2 - seen[tile]) for tile in FACES}
        self.unseen = sum(self.live.values())

    def count(self, tiles: Iterable[Tile]) -> int:
        return sum(map(self.live.__getitem__, tiles))

    def plain(self, face: Tile) -> Tile:
        """The tile that has this face and is not wild."""
        return FALSE_JOKER if face is self.okey else face

    def ways_to_meld(self, tile: Tile) -> float:
        """The pairs of live tiles that the next player could meld this one with."""
        thrown = self.view.piles[next_seat(self.view.seat)]

        # A picked tile has usually completed its meld, so its neighbours are no more wanted.
        def presence(face: Tile) -> float:
            mate = self.plain(face)
            return self.live[mate] / (2 if mate in thrown else 1)

        return sum(presence(a) * presence(b) for a, b in self.mates[face_of(tile, self.okey)])

    def appetite(self, tile: Tile) -> float:
        """How much the next player may want the tile: about 1 for a fresh middle tile."""
        view, taker = self.view, next_seat(self.view.seat)
        thrown, passed, ways = view.piles[taker], view.piles[view.seat], self.ways_to_meld(tile)
        if tile in thrown or tile in passed[:LATELY] or tile in self._held[taker]:
            return ways / 16 * SPURNED
        return ways / 16 * (ONCE_PASSED if tile in passed else 1)

    def _known_in_rack(self, seat: Seat) -> Tiles:
        view = self.view
        if not isinstance(view.variant, YuzbirState):
            shown = [view.gosterge] if view.variant.gosterge_shown == seat else []
            return tuple(
                (Counter([*view.picked[seat], *shown]) - Counter(view.piles[seat])).elements()
            )
        # In 101 a picked tile goes to the table at once.
        return ()
