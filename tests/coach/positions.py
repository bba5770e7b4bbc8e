"""Seeded 101 positions with seat 1 to discard, rich in okeys, twins and lay-offs."""

from collections import Counter

from games.okey.melds import read_pair, read_series
from games.okey.rules import GameType, Rules
from games.okey.state import Layout, Opening, Round, YuzbirState
from games.okey.tiles import ALL_TILES, COLOURS, FALSE_JOKER, in_order, okey_for, tile_of


class Bag:
    """The tiles not yet used. Only numbers up to `highest` are dealt, so that many fit."""

    def __init__(self, chance, highest):
        self.chance, self.highest = chance, highest
        self.gosterge = tile_of(chance.choice(COLOURS), chance.randint(1, highest))
        self.okey = okey_for(self.gosterge)
        self.left = Counter(ALL_TILES) - Counter([self.gosterge])

    def take(self, faces):
        plain = [FALSE_JOKER if face is self.okey else face for face in faces]
        tiles = tuple(self.okey if self.chance.random() < 0.12 else tile for tile in plain)
        if not Counter(tiles) <= self.left:
            return None
        self.left -= Counter(tiles)
        return tiles

    def same(self, copies):
        while True:
            face = tile_of(self.chance.choice(COLOURS), self.chance.randint(1, self.highest))
            if tiles := self.take([face] * copies):
                return tiles

    def series(self, size):
        while True:
            first, colours = self.chance.randint(1, self.highest), self.chance.sample(COLOURS, 4)
            if size < 5 and self.chance.random() < 0.4:
                faces = [tile_of(colour, first) for colour in colours[:size]]
            else:
                faces = [tile_of(colours[0], min(first, 14 - size) + at) for at in range(size)]
            if tiles := self.take(faces):
                return tiles


def _round(bag, rack, layout):
    state, racks = YuzbirState(layout, turn_start=layout), (in_order(rack), (), (), ())
    return Round(Rules(GameType.YUZBIR), bag.gosterge, racks, (), state, 0, 0, (0,) * 4, 0)


def going_out_rack(chance):
    bag = Bag(chance, chance.choice([7, 13]))
    sizes = chance.choice([[3] * 7, [3, 3, 3, 4, 4, 4], [3, 4, 4, 5, 5], [3, 3, 3, 12]])
    rack = [tile for size in sorted(sizes, reverse=True) for tile in bag.series(size)]
    return _round(bag, [*rack, *bag.same(1)], Layout())


def short_rack_at_a_table(chance):
    bag = Bag(chance, 6)
    series = tuple(read_series(bag.series(chance.choice([3, 3, 4])), bag.okey) for _ in range(4))
    pairs = tuple(read_pair(bag.same(2), bag.okey) for _ in range(chance.choice([0, 2])))
    own = Opening(bool(pairs) and chance.random() < 0.5, 0)
    layout = Layout(series, pairs, (own, Opening(bool(pairs), 0), None, None))
    rack = [*chance.choice([tuple, lambda: bag.series(3), lambda: bag.same(2)])()]
    rack += [tile for _ in range(chance.randint(2, 3)) for tile in bag.same(1)]
    return _round(bag, rack, layout)
