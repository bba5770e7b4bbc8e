"""A bot knows what its seat can see, and nothing else."""

from collections import Counter
from itertools import islice
from random import Random

import pytest
from msgspec.structs import replace

from games.bots import LEVELS
from games.bots.sight import Sight
from games.okey.state import ClassicState
from games.okey.view import view_of
from tests.bots.positions import CLASSIC, YUZBIR, classic, decisions, move_of
from tests.support.sweeps import slow

both_variants = pytest.mark.parametrize("rules", [CLASSIC, YUZBIR], ids=["classic", "101"])


def with_unseen_tiles_permuted(round_, chance):
    others = [seat for seat in range(4) if seat != round_.turn]
    unseen = [*round_.stock, *(tile for seat in others for tile in round_.racks[seat])]
    chance.shuffle(unseen)
    tiles = iter(unseen)
    racks = tuple(
        tuple(islice(tiles, len(rack))) if seat in others else rack
        for seat, rack in enumerate(round_.racks)
    )
    return replace(round_, racks=racks, stock=tuple(tiles))


@both_variants
@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("seeds", [1, slow(4)])
def test_permuting_unseen_tiles_never_changes_a_choice(rules, level, seeds):
    chance = Random(0)
    for seed in range(seeds):
        for at, (round_, _) in enumerate(decisions(rules, seed, *[level] * 4)):
            permuted = with_unseen_tiles_permuted(round_, chance)

            assert permuted.racks != round_.racks
            assert move_of(level, permuted, at) == move_of(level, round_, at)


@both_variants
def test_the_count_of_live_tiles_covers_the_stock_and_nothing_seen(rules):
    for round_, _ in decisions(rules, 5, *["normal"] * 4):
        live = Counter(Sight(view_of(round_, round_.turn)).live)
        others = [
            tile for seat, rack in enumerate(round_.racks) if seat != round_.turn for tile in rack
        ]

        assert Counter(round_.stock) <= live <= Counter([*round_.stock, *others])


def test_tiles_known_to_be_on_another_rack_are_not_live():
    round_ = classic("r1r2r3", calls=ClassicState(gosterge_shown=2))
    round_ = replace(round_, picked=((), (round_.racks[1][0],), (), ()))
    live = Sight(view_of(round_, 0)).live

    assert live[round_.gosterge] == 0
    assert sum(live.values()) == 106 - 1 - 3 - 2
