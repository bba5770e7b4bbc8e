import pytest

from games.coach.hint import hint
from games.okey.moves import ClaimEightTashes
from games.okey.view import view_of
from tests.coach.rounds import Play

MELDED = "r1r2r3 g5g6g7g8 r9b9g9l9"
OPENING = "r10r11r12r13 b10b11b12b13 g1g2g3g4"
ODDS = "r1r3r7 b2b5b7 g9 l1l4l11"


def test_a_discard_comes_with_its_reason():
    advice = hint(Play.prepared(f"{MELDED} b11b12 l2 g13").view)

    assert advice.move in ("ddPl2", "ddPg13")
    assert (advice.goal, advice.needs, advice.live_outs) == ("win", 1, 6)
    assert sorted(advice.outs) == ["b10", "b13", "l7"]


def test_a_win_names_its_groups_and_its_discard():
    advice = hint(Play.prepared(f"{MELDED} b11b12b13 l2").view)

    assert advice.move == "ddsGr1r2r3 b11b12b13 g5g6g7g8 r9b9g9l9"
    assert advice.discard == "l2"


@pytest.mark.parametrize(("thrown", "move"), [("b13", "dl"), ("l13", "dm")])
def test_the_left_tile_is_taken_when_it_helps(thrown, move):
    play = Play.prepared(thrown, f"{MELDED} b11b12 l2").play(f"ddP{thrown}")

    assert hint(play.view).move == move


def test_out_of_turn_there_is_a_standing_and_no_move():
    advice = hint(view_of(Play.prepared("", f"{MELDED} b11b12 l2").round, 1))

    assert (advice.move, advice.needs) == (None, 1)


def test_eight_tashes_are_pointed_out():
    advice = hint(Play.prepared("r5r5b5b5g5g5l5l5").view)

    assert (advice.move, advice.eight_tashes) == (None, True)


def test_101_counts_points_to_open_and_then_tiles_to_lay():
    short = Play.prepared(f"{OPENING} {ODDS}".replace("g4", "g12"), game_type="yuzbir")
    opened = Play.prepared(f"{OPENING} {ODDS}", game_type="yuzbir").play(f"osG{OPENING}")

    assert hint(short.view).goal == "open"
    assert (hint(opened.view).goal, hint(opened.view).needs) == ("go_out", 9)


@pytest.mark.parametrize("game_type", ["standard", "yuzbir"])
@pytest.mark.parametrize("seed", range(3))
def test_following_every_hint_is_legal_to_the_end_of_a_round(game_type, seed):
    play = Play.shuffled(game_type, seed)

    while not play.round.outcome:
        advice = hint(play.view)
        assert advice.live_outs <= advice.unseen
        if advice.eight_tashes:
            play.make(ClaimEightTashes())
        else:
            play.play(advice.move)

    assert hint(play.view).move is None
