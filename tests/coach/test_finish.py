"""Analysis, hints and reviews against the rules, on positions that can or nearly can go out."""

from contextlib import suppress
from functools import cache
from itertools import combinations, permutations
from random import Random

import pytest
from msgspec.structs import replace

from games.coach.analysis import analyse
from games.coach.finish import wins
from games.coach.hint import hint
from games.coach.question import read_question
from games.coach.review import review
from games.okey.melds import Place, read_pair, read_series
from games.okey.move_notation import parse_move
from games.okey.moves import Discard, DropOnPair, DropOnSeries, OpenPairs, OpenSeries
from games.okey.play import decide, evolve_all
from games.okey.refusal import RefusedError
from games.okey.tiles import in_order
from games.okey.view import view_of
from tests.coach.positions import going_out_rack, short_rack_at_a_table
from tests.coach.rounds import Play

LOW = "r1r2r3 b1b2b3 g1g2g3 l1l2l3 r4r5r6 b4b5b6 g4g5g6"


def after(round_, move):
    return evolve_all(round_, decide(round_, round_.turn, move))


def table_moves(round_):
    """All that a short rack might try. A run of five is three tiles and two lay-offs."""
    rack, layout, okey = round_.racks[0], round_.yuzbir.layout, round_.okey
    for tile in set(rack):
        yield from (DropOnPair(tile, group) for group in range(len(layout.pairs)))
        for group in range(len(layout.series)):
            yield from (DropOnSeries(tile, group, place) for place in Place)
    yield from (OpenPairs((two,)) for two in set(combinations(rack, 2)) if read_pair(two, okey))
    threes = set(permutations(rack, 3))
    yield from (OpenSeries((three,)) for three in threes if read_series(three, okey))


@cache
def winning_discards(round_):
    """By trying everything on `decide`."""
    found = set(round_.racks[0]) if len(round_.racks[0]) == 1 else set()
    for move in table_moves(round_):
        with suppress(RefusedError):
            moved = after(round_, move)
            state = replace(moved.yuzbir, laid_off_on=tuple(sorted(moved.yuzbir.laid_off_on)))
            racks = (in_order(moved.racks[0]), (), (), ())
            found |= winning_discards(replace(moved, racks=racks, variant=state))
    return found


def follow_hints(round_):
    while not round_.outcome:
        round_ = after(round_, parse_move(hint(view_of(round_, 0)).move))
    return round_.outcome


@pytest.mark.parametrize(
    "seeds", [range(120), pytest.param(range(120, 900), marks=pytest.mark.slow)]
)
def test_an_open_rack_wins_by_just_the_discards_that_the_rules_allow(seeds):
    winners = 0
    for seed in seeds:
        round_ = short_rack_at_a_table(Random(seed))
        expected = winning_discards(round_)
        winning_discards.cache_clear()

        assert {win.discard for win in wins(view_of(round_, 0))} == expected, seed
        if expected:
            winners += 1
            outcome = follow_hints(round_)
            assert (outcome.winner, outcome.with_okey) == (0, round_.okey in expected), seed
    assert len(seeds) / 10 < winners < len(seeds) * 9 / 10


@pytest.mark.parametrize("seeds", [range(20), pytest.param(range(20, 400), marks=pytest.mark.slow)])
def test_a_full_rack_that_goes_out_is_led_out_by_analysis_and_by_hints(seeds):
    for seed in seeds:
        round_ = going_out_rack(Random(seed))
        answer = analyse(read_question(f"101 {round_.gosterge} {''.join(round_.racks[0])}"))

        assert follow_hints(round_).winner == 0, seed
        for move in map(parse_move, answer.finish):
            round_ = after(round_, move)
        best = answer.discards[0]
        assert (round_.outcome.winner, move) == (0, Discard(best.tile)), seed
        assert (best.wins, best.penalty) == (True, False)


@pytest.mark.parametrize(
    ("line", "finish"),
    [
        ("101 b4 r1r2r3 b5", ("osGr1r2r3", "ddPb5")),
        ("101 b4 r1r1 g9", ("opGr1r1", "ddPg9")),
        ("e/9b4/r1r1 g9//l7l8l9/", ()),
        ("e/9b4/l10l11 g9//l7l8l9/", ("dosPl10@r0", "dosPl11@r0", "ddPg9")),
        ("e/9b4/l8 g9g10 r1//l7b5l9/", ("dosPl8@p0", "osGb5g9g10", "ddPr1")),
        # 21 tiles reach the table only if the lay-off follows an opening, and 54 points make none.
        (f"e/9l12/{LOW.replace('g4g5g6', 'g4 l10l11')} r13//l7l8l9/", ()),
    ],
)
def test_finishes(line, finish):
    assert analyse(read_question(line)).finish == finish


def test_a_waiting_rack_knows_the_draws_that_go_out():
    answer = analyse(read_question(f"101 l12 {LOW.replace('g4g5g6', 'g10g11 r13')}"))

    assert set(answer.winning_draws) == {"g9", "g12", "l13"} <= set(answer.outs.tiles)


def slips(play, seat=0):
    found = review(play.dealt, play.steps).seats[seat].slips
    return [(slip.index, slip.better.move[:2], slip.missed_win) for slip in found]


def test_a_review_faults_the_opening_that_lost_a_finish():
    high = "r10r11r12r13 b11b12b13 g11g12g13"
    rack = f"{high} r1r2r3 b1b2b3 g1g2g3 b10g10"
    play = Play.prepared(f"{rack} l1", game_type="yuzbir")
    lost = "r10b10g10 r11b11g11 r12b12g12 r13b13g13 r1b1g1l1 r2b2g2 r3b3"

    assert slips(play.play(f"osG{lost.removesuffix(' r3b3')}", "ddPr3")) == [(0, "os", True)]


def test_a_review_faults_drawing_when_the_left_tile_goes_out():
    play = Play.prepared("g6", LOW.replace("g4g5g6", "g4g5 r13"), game_type="yuzbir")

    assert slips(play.play("ddPg6", "dm"), seat=1)[0][1:] == ("dl", True)


@pytest.mark.parametrize(("kept", "faulted"), [("b11b12b13", False), ("b11b12l7", True)])
def test_a_review_faults_a_finish_that_scores_less_than_another(kept, faulted):
    melded = "r1r2r3 g5g6g7g8 r9b9g9l9"
    play = Play.prepared(f"{melded} b11b12b13 l7").play(f"ddsG{melded} {kept}")

    assert slips(play) == [(0, "dd", True)] * faulted


def test_an_unshown_gosterge_does_not_hide_a_missed_win_from_the_review():
    play = Play.prepared("r1r2r3 g5g6g7g8 r9b9g9l9 b11b12b13 l6").play("ddPl6")

    assert slips(play) == [(0, "dd", True)]
