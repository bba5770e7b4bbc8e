"""Corners of the rules that the prepared cases leave out."""

import pytest
from msgspec.structs import replace

from games.okey.match import is_over, places
from games.okey.melds import read_series
from games.okey.notation import parse_tiles, write_tiles
from games.okey.rules import GameType, Rules
from games.okey.score import Ending
from games.okey.tiles import Tile
from games.table.state import Stage
from tests.table.scripts import dealt, deltas, run

WIN = "r3r4r5 g5b5l5 b7b8b9b10 g10g11g12g13"
OPENING = "r10r11r12r13 g10g11g12 b7b8b9"  # 103


def with_totals(match, *totals):
    match.table = replace(
        match.table, totals=totals, round=replace(match.table.current, totals=totals)
    )
    return match


def yuzbir(*racks, **options):
    return dealt(*racks, game_type="yuzbir", **options)


@pytest.mark.parametrize(
    ("sent", "kind", "faces"),
    [
        ("l2r12r13", "run", "r11r12r13"),
        ("r5r4l2", "run", "r3r4r5"),
        ("r5l2l2", "run", "r5r6r7"),
        ("l2r5l2", "run", "r4r5r6"),
        ("l2l2r1", "run", "r1r2r3"),
        ("l2l2r5", "set", "b5g5r5"),
        ("r12l2l2", "set", "r12b12g12"),
        ("l1f1l3", "run", "l1l2l3"),
    ],
)
def test_how_a_laid_group_is_read(sent, kind, faces):
    meld = read_series(parse_tiles(sent), Tile("l2"))

    assert (meld.kind, write_tiles(meld.faces)) == (kind, faces)


@pytest.mark.parametrize("sent", ["r1r2", "r12r13r1", "r1r3r2", "r5b5g5l5l2", "r3r4f1", "r5r5b5"])
def test_groups_that_are_no_series(sent):
    assert read_series(parse_tiles(sent), Tile("l2")) is None


def test_the_gosterge_ends_a_countdown_on_nine_only_when_the_table_says_so():
    for allowed, stage in ((True, Stage.OVER), (False, Stage.PLAYING)):
        match = dealt("", "l1", game_type="countdown", finish_with_gosterge=allowed)

        run(with_totals(match, 0, 9, 0, 0), "2 ss")

        assert match.table.stage is stage


def test_a_traditional_gosterge_takes_nobody_below_one_and_spares_the_partner():
    match = dealt(WIN + "l9", "l1", game_type="traditional", partners=True)

    run(with_totals(match, 1, 5, 5, 5), "2 ss", f"1 reveal l9 {WIN}")

    assert deltas(match) == [0, -2, -1, -2]


def test_an_okey_is_called_by_neither_its_thrower_nor_its_taker():
    steps = ("1 ddPl2", "1 saw -> nothing_to_see", "2 saw -> nothing_to_see", "4 saw")

    assert run(dealt("l2", "", "l1"), *steps).table.current.classic.okey_blocked


def test_a_time_out_keeps_a_drawn_okey():
    match = run(dealt("r1", stock="l2"), "1 ddPr1")

    match.wait()

    assert Tile("l2") in match.table.current.racks[1]


def test_a_time_out_avoids_an_islek_tile():
    match = run(yuzbir(OPENING + "l4", stock="r9"), f"1 osG{OPENING}", "1 ddPl4")

    match.wait()

    assert Tile("r9") in match.table.current.racks[1]
    assert match.table.current.penalties == ()


@pytest.mark.parametrize(("penalty", "charged"), [(True, [101]), (False, [])])
def test_the_islek_penalty_is_an_option(penalty, charged):
    match = run(yuzbir(OPENING + "r9", islek_penalty=penalty), f"1 osG{OPENING}", "1 ddPr9")

    assert [line.points for line in match.table.current.penalties] == charged


def test_strict_charges_for_each_undo_and_collecting_stops_at_two():
    lay = f"2 osG{OPENING}"
    match = yuzbir("l4", OPENING, strict=True)

    run(match, "1 ddPl4", "2 dl", lay, "2 co", lay, "2 co", lay, "2 co -> nothing_to_undo", "2 lt")

    reasons = [line.reason for line in match.table.current.penalties]
    assert reasons == ["collected", "collected", "left_taken"]
    assert match.table.current.yuzbir.layout.series == ()


def test_collecting_returns_a_swapped_okey_and_the_duty_to_use_the_left_tile():
    match = yuzbir("r10r11l2r13 g10g11g12 b7b8b9 r12", "l10l11l12l13 b10b11b12 g7g8g9")
    run(match, "1 osGr10r11l2r13 g10g11g12 b7b8b9", "1 ddPr12", "2 dl")
    rack = sorted(match.table.current.racks[1])

    run(match, "2 osGl10l11l12l13 b10b11b12 g7g8g9", "2 dosPr12@p0", "2 dosPl2@l5", "2 co")

    assert sorted(match.table.current.racks[1]) == rack
    assert write_tiles(match.table.current.yuzbir.layout.series[0].tiles) == "r10r11l2r13"
    run(match, "2 ddPg7 -> must_use_taken_tile")


def test_partners_need_not_beat_each_other_in_katlamali():
    second = "l10l11l12l13 b10b11b12 g7g8g9"
    match = yuzbir(OPENING + "l4", "", second, katlamali=True, partners=True)

    run(match, f"1 osG{OPENING}", "1 ddPl4", "2 pass", "3 dm", f"3 osG{second}")

    assert match.table.current.yuzbir.layout.openings[2].value == 103


def test_a_void_round_is_not_counted():
    pairs = [" ".join(f"{colour}{n}{colour}{n}" for n in (3, 5, 7, 9, 11)) for colour in "rbgl"]
    match = yuzbir(pairs[0] + "r13", *pairs[1:], rounds=1)
    run(match, f"1 opG{pairs[0]}", "1 ddPr13")
    for seat in (2, 3, 4):
        run(match, f"{seat} dm", f"{seat} opG{pairs[seat - 1]}")
        match.wait()
    assert match.table.current.outcome.ending is Ending.FOUR_PAIRS

    match.wait()

    assert (match.table.round_number, match.table.deal_number) == (1, 2)
    assert match.table.current.starter == 0


def test_places():
    assert places(Rules(), (3, 9, 3, 0)) == (2, 1, 2, 4)
    assert places(Rules(GameType.YUZBIR), (3, 9, 3, 0)) == (2, 4, 2, 1)
    assert places(Rules(partners=True), (3, 9, 3, 0)) == (2, 1, 2, 1)


def test_a_match_on_points_stops_after_99_rounds():
    rules = Rules(GameType.COUNTDOWN)

    assert [is_over(rules, (9, 0, 0, 0), played, 5) for played in (98, 99)] == [False, True]
