"""Whole prepared deals from the few tiles that a test cares about."""

import random
from collections import Counter

from tests.support.bert import COLOURS, pieces

FACES = [f"{colour}{number}" for colour in COLOURS for number in range(1, 14)] + ["f1"]


def deal(*racks, gosterge="l1", stock="", game_type="standard", starter=1, seed=0):
    """A value for the `deals` option: each rack, and the stock, begins with the tiles given.

    The rest is shuffled by `seed`. Okeys and the gösterge's twin that were not asked for go to
    the bottom of the stock, where they change nothing.
    """
    size = 21 if game_type == "yuzbir" else 14
    racks = [pieces(rack) for rack in (*racks, "", "", "", "")[:4]]
    top = pieces(stock)
    left = Counter(FACES * 2)
    left.subtract([gosterge, *top, *(tile for rack in racks for tile in rack)])
    assert min(left.values()) >= 0, f"more than two of {[t for t in left if left[t] < 0]}"

    spare = list(left.elements())
    random.Random(seed).shuffle(spare)
    okey = f"{gosterge[0]}{int(gosterge[1:]) % 13 + 1}"
    spare.sort(key=lambda tile: tile in (okey, gosterge))
    for seat, rack in enumerate(racks, 1):
        missing = size + (seat == starter) - len(rack)
        assert missing >= 0, f"rack {seat} has {-missing} tiles too many"
        rack.extend(spare[:missing])
        del spare[:missing]
    return "/".join([gosterge, *map("".join, racks), "".join(top + spare)])
