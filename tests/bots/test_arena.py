import json
from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from games.bots.arena import Contest, Result, play_deal
from games.bots.standings import FEWEST_DEALS_FOR_AN_INTERVAL, standings_of
from games.management.commands.arena import MOST_JOBS, MOST_ROUNDS, Command
from games.okey.score import Ending
from tests.bots.positions import YUZBIR

NORMALS = ("normal",) * 4
CONTEST = Contest(YUZBIR, NORMALS, "1")


def arena(*arguments):
    output = StringIO()
    call_command("arena", *arguments, stdout=output)
    return output.getvalue()


def figures(*arguments):
    return json.loads(arena("--json", *arguments))


def result(winner, points=(0, 0, 0, 0), ending=Ending.WIN):
    return Result(ending, winner, points, ((),) * 4)


def test_rotation_cancels_the_luck_of_the_deal():
    # Normal plays 101 without chance, so four of them must come out exactly level.
    report = figures("--game-type", "yuzbir", "--rounds", "24", "--jobs", "1", *NORMALS)

    assert report["win_share"] == [0.25] * 4
    assert len(set(report["mean_score"])) == 1
    assert len({each.points for each in play_deal(CONTEST, None, 0)}) == 4


def test_the_seed_alone_decides_the_results():
    def run(seed, jobs):
        return figures("--rounds", "8", "--seed", seed, "--jobs", jobs, "easy", *NORMALS[1:])

    assert run("7", "1") == run("7", "2")
    assert run("7", "1")["mean_score"] != run("8", "1")["mean_score"]


@pytest.mark.parametrize(("better", "worse"), [("strong", "easy"), ("normal", "easy")])
def test_results_follow_the_entrant_round_the_table(better, worse):
    report = figures(
        "--game-type", "101", "--rounds", "60", "--jobs", "1", worse, worse, better, worse
    )

    assert report["entrants"][2] == better
    assert report["score_gap_interval"][2][1] < 0


def test_the_table_for_people_with_timing():
    text = arena("--rounds", "18", "--jobs", "1", "--timing", "STRONG", *NORMALS[1:])

    assert text.startswith("standard, seed 1: 20 rounds")
    assert text.count("1 strong") == 2
    assert text.count("% to ") == 4
    assert text.count(" ms") == 12


def test_shares_are_of_rounds_with_a_winner_and_void_rounds_have_no_score():
    deal = [
        result(0, (-101, 20, 40, 30)),
        result(1, (41, -101, 0, 0)),
        result(None, (0, 0, 0, 0), Ending.STOCK_OUT),
        result(None, ending=Ending.FOUR_PAIRS),
    ]
    standings = standings_of(CONTEST, [deal])

    assert standings.win_share == [0.5, 0.5, 0, 0]
    assert standings.mean_score[0] == -20


def test_intervals_match_the_textbook():
    deals = [[result(int(n > 1), (n, 0, 0, 0))] for n in range(10)]
    standings = standings_of(CONTEST, deals)

    # 4.5 ± 2.262 × 3.028 / √10, and Wilson's bound for none of ten with the same t.
    assert standings.mean_score_interval[0] == pytest.approx((2.334, 6.666), abs=0.01)
    assert standings.win_share_interval[3] == pytest.approx((0, 0.338), abs=0.01)
    assert standings.win_share_interval[0][0] < 0.2 < standings.win_share_interval[0][1]


def test_too_few_deals_give_no_interval():
    deals = [[result(0)]] * FEWEST_DEALS_FOR_AN_INTERVAL

    assert standings_of(CONTEST, deals).mean_score_interval[0] == (0, 0)
    assert standings_of(CONTEST, deals[1:]).mean_score_interval[0] is None


def test_an_interrupted_run_reports_the_deals_it_finished(monkeypatch):
    def until_interrupted(contest, clock, number):
        if number == 2:
            raise KeyboardInterrupt
        return play_deal(contest, clock, number)

    monkeypatch.setattr("games.bots.arena.play_deal", until_interrupted)
    output = StringIO()

    with pytest.raises(CommandError, match="interrupted after 8 rounds"):
        call_command("arena", "--json", "--jobs", "1", *NORMALS, stdout=output)

    assert json.loads(output.getvalue())["rounds"] == 8


@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        (["expert", *NORMALS[1:]], "expert"),
        (NORMALS[1:], "LEVEL"),
        (["--game-type", "rummy", *NORMALS], "rummy"),
        (["--rounds", "0", *NORMALS], "0 is not from 1"),
        (["--rounds", "many", *NORMALS], "many"),
        (["--katlamali", *NORMALS], "--katlamali needs --game-type yuzbir"),
    ],
)
def test_bad_arguments_are_named(arguments, named):
    with pytest.raises(CommandError, match=named):
        arena(*arguments)


@pytest.mark.parametrize(("name", "most"), [("rounds", MOST_ROUNDS), ("jobs", MOST_JOBS)])
def test_limits(name, most):
    parser = Command().create_parser("manage.py", "arena")

    assert getattr(parser.parse_args([f"--{name}", str(most), *NORMALS]), name) == most
    with pytest.raises(CommandError, match="is not from 1 to"):
        parser.parse_args([f"--{name}", str(most + 1), *NORMALS])
