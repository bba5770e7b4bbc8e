from random import Random

import pytest
from msgspec.structs import replace

from games.bots import LEVELS
from games.bots.laying import Room, best_laying
from games.okey import solver
from games.okey.layout import is_islek, threshold_for
from games.okey.melds import Place
from games.okey.moves import (
    Discard,
    DropOnPair,
    DropOnSeries,
    LeaveTaken,
    OpenPairs,
    OpenSeries,
    Take,
)
from games.okey.state import Opening
from tests.bots.positions import (
    OKEY,
    PAIRS,
    SERIES,
    YUZBIR,
    after,
    dealt,
    decisions,
    move_of,
    turn_of,
    yuzbir,
)

every_level = pytest.mark.parametrize("level", LEVELS)
good_levels = pytest.mark.parametrize("level", ["normal", "strong"])
WORTH_102 = "r11r12r13 b11b12b13 g9g10g11"
LOOSE = "r1r4r7 b2b5b8 g3g6 l4l7l10 r8 b1"


def kinds(moves):
    return [type(move) for move in moves]


@every_level
@pytest.mark.parametrize(("threshold", "opens"), [(102, True), (103, False)])
def test_opens_at_the_threshold_of_the_table(level, threshold, opens):
    round_ = yuzbir(f"{WORTH_102} {LOOSE}", threshold=threshold)

    assert isinstance(move_of(level, round_), OpenSeries) == opens


@every_level
@pytest.mark.parametrize(("partners", "opens"), [(False, False), (True, True)])
def test_in_katlamali_beats_opponents_but_not_a_partner(level, partners, opens):
    rules = replace(YUZBIR, katlamali=True, partners=partners)
    round_ = yuzbir(f"{WORTH_102} {LOOSE}", rules, opened=(None, None, Opening(False, 102)))

    assert isinstance(move_of(level, round_), OpenSeries) == opens


@every_level
def test_lays_all_but_one_tile_whatever_the_value(level):
    rack = "r1r2r3 r1r2r3 b1b2b3 b1b2b3 g1g2g3 g1g2g3 r4b4g4 l13"

    assert turn_of(level, yuzbir(rack))[1].outcome.winner == 0


@good_levels
def test_takes_the_left_tile_only_to_use_it(level):
    rack = f"r11r12r13 b11b12b13 g9g10 {LOOSE}"

    assert kinds(turn_of(level, yuzbir(rack, left="g11"))[0]) == [Take, OpenSeries, Discard]
    assert move_of(level, yuzbir(rack, left="g11")) == Take(True)
    assert move_of(level, yuzbir(rack, left="r9")) == Take(False)


@every_level
def test_puts_back_a_tile_that_a_person_took_and_cannot_use(level):
    round_ = after(yuzbir(f"r11r12r13 b11b12b13 g9g10 {LOOSE}", left="l12"), Take(True))
    moves, _ = turn_of(level, round_)

    assert moves[:2] == [LeaveTaken(), Take(False)]


@every_level
def test_lays_off_two_in_a_row_and_finishes(level):
    round_ = yuzbir("g8g9 b3", series="g10g11g12", opened=[SERIES])
    moves, end = turn_of(level, round_)

    assert moves[:2] == [DropOnSeries("g9", 0, Place.LEFT), DropOnSeries("g8", 0, Place.LEFT)]
    assert end.outcome.winner == 0


@good_levels
def test_breaks_up_a_meld_when_lay_offs_then_finish(level):
    round_ = yuzbir("r9b9g9 r8 b10 l5", series="r10r11r12 b11b12b13 g6g7g8", opened=[SERIES])

    assert turn_of(level, round_)[1].outcome.winner == 0


@good_levels
def test_swaps_for_an_okey_and_finishes_with_it(level):
    in_run = yuzbir("g11", series="g10l2g12", opened=[SERIES])
    in_pair = yuzbir("b7", pairs="b7l2", opened=[SERIES, PAIRS])

    assert turn_of(level, in_run)[0] == [DropOnSeries("g11", 0, Place.REPLACE), Discard(OKEY)]
    assert turn_of(level, in_pair)[0] == [DropOnPair("b7", 0), Discard(OKEY)]


@every_level
def test_a_pairs_opener_lays_no_series_and_two_tiles_a_meld(level):
    round_ = yuzbir("g7g8g9 g13 r1r2r3 b5b5", series="g10g11g12", opened=[PAIRS, SERIES])
    moves, _ = turn_of(level, round_)

    assert kinds(moves) == [OpenPairs, DropOnSeries, DropOnSeries, Discard]


@every_level
@pytest.mark.parametrize(("others", "lays"), [(SERIES, False), (PAIRS, True)])
def test_a_series_opener_lays_pairs_once_someone_opened_them(level, others, lays):
    round_ = yuzbir("b5b5 r9 g1", opened=[SERIES, others])

    assert isinstance(move_of(level, round_), OpenPairs) == lays


