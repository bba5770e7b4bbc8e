from collections import Counter

import pytest

from games.okey import solver
from games.okey.notation import parse_tile, parse_tiles, write_groups, write_tiles
from games.okey.solver import memo
from games.okey.tiles import FACES, face_of, without
from tests.okey.solver import brute_force
from tests.okey.solver.racks import racks
from tests.support.sweeps import slow

OKEY = parse_tile("l7")


def is_meld(group, okey):
    def fits(meld):
        return all(
            tile in (None, okey) or face_of(tile, okey) is face
            for tile, face in zip(group, meld, strict=True)
        )

    plain = [face_of(tile, okey) for tile in group if tile not in (None, okey)]
    a_set = len({face.number for face in plain}) == 1 and len(set(plain)) == len(plain)
    runs = (run for run in brute_force.runs_up_to(14) if len(run) == len(group))
    return (a_set and len(group) in (3, 4)) or any(map(fits, runs))


@pytest.mark.parametrize(
    ("rack", "expected"),
    [
        ("r12r13r1 b1b2b3 g5g6g7g8 r9b9g9l9", 0),
        ("r13r1r2 b1b2b3 g5g6g7g8 r9b9g9l9", 1),
        ("r1r2r3r4r5r6r7r8r9r10r11r12r13r1", 0),
        ("l6f1l8 b1b2b3 g5g6g7g8 r9b9g9l9", 0),
        ("r3f1r5 b1b2b3 g5g6g7g8 r9b9g9l9", 1),
        ("r3l7r5 b1b2b3 g5g6g7g8 r9b9g9l9", 0),
        ("r1r1 r5r5 b3b3 b9b9 g2g2 g11g11 l4l13", 1),
        ("r1r1 r5r5 b3b3 b9b9 g2g2 f1f1 l4l7", 0),
        ("r1b1g1l1 r5b5g5l5 r9b9g9l9 l7l7", 0),
    ],
)
def test_needs(rack, expected):
    assert solver.needs(parse_tiles(rack), OKEY) == expected


@pytest.mark.parametrize("count", [20, slow(120)])
def test_needs_agrees_with_brute_force(count):
    for tiles, okey in racks(1, count, (14, 15)):
        assert solver.needs(tiles, okey) == brute_force.needs(tiles, okey), (tiles, okey)


@pytest.mark.parametrize(
    ("outs", "needs"),
    [
        (solver.outs, solver.needs),
        (solver.meld_outs, solver.meld_needs),
        (solver.pair_outs, solver.pair_needs),
    ],
)
def test_outs_are_the_draws_that_lower_needs(outs, needs):
    for tiles, okey in racks(2, 300, (14,)):
        now = needs(tiles, okey)
        expected = [t for t in FACES if tiles.count(t) < 2 and needs((*tiles, t), okey) < now]
        assert sorted(outs(tiles, okey)) == sorted(expected), (tiles, okey)


@pytest.mark.parametrize(("pairs", "needs"), [(True, solver.needs), (False, solver.meld_needs)])
def test_needs_after_each_discard(pairs, needs):
    for tiles, okey in racks(3, 300, (15,)):
        expected = {tile: needs(without(tiles, tile), okey) for tile in tiles}
        assert solver.needs_after_discards(tiles, okey, pairs=pairs) == expected, (tiles, okey)
        assert min(expected.values()) == needs(tiles, okey)


def test_arrangement_is_legal_uses_the_rack_and_is_nearest():
    for tiles, okey in racks(4, 400, (14, 15)):
        laid = solver.arrange(tiles, okey)
        places = [tile for group in laid.groups for tile in group]

        assert laid.needs == solver.needs(tiles, okey), (tiles, okey)
        assert len(places) == 14
        assert Counter(filter(None, places)) + Counter(laid.spare) == Counter(tiles)
        for group in laid.groups:
            if laid.in_pairs:
                assert group[0] is group[1] or okey in group or None in group
            else:
                assert is_meld(group, okey), (group, okey)


def test_winning_melds_put_the_okey_in_its_place():
    melds = solver.winning_melds(parse_tiles("l7r1r12 b3b2b1 g5g6g7g8 r9b9g9l9"), OKEY)

    assert write_groups(melds) == "r12l7r1 b1b2b3 g5g6g7g8 r9b9g9l9"


def test_six_pairs_do_not_win():
    six = parse_tiles("r1r1 r5r5 b3b3 b9b9 g2g2 g11g11")

    assert solver.winning_pairs(six, OKEY) is None
    assert solver.winning_pairs(six + parse_tiles("l4l13"), OKEY) is None
    assert solver.winning_melds(six + parse_tiles("l4l7"), OKEY) is None
    assert len(solver.winning_pairs(six + parse_tiles("l4l7"), OKEY)) == 7
    assert len(solver.winning_pairs(six + parse_tiles("l7l7"), OKEY)) == 7


def test_least_useful_is_the_stray_tile_and_the_okey_is_last():
    rack = parse_tiles("r12r13r1 b1b2b3 g5g6g7g8 r9b9 l7 l4 g12")

    classic = solver.by_usefulness(rack, OKEY, ace_high=True)
    yuzbir = solver.by_usefulness(rack, OKEY, ace_high=False)

    assert write_tiles(classic[:2]) == "l4g12"
    assert yuzbir[0] == "l4"
    assert classic[-1] is yuzbir[-1] is OKEY
    assert sorted(classic) == sorted(yuzbir) == sorted(rack)
    assert solver.by_usefulness(rack[::-1], OKEY, ace_high=True) == classic


def test_a_memo_never_outgrows_its_limit():
    doubles = memo.Memo(lambda number: 2 * number)

    assert all(doubles[number] == 2 * number for number in range(memo.MEMO_LIMIT))
    assert len(doubles) == memo.MEMO_LIMIT
    assert doubles[-1] == -2
    assert len(doubles) == 1
