import pytest

from games.okey.moves import Take
from tests.bots.positions import SERIES, classic, move_of, turn_of, yuzbir
from tests.bots.test_arena import figures

THREE_MELDS = "r1r2r3r4 b5b6b7b8 r13b13g13"


def choices(round_):
    return {move_of("easy", round_, seed) for seed in range(25)}


@pytest.mark.parametrize(
    "round_",
    [
        classic(f"{THREE_MELDS} g4g5l9", left="g6"),
        classic(f"{THREE_MELDS} g12g13l9", left="g1"),
        classic("r1r1r4r4b6b6b9b9g11g11l13l13 l7 g3", left="l7"),
        yuzbir("r8 b3", left="r9", series="r10r11r12", opened=[SERIES]),
    ],
    ids=["run", "high ace", "pairs", "101"],
)
def test_always_sees_a_win(round_):
    assert choices(round_) == {Take(True)}
    assert turn_of("easy", round_)[1].outcome.winner == 0


@pytest.mark.parametrize("left", ["g6", "g9", "r4", "l2"], ids=["run", "set", "longer", "okey"])
def test_always_takes_what_plainly_melds(left):
    assert choices(classic("r1r2r3 g4g5 l9b9 r7r11 b1b5b12 g13 l7", left=left)) == {Take(True)}


def test_always_takes_the_tile_that_plainly_opens():
    rack = "r11r12r13 b11b12b13 g9g10 r1r4r7 b2b5b8 g3g6 l4l7l10 r8 b1"

    assert choices(yuzbir(rack, left="g11")) == {Take(True)}


@pytest.mark.parametrize(
    ("rack", "left"),
    [
        ("r1r2r3 g12g13 l9 r7r11 b2b5b10 g4g8 l6", "g1"),
        ("r4r5r6r7 b7 l9 r11 b1b4b12 g2g10 l5l13", "g7"),
    ],
    ids=["a 1 after 13", "a meld to split"],
)
def test_misses_what_normal_sees(rack, left):
    round_ = classic(rack, left=left)

    assert move_of("normal", round_) == Take(True)
    assert choices(round_) == {Take(False)}


def test_keeps_its_melds_but_breaks_a_gap_and_hoards_twins():
    round_ = classic(f"{THREE_MELDS} g9g11 l4 l4")

    assert {move.tile for move in choices(round_)} == {"g9", "g11"}


@pytest.mark.slow
def test_is_clearly_weaker_than_normal_at_classic():
    report = figures("--seed", "2030", "--jobs", "1", "normal", "easy", "easy", "easy")

    assert report["win_share_interval"][0][0] > 0.25
