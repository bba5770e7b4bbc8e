import random
from collections import Counter

import pytest

from games.okey import solver
from games.okey.melds import read_pair, read_series
from games.okey.notation import parse_tile, parse_tiles
from games.okey.tiles import FACES, holds, without
from tests.okey.solver import brute_force
from tests.okey.solver.racks import racks
from tests.support.sweeps import slow

OKEY = parse_tile("l7")


@pytest.mark.parametrize(
    ("rack", "value"),
    [
        ("r12r13r1", 0),
        ("r12r13l7", 36),
        ("r13l7l7", 39),
        ("r5l7l7", 18),
        ("l6f1l8", 21),
        ("r9r10r11 b11g11", 33),
        ("r8r9r10r11 b11g11", 60),
        ("l7l7", 0),
        ("", 0),
    ],
)
def test_series_value(rack, value):
    assert solver.series_value(parse_tiles(rack), OKEY) == value


def laid_by(series, tiles, okey):
    """The value and the count, once the engine has read every group."""
    laid = [tile for group in series.groups for tile in group]
    assert Counter(laid) + Counter(series.spare) == Counter(tiles)
    assert sum(read_series(group, okey).value for group in series.groups) == series.value
    return series.value, len(laid)


@pytest.mark.parametrize("count", [5, slow(25)])
def test_full_racks_agree_with_brute_force(count):
    for tiles, okey in racks(5, count, (21, 22)):
        best = max(brute_force.series_outcomes(tiles, okey))

        assert solver.series_value(tiles, okey) == best[0], (tiles, okey)
        assert laid_by(solver.best_series(tiles, okey), tiles, okey) == best, (tiles, okey)


@pytest.mark.parametrize("keep_one", [False, True])
@pytest.mark.parametrize("most_tiles", [False, True])
def test_every_aim_agrees_with_brute_force(most_tiles, keep_one):
    rng = random.Random(6)
    for dealt, okey in racks(6, 150, range(1, 15)):
        all_melded = without(dealt, *solver.best_series(dealt, okey).spare)
        tiles = rng.choice([dealt, all_melded or dealt])
        required = rng.choice([None, rng.choice(tiles)])
        outcomes = [
            (value, laid)
            for value, laid in brute_force.series_outcomes(tiles, okey, required)
            if laid <= len(tiles) - keep_one
        ]
        best = max(outcomes, key=lambda each: each[::-1] if most_tiles else each, default=(0, 0))

        series = solver.best_series(
            tiles, okey, most_tiles=most_tiles, keep_one=keep_one, required=required
        )

        assert laid_by(series, tiles, okey) == best, (tiles, okey, required)
        if required and series.groups:
            assert any(required in group for group in series.groups)


def test_values_after_draws_and_discards():
    for tiles, okey in racks(7, 40, (21, 9)):
        now = solver.series_value(tiles, okey)
        drawn = {t: solver.series_value((*tiles, t), okey) for t in FACES if tiles.count(t) < 2}
        thrown = {tile: solver.series_value(without(tiles, tile), okey) for tile in tiles}

        assert solver.value_after_draws(tiles, okey) == {t: v for t, v in drawn.items() if v > now}
        assert solver.value_after_discards(tiles, okey) == thrown


def test_pairs_agree_with_brute_force():
    for tiles, okey in racks(8, 150, range(1, 23)):
        pairs = solver.best_pairs(tiles, okey)

        assert len(pairs) == solver.pair_count(tiles, okey) == brute_force.most_pairs(tiles, okey)
        assert all(read_pair(pair, okey) for pair in pairs)
        assert holds(tiles, [tile for pair in pairs for tile in pair])


@pytest.mark.parametrize(
    ("rack", "required", "expected"),
    [
        ("r1r1 b9b9", None, ["b9b9"]),
        ("r1r1 b9b9", "r1", ["r1r1"]),
        ("r2 b9 l7", None, ["b9l7"]),
        ("r2 b9 l7", "r2", ["r2l7"]),
        ("r1r1 l7", "l7", ["r1l7"]),
        ("r1r1 b9", "b9", []),
    ],
)
def test_pairs_that_keep_a_tile_and_use_the_one_required(rack, required, expected):
    pairs = solver.best_pairs(
        parse_tiles(rack), OKEY, keep_one=True, required=required and parse_tile(required)
    )

    assert ["".join(pair) for pair in pairs] == expected
