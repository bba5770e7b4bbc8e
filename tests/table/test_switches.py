"""The switches where they meet undoing, time-outs, partners, multipliers and each other.

The gösterge is l1, so the okey is l2.
"""

import pytest
from msgspec.structs import replace

from games.houserules.presets import PRESETS
from games.okey.events import Discarded, Penalised
from games.okey.moves import Discard
from games.okey.score import points_by_seat
from games.okey.tiles import Tile
from games.table.declared import differences
from games.table.options import Options
from tests.table.driver import Match
from tests.table.scripts import dealt, deltas, run

OPENING = "r10r11r12r13 g10g11g12 b7b8b9"  # 103
WITH_OKEY = "r10r11r12r13 g10g11l2 b7b8b9"
RIVAL = "l10l11l12l13 b10b11b12 g7g8g9"  # 103
BIG = "r10r11r12r13 g10g11g12g13 b10b11b12b13 l3l4l5"  # 150
PAIRS = "r1r1 g2g2 b3b3 r4r4"


def yuzbir(*racks, **options):
    return dealt(*racks, game_type="yuzbir", islek_penalty=False, **options)


def fines(match):
    return list(points_by_seat(match.table.current.penalties))


@pytest.mark.parametrize(
    ("opening", "bonus"),
    [
        (f"osG{BIG}", -101),
        ("osGr10r11r12r13 g10g11g12g13 b10b11b12b13 r2r3r4", 0),
        (f"opG{PAIRS} g5g5 b6b6 r7r7", -101),
        (f"opG{PAIRS} g5g5 b6b6", 0),
    ],
)
def test_the_bonus_begins_at_150_or_seven_pairs(opening, bonus):
    match = yuzbir(f"{opening[3:]} l9", opening_bonus=True)

    assert fines(run(match, f"1 {opening}", "1 ddPl9")) == [bonus, 0, 0, 0]


def test_the_bonus_is_for_one_move_that_stays_and_is_paid_once():
    match = yuzbir(f"{BIG} l9", opening_bonus=True)
    run(match, f"1 osG{BIG}", "1 co", f"1 osG{BIG[:-7]}", "1 osGl3l4l5", "1 ddPl9")
    assert fines(match) == [0, 0, 0, 0]

    match = run(yuzbir(f"{BIG} l9", opening_bonus=True), f"1 osG{BIG}", "1 ddPl9", "drain")
    assert [line.points for line in match.table.lines if line.reason == "opening_bonus"] == [-101]


def test_a_turns_points_come_with_its_discard_and_not_before():
    match = yuzbir("g9", f"{RIVAL[:-2]} r1", feeding_penalty=True)
    run(match, "1 ddPg9", "2 dl", f"2 osG{RIVAL}")
    assert fines(match) == [0, 0, 0, 0]

    events = match.act(1, Discard(Tile("r1")))

    assert [type(event) for event in events[:2]] == [Discarded, Penalised]
    assert fines(match) == [90, 0, 0, 0]


@pytest.mark.parametrize(
    ("thrown", "steps", "fine"),
    [
        ("g6", ["2 dosPg6@l2"], 60),
        ("l2", ["2 dosPl2@l0"], 101 + 90),
        ("l2", ["2 dosPl2@l0", "2 co", f"2 osG{RIVAL}", "2 dosPl2@l2"], 101 + 60),
        ("f1", ["2 osGf1l3l4"], 20),
        ("g6", ["2 dosPg6@l2", "2 lt", "2 dm", f"2 osG{RIVAL}"], 0),
    ],
)
def test_feeding_counts_the_tile_as_it_was_laid(thrown, steps, fine):
    match = yuzbir(thrown, f"{RIVAL} l3l4 r1", feeding_penalty=True)

    run(match, f"1 ddP{thrown}", "2 dl", f"2 osG{RIVAL}", *steps, "2 ddPr1")

    assert fines(match) == [fine, 0, 0, 0]


def test_feeding_someone_who_is_open_is_free():
    match = yuzbir(f"{OPENING} l9 l8", "", "", "b6", feeding_penalty=True)
    run(match, f"1 osG{OPENING}", "1 ddPl9", "2 pass", "3 pass", "4 dm", "4 ddPb6")

    assert fines(run(match, "1 dl", "1 dosPb6@l2", "1 ddPl8")) == [0, 0, 0, 0]


def test_a_time_out_charges_an_opening_that_stands_and_none_that_it_undoes():
    def timed_out(thrown, rack):
        match = yuzbir(thrown, rack, feeding_penalty=True)
        run(match, f"1 ddP{thrown}", "2 dl", f"2 osG{RIVAL}").wait()
        return fines(match)

    assert timed_out("g9", RIVAL[:-2]) == [90, 0, 0, 0]
    assert timed_out("r1", RIVAL) == [0, 0, 0, 0]


