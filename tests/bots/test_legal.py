from random import Random

import pytest

from games.bots.legal import legal_moves
from games.bots.selfplay import moves_of
from games.okey.melds import Place
from games.okey.moves import (
    Discard,
    DropOnSeries,
    LeaveTaken,
    OpenPairs,
    OpenSeries,
    Reveal,
    ShowGosterge,
    Take,
)
from games.okey.notation import parse_groups
from games.okey.play import decide
from games.okey.state import ClassicState
from games.okey.view import view_of
from tests.bots.positions import CLASSIC, SERIES, YUZBIR, after, classic, dealt, decisions, yuzbir


def offered(round_):
    return legal_moves(view_of(round_, round_.turn))


@pytest.mark.parametrize("rules", [CLASSIC, YUZBIR], ids=["classic", "101"])
def test_the_real_round_accepts_them_all_and_they_include_what_normal_plays(rules):
    for seed in range(3):
        for round_, played in decisions(rules, seed, *["normal"] * 4):
            moves = offered(round_)

            assert all(decide(round_, round_.turn, move) for move in moves)
            if isinstance(played, OpenSeries | OpenPairs):
                assert type(played) in map(type, moves)
            else:
                assert played in moves


@pytest.mark.parametrize("rules", [CLASSIC, YUZBIR], ids=["classic", "101"])
def test_choosing_among_them_at_random_ends_the_round(rules):
    players = [lambda view, chance: chance.choice(legal_moves(view))] * 4

    *_, (_, end) = moves_of(dealt(rules, 1, threshold=51), players, Random(1))

    assert end.outcome


def test_a_win_comes_first():
    moves = offered(classic("r1r2r3r4 b5b6b7b8 r13b13g13 g4g5g6 l9"))

    assert (type(moves[0]), moves[0].discard) == (Reveal, "l9")
    assert [type(move) for move in moves[1:]] == [Discard] * 15


def test_a_called_okey_is_not_offered_but_the_gosterge_is():
    round_ = classic("l1 r3", left="l2", calls=ClassicState(okey_blocked=True))

    assert offered(round_) == [Take(False), ShowGosterge()]


def test_a_tile_from_the_left_must_be_laid_or_put_back():
    round_ = yuzbir("r1r2r3 b9", left="g13", series="g10g11g12", opened=[SERIES])

    assert offered(after(round_, Take(True))) == [
        OpenSeries(parse_groups("r1r2r3")),
        DropOnSeries("g13", 0, Place.RIGHT),
        LeaveTaken(),
    ]