def test_normal_opens_as_soon_as_it_can_and_discards_its_least_useful_safe_tile():
    openings = 0
    for seed in range(10):
        for round_, move in decisions(YUZBIR, seed, *["normal"] * 4):
            seat, okey, layout = round_.turn, round_.okey, round_.yuzbir.layout
            rack = round_.racks[seat]
            openings += isinstance(move, OpenSeries | OpenPairs) and not layout.openings[seat]
            if not isinstance(move, Discard) or len(rack) == 1:
                continue
            tiles = solver.by_usefulness(rack, okey, ace_high=False)
            safe = [tile for tile in tiles if tile is not okey and not is_islek(layout, tile, okey)]
            assert move.tile is safe[0]
            if not layout.openings[seat]:
                needed = threshold_for(round_.yuzbir, YUZBIR, seat, with_pairs=False)
                assert solver.series_value(rack, okey) < needed
                assert solver.pair_count(rack, okey) < 5

    assert openings > 10


def test_the_search_for_plays_agrees_with_the_solver_on_an_empty_table():
    for seed in range(60):
        round_ = dealt(YUZBIR, seed)
        rack = tuple(tile for tile in round_.racks[round_.turn] if tile is not round_.okey)
        laying = best_laying(rack, round_.okey, Room((), True, False, None))
        left = list(rack)
        for tile in (tile for play in laying.plays for tile in play.groups[0]):
            left.remove(tile)

        def points(tiles, okey=round_.okey):
            return sum(tile.number or okey.number for tile in tiles)

        def after_best_series(discard, rack=rack, okey=round_.okey):
            rest = list(rack)
            rest.remove(discard)
            return points(rest) - solver.series_value(tuple(rest), okey)

        assert points(left) - max(points([t]) for t in left) == min(map(after_best_series, rack))


def test_easy_sometimes_discards_an_islek_tile_and_never_an_okey():
    round_ = yuzbir("g13 r1 b4 l2", series="g10g11g12", opened=[None, SERIES])

    assert {move_of("easy", round_, seed).tile for seed in range(60)} == {"g13", "b4"}


def test_strong_waits_with_pairs_while_series_are_near_and_nobody_threatens():
    rack = "r12r12r13r11 b12b12b13b11 g9g9g10 l4l4 r1r1 b3 g5 l7 r6 b8 g1 l10"
    calm = yuzbir(rack, stock=16)
    threatened = yuzbir(rack, stock=16, opened=[None, SERIES], sizes=(1, 21, 21))

    assert isinstance(move_of("normal", calm), OpenPairs)
    assert isinstance(move_of("strong", calm), Discard)
    assert isinstance(move_of("strong", threatened), OpenPairs)
    assert isinstance(move_of("strong", yuzbir(rack, stock=2)), OpenPairs)


def test_strong_is_not_hurried_by_a_partner_about_to_win():
    rack = "r12r12r13r11 b12b12b13b11 g9g9g10 l4l4 r1r1 b3 g5 l7 r6 b8 g1 l10"
    table = {"stock": 16, "opened": [None, None, SERIES], "sizes": (21, 1, 21)}

    assert isinstance(move_of("strong", yuzbir(rack, **table)), OpenPairs)
    assert isinstance(
        move_of("strong", yuzbir(rack, replace(YUZBIR, partners=True), **table)), Discard
    )


def test_strong_keeps_its_okey_until_the_count_is_near():
    table = {"series": "g10g11g12", "opened": [SERIES]}

    assert isinstance(move_of("strong", yuzbir("l2 r3 b7 g1", stock=16, **table)), Discard)
    assert move_of("strong", yuzbir("l2 r3 b7 g1", stock=2, **table)).tile is OKEY


@every_level
@pytest.mark.parametrize("rack", ["l2 r3", "r3r4l2 b7", "l2l2 r3"])
def test_spends_an_okey_to_finish(level, rack):
    round_ = yuzbir(rack, series="g10g11g12", opened=[SERIES], stock=16)

    assert turn_of(level, round_)[1].outcome.winner == 0


def test_strong_sheds_its_highest_tile_on_its_last_turn():
    assert move_of("strong", yuzbir("r12r13 b3", opened=[SERIES], stock=0)) == Discard("r13")


@every_level
def test_the_order_of_the_rack_changes_nothing(level):
    round_ = dealt(YUZBIR, 4)
    rack = list(round_.racks[0])
    Random(0).shuffle(rack)
    shuffled = replace(round_, racks=(tuple(rack), *round_.racks[1:]))

    assert turn_of(level, shuffled)[0] == turn_of(level, round_)[0]