def test_an_okey_that_was_laid_off_is_lost_by_whoever_laid_it_off():
    third = "r7r8r9r10r11 g10g11g12g13 b10b11b12b13"
    match = yuzbir(
        f"{OPENING} l9",
        f"{RIVAL} l2 r1",
        f"{third} g9 b1",
        okey_taken_penalty=True,
    )
    run(match, f"1 osG{OPENING}", "1 ddPl9", "2 dm", f"2 osG{RIVAL}", "2 dosPl2@l1", "2 ddPr1")

    run(match, "3 dm", f"3 osG{third}", "3 dosPg9@p1", "3 ddPb1")

    assert fines(match) == [0, 101, 0, 0]


@pytest.mark.parametrize(
    ("partners", "undoing", "fine"), [(False, [], 101), (True, [], 0), (False, ["3 co"], 0)]
)
def test_an_okey_costs_nothing_if_a_partner_takes_it_or_it_goes_back(partners, undoing, fine):
    match = yuzbir(
        f"{WITH_OKEY} l9", "", f"{RIVAL} g12 r1", okey_taken_penalty=True, partners=partners
    )
    run(match, f"1 osG{WITH_OKEY}", "1 ddPl9", "2 pass", "3 dm", f"3 osG{RIVAL}", "3 dosPg12@p1")

    assert fines(run(match, *undoing, "3 ddPr1")) == [fine, 0, 0, 0]


def test_ones_own_okey_is_free_to_take():
    match = yuzbir(f"{WITH_OKEY} g12 l9", okey_taken_penalty=True)

    assert fines(run(match, f"1 osG{WITH_OKEY}", "1 dosPg12@p1", "1 ddPl9")) == [0, 0, 0, 0]


def test_an_end_is_free_again_after_collecting_and_in_the_next_turn():
    two = (f"1 osG{OPENING}", "1 dosPb6@l2", "1 dosPb5@l2", "1 dosPb4@l2 -> drop_limit")
    match = yuzbir(f"{OPENING} b6b5b4 l9", lay_off_limit=True)

    run(match, *two, "1 co", *two, "1 ddPl9", "2 pass", "3 pass", "4 pass", "1 dm", "1 dosPb4@l2")


def test_declaring_is_once_on_ones_turn_before_opening_and_where_it_is_allowed():
    run(yuzbir(), "1 declare -> not_allowed", "1 ss -> wrong_variant")
    run(dealt(declared_pairs=True), "1 declare -> wrong_variant")
    match = yuzbir(OPENING, declared_pairs=True)

    run(match, "2 declare -> not_your_turn", f"1 osG{OPENING}", "1 declare -> not_allowed")
    run(match, "1 co", "1 declare", "1 declare -> not_allowed", f"1 osG{OPENING} -> wrong_opening")


def test_a_declaration_frees_the_tile_just_taken_and_outlasts_every_undoing():
    match = yuzbir("l9", f"{PAIRS} g5g5 l8 {RIVAL[:12]}", declared_pairs=True)
    run(match, "1 ddPl9", "2 dl", "2 ddPl8 -> must_use_taken_tile", "2 declare")
    run(match, f"2 opG{PAIRS} g5g5", "2 co")
    assert not match.table.current.yuzbir.owed

    run(match, "2 lt", "2 dl -> must_draw_from_stock", "2 dm", "2 osGl10l11l12l13 -> wrong_opening")


def test_a_time_out_does_not_put_back_a_tile_that_may_be_kept():
    run(yuzbir("l9", declared_pairs=True), "1 ddPl9", "2 declare", "2 dl", "2 timeout l9")


def test_404_is_multiplied_and_is_forgiven_a_winners_partner():
    out = "r1r2r3r4 r9r10r11r12r13 g1g2g3g4 b1b2b3b4 g10g11g12g13"
    match = yuzbir(f"{out} l9", stock="r5r6r7l2", declared_pairs=True, partners=True)
    run(match, "1 ddPl9", "2 declare", "2 pass", "3 declare", "3 pass", "4 pass")

    run(match, "1 dm", f"1 osG{out}", "1 ddPl2")

    assert deltas(match) == [-404, 1616, 0, 808]


