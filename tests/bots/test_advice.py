import pytest

from games.bots import advice
from games.okey.moves import Discard, Reveal, Take
from games.okey.view import view_of
from tests.bots.positions import CLASSIC, SERIES, YUZBIR, classic, decisions, yuzbir


@pytest.mark.parametrize("rules", [CLASSIC, YUZBIR], ids=["classic", "101"])
def test_the_first_ranked_is_what_strong_plays(rules):
    for seed in range(3):
        for round_, move in decisions(rules, seed, *["strong"] * 4):
            view = view_of(round_, round_.turn)
            if isinstance(move, Take):
                ranked = advice.rank_takes(view)
                assert ranked[0].from_left == move.from_left
            elif isinstance(move, Discard | Reveal):
                ranked = advice.rank_discards(view)
                assert ranked[0].tile is (move.tile if isinstance(move, Discard) else move.discard)
                assert sorted(each.tile for each in ranked) == sorted(set(view.rack))
                assert advice.outlook(view) == ranked[0].outlook
            else:
                continue
            assert ranked[0].loss == 0 <= min(each.loss for each in ranked)
            assert advice.best_move(view) == move


def test_a_classic_discard_comes_with_its_needs_and_live_outs():
    round_ = classic("r1r2r3r4 b5b6b7b8 r13b13g13 g4g5 l9 r10", piles=("", "", "g3"))
    ranked = {each.tile: each for each in advice.rank_discards(view_of(round_, 0))}
    good, bad = ranked["l9"], ranked["b6"]

    assert (good.outlook.needs, set(good.outlook.outs)) == (1, {"g3", "g6", "l2"})
    assert (good.outlook.live_outs, good.outlook.unseen) == (5, 106 - 15 - 2)
    assert bad.outlook.needs == 2
    assert bad.loss > good.loss + 1


def test_an_islek_discard_is_marked_and_ranked_last():
    round_ = yuzbir("g13 r1 b4", series="g10g11g12", opened=[None, SERIES])
    last = advice.rank_discards(view_of(round_, 0))[-1]

    assert (last.tile, last.penalised) == ("g13", True)
    assert last.loss > 90


def test_a_left_tile_that_cannot_be_used_is_not_offered():
    table = {"series": "g10g11g12", "opened": [SERIES]}

    def offered(left):
        view = view_of(yuzbir("r1 b4 l9", left=left, **table), 0)
        return [each.from_left for each in advice.rank_takes(view)]

    assert offered("g13") == [True, False]
    assert offered("r13") == [False]
