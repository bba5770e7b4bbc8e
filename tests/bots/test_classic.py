from random import Random

import pytest
from msgspec.structs import replace

from games.bots import LEVELS, choose
from games.okey import solver
from games.okey.moves import ClaimEightTashes, Discard, Reveal, ShowGosterge, Take
from games.okey.rules import GameType, Rules
from games.okey.state import ClassicState
from games.okey.tiles import without
from games.okey.view import view_of
from tests.bots.positions import CLASSIC, OKEY, after, classic, decisions, move_of, turn_of

every_level = pytest.mark.parametrize("level", LEVELS)
THREE_MELDS = "r1r2r3r4 b5b6b7b8 r13b13g13"


@every_level
def test_shows_the_gosterge_once_before_taking(level):
    round_ = classic(f"{THREE_MELDS} l1g4g9", left="l7", calls=ClassicState())

    assert [type(move) for move in turn_of(level, round_)[0]] == [ShowGosterge, Take, Discard]


@every_level
def test_claims_eight_tashes_once(level):
    round_ = classic("r7r7b7b7g7g7l7l7 r1b3g5l9r11b13g12")

    assert [type(move) for move in turn_of(level, round_)[0]] == [ClaimEightTashes, Discard]


@every_level
def test_wins_by_the_okey_when_it_is_spare(level):
    outcome = turn_of(level, classic(f"{THREE_MELDS} g4g5g6 l2"))[1].outcome

    assert (outcome.winner, outcome.with_okey) == (0, True)


@every_level
def test_wins_with_pairs(level):
    outcome = turn_of(level, classic("r1r1r4r4b6b6b9b9g11g11l13l13l7l7 g3"))[1].outcome

    assert (outcome.winner, outcome.with_pairs) == (0, True)


@every_level
def test_draws_when_the_okey_on_the_left_was_called(level):
    calls = ClassicState(has_taken=(True,) * 4, okey_blocked=True)

    assert move_of(level, classic(f"{THREE_MELDS} g4g5l9", left="l2", calls=calls)) == Take()


def test_normal_is_the_yardstick_in_every_position():
    seen = set()
    for seed in range(8):
        for round_, move in decisions(CLASSIC, seed, *["normal"] * 4):
            rack, okey = round_.racks[round_.turn], round_.okey
            if isinstance(move, Take):
                with_left = (*rack, round_.piles[round_.turn - 1][0])
                assert move.from_left == (solver.needs(with_left, okey) < solver.needs(rack, okey))
                seen.add(move)
            elif isinstance(move, Discard):
                assert move.tile is not okey
                assert solver.needs(without(rack, move.tile), okey) == solver.needs(rack, okey) > 0

    assert seen == {Take(True), Take(False)}


def test_normal_discards_at_random_among_equals():
    round_ = classic(f"{THREE_MELDS} g4g5 l9 r10")

    assert {move_of("normal", round_, seed).tile for seed in range(30)} == {"l9", "r10"}


@pytest.mark.parametrize(
    ("gone", "given_up"), [("g3g3g6", {"g4", "g5"}), ("l8l8l11", {"l9", "l10"})]
)
def test_strong_gives_up_the_wait_whose_outs_it_has_seen(gone, given_up):
    round_ = classic(f"{THREE_MELDS} g4g5 l9l10", piles=("", "", gone))

    assert move_of("strong", round_).tile in given_up


def test_strong_takes_a_tile_that_only_widens_its_wait():
    round_ = classic(f"{THREE_MELDS} g9g11 l5", left="l6", piles=("", "", "g10"))

    assert move_of("normal", round_) == Take(False)
    assert move_of("strong", round_) == Take(True)


@pytest.mark.parametrize("thrown", ["g10", "l10"])
def test_strong_feeds_the_next_player_what_they_threw_away(thrown):
    round_ = classic(f"{THREE_MELDS} g3g4 g10 l10", piles=("", thrown, ""))

    assert move_of("strong", round_).tile == thrown


def test_strong_breaks_pairs_that_are_nearer_but_slower():
    round_ = classic("r5r5r6r7 b8b8b9b10 g3g3g4 l11l11l12 r12")
    rack = round_.racks[0]
    kept = without(rack, move_of("strong", round_).tile)

    assert (solver.pair_needs(rack, OKEY), solver.meld_needs(rack, OKEY)) == (3, 4)
    assert (solver.pair_needs(kept, OKEY), solver.meld_needs(kept, OKEY)) == (4, 4)


def test_strong_stays_with_pairs_that_are_far_ahead():
    round_ = classic("r1r1r5r5b7b7b11b11g9g9l13l13 g3g4g5")

    assert move_of("strong", round_).tile in {"g3", "g4", "g5"}


WINS_WITH_ITS_OKEY = "r3r4r5r6r7 b5b6b7 r13b13g13 g4g5 l2 l9"


def test_strong_plays_on_for_an_okey_finish_only_while_it_is_safe():
    assert move_of("strong", classic(WINS_WITH_ITS_OKEY, stock=44)) == Discard("l9")
    assert isinstance(move_of("strong", classic(WINS_WITH_ITS_OKEY, stock=10)), Reveal)


def test_strong_then_takes_the_tile_that_frees_its_okey():
    round_ = classic(WINS_WITH_ITS_OKEY.removesuffix("l9"), left="g6")

    assert turn_of("strong", round_)[1].outcome.with_okey


def test_strong_does_not_gamble_a_win_that_ends_the_match():
    round_ = classic(WINS_WITH_ITS_OKEY, Rules(GameType.COUNTDOWN), stock=44)

    assert isinstance(move_of("strong", round_), Discard)
    assert isinstance(move_of("strong", replace(round_, totals=(8, 0, 0, 0))), Reveal)


def test_a_bot_refuses_to_move_out_of_turn_or_after_the_round():
    round_ = classic(f"{THREE_MELDS} g4g5g6 l9")
    over = after(round_, move_of("normal", round_))

    for view in (view_of(round_, 1), view_of(over, 0)):
        with pytest.raises(ValueError, match="own turn"):
            choose(view, "normal", Random(0))