def test_the_gosterge_is_shown_in_or_out_of_turn_until_the_first_take():
    run(
        yuzbir("l9", "", "l1", gosterge_pair=True),
        "1 ss -> no_gosterge",
        "3 ss",
        "3 ss -> no_gosterge",
    )
    run(yuzbir("l1 l9", gosterge_pair=True), "1 ddPl9", "2 pass", "3 pass", "4 pass", "1 ss")
    run(yuzbir("l9", "l1", gosterge_pair=True), "1 ddPl9", "2 dl", "2 lt", "2 ss -> no_gosterge")
    run(yuzbir("l1", gosterge_pair=True), "1 saw -> wrong_variant")


def test_the_gosterge_pairs_only_for_its_shower_and_only_for_a_pairs_opener():
    match = yuzbir("l1", f"{PAIRS} b9", gosterge_pair=True)
    run(match, "1 ss", "1 ddPl1", "2 dl", f"2 opG{PAIRS} l1b9 -> invalid_group")

    match = yuzbir(f"{PAIRS} g5g5 l9", f"{RIVAL} l1 b9", gosterge_pair=True)
    run(match, "2 ss", f"1 opG{PAIRS} g5g5", "1 ddPl9", "2 dm", f"2 osG{RIVAL}")
    run(match, "2 opGl1b9 -> invalid_group")

    match = yuzbir(f"{PAIRS} g5g5 l1 b9", gosterge_pair=True)
    run(match, f"1 opG{PAIRS} g5g5", "1 ss", "1 opGb9l1")
    assert match.table.current.yuzbir.layout.pairs[-1].faces == ("b9", "b9")


def test_a_wrong_opening_is_fined_once_a_turn_whatever_is_undone():
    match = yuzbir("l9", f"{RIVAL} r1", wrong_opening_penalty=True)
    run(match, "1 ddPl9", "2 dl", "2 osGl10l11r1", "2 lt", "2 dm", "2 osGl10l11l12", "2 ddPr1")
    assert fines(match) == [0, 101, 0, 0]

    run(match, "3 pass", "4 pass", "1 pass", "2 dm", "2 opGl10l11")

    assert fines(match) == [0, 202, 0, 0]


def test_only_an_opening_is_fined_and_only_for_its_groups_or_its_total():
    match = yuzbir(f"{OPENING} r1r2r4", wrong_opening_penalty=True)

    run(match, "1 osGl2l2l2 -> no_such_tile", f"1 osG{OPENING}", "1 osGr1r2r4 -> invalid_group")

    assert fines(match) == [0, 0, 0, 0]


def test_a_void_round_wipes_the_switches_points():
    pairs = {c: " ".join(f"{c}{n}" * 2 for n in (2, 3, 4, 6, 8, 10, 12)) for c in "rbgl"}
    match = yuzbir(*(f"{pairs[c]} {c}5" for c in "rbgl"), gosterge="l13", opening_bonus=True)
    for seat, colour in enumerate("rbgl", 1):
        run(
            match,
            *[f"{seat} dm"] * (seat > 1),
            f"{seat} opG{pairs[colour]}",
            f"{seat} ddP{colour}5",
        )

    assert (match.table.lines, match.table.totals) == ((), (0, 0, 0, 0))


def test_a_house_multiplier_leaves_the_switches_points_flat():
    options = yuzbir(f"{BIG} l9", opening_bonus=True, wrong_opening_penalty=True).table.options
    match = Match(replace(options, house_rules=(PRESETS["renkli"].rule,)))

    run(match, "1 osGr10r11r12", f"1 osG{BIG}", "1 ddPl9", "drain")

    own = {line.reason: line.points for line in match.table.lines if line.seat == 0}
    assert (own["opening_bonus"], own["wrong_opening"]) == (-101, 101)
    assert own["house_multiplier"] == 4 * own["rack"]


def test_katlamali_starts_from_the_chosen_points():
    match = yuzbir("r10r11r12 l9", "g10g11g12 b1b2b3", opening_points=31, katlamali=True)

    run(match, "1 osGr10r11r12", "1 ddPl9", "2 dm", "2 osGg10g11g12 -> below_threshold")
    run(match, "2 osGg10g11g12 b1b2b3")


def test_a_friendly_match_is_not_rated_and_no_other_switch_prevents_it():
    rules = yuzbir(opening_points=51, hidden_discards=True, declared_pairs=True).table.options.rules

    assert Match(Options(rules, aids=False)).table.rated
    assert not Match(Options(rules, rated=False)).table.rated


def test_a_switch_without_effect_is_no_difference():
    def shown(**rules):
        return set(differences(Options(yuzbir(**rules).table.options.rules)))

    assert shown(partner_katlama=True, start_points=5) == {"game_type", "islek_penalty"}
    assert "partner_katlama" in shown(partner_katlama=True, katlamali=True, partners=True)
