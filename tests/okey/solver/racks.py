"""Seeded racks of every kind: as dealt, crowded into a few colours or numbers, rich in okeys."""

import os
import random

from games.okey.tiles import ALL_TILES, FACES, FALSE_JOKER

# Raise it for a longer comparison with the brute force.
SCALE = int(os.environ.get("SOLVER_TEST_SCALE", "1"))


def racks(seed, count, sizes):
    rng = random.Random(seed)
    for _ in range(count * SCALE):
        okey, size = rng.choice(FACES[:52]), rng.choice(sizes)
        colours = rng.sample(range(4), rng.choice((1, 2, 3, 4, 4)))
        first, span = rng.randrange(13), rng.choice((3, 4, 5, 7, 13, 13))
        pool = [
            tile
            for tile in (FACES if rng.random() < 0.3 else ALL_TILES)
            if tile is FALSE_JOKER or (tile.colour in colours and (tile.number - first) % 13 < span)
        ]
        pool = [tile for tile in (pool if len(pool) > size + 2 else ALL_TILES) if tile is not okey]
        wilds = min(size, rng.randrange(3))
        tiles = [okey] * wilds + rng.sample(pool, size - wilds)
        rng.shuffle(tiles)
        yield tuple(tiles), okey
