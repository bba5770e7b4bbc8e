"""What each action does. The gösterge is l1 and the okey l2, unless a test says otherwise."""

import pytest

from games.houserules import runner
from games.houserules.flow import MAX_NUMBER
from games.okey import moves
from games.okey.view import ALL_SEEING, SPECTATOR
from tests.houserules.tables import WINNING_HAND, Game, classic, flow, yuzbir
from tests.support.deals import deal

RACK = "r1r2r2r13 b2b7 g3g4g5 l2l2f1l7l8l9"
OPENING = "r11r12r13 b11b12b13 g11g12g13"


def worked_out(*steps, output="value"):
    """The last step's output, after a trigger (1) and the starter's rack (2)."""
    said = ("announce", {"text": "x", "number": f"{{{len(steps) + 2}.{output}}}"})
    rule = flow("on-round-start", ("rack-of", {"player": "{1.starter}"}), *steps, said)
    [(_, _, number, _)] = classic([rule], RACK).effects()
    return number


def holds(*steps):
    pick = ("pick-number", {"condition": f"{{{len(steps) + 2}.result}}", "then": 1, "otherwise": 0})
    return worked_out(*steps, pick) == 1


def add(players, amount):
    return ("add-points", {"players": players, "amount": amount})


def multiply(players, factor):
    return ("multiply-round-score", {"players": players, "factor": factor})


@pytest.mark.parametrize(
    ("wanted", "count"),
    [
        ({}, 15),
        ({"color": "red"}, 4),
        ({"color": "black"}, 6),
        ({"color": "Yellow"}, 3),
        ({"color": 2}, 2),
        ({"number": 2}, 6),
        ({"number": 2, "color": "l"}, 3),
        ({"okey": True}, 2),
        ({"okey": False, "number": 2, "color": "black"}, 1),
    ],
)
def test_filter_tiles(wanted, count):
    steps = (
        ("filter-tiles", {"tiles": "{2.tiles}", **wanted}),
        ("count-tiles", {"tiles": "{3.tiles}"}),
    )

    assert worked_out(*steps) == count


def test_a_false_joker_has_the_okeys_face_but_is_no_okey():
    worth = {"red": 1, "blue": 10, "green": 100, "black": 1000}

    assert worked_out(("sum-tiles", {"tiles": "r13 f1 l2"})) == 17
    assert worked_out(("colour-value", {"tiles": "r13 r1 b4 f1", **worth})) == 1012
    assert not holds(("has-okey", {"tiles": "f1"}))
    assert holds(("has-okey", {"tiles": "r1 l2"}))


@pytest.mark.parametrize(
    ("a", "op", "b", "value"),
    [
        (7, "+", 5, 12),
        (7, "-", 12, -5),
        (7, "*", -5, -35),
        (MAX_NUMBER - 1, "+", 1, MAX_NUMBER),
        (MAX_NUMBER, "+", 1, MAX_NUMBER),
        (MAX_NUMBER, "*", -MAX_NUMBER, -MAX_NUMBER),
    ],
)
def test_calculate(a, op, b, value):
    assert worked_out(("calculate", {"a": a, "op": op, "b": b})) == value


def test_conditions():
    def compared(op):
        return [holds(("compare", {"a": a, "op": op, "b": 2})) for a in (1, 2, 3)]

    assert compared("<") == [True, False, False]
    assert compared("=") == [False, True, False]
    assert compared(">") == [False, False, True]
    assert holds(("not", {"condition": False}))


@pytest.mark.parametrize(
    ("step", "added"),
    [
        ("all-players", [1, 1, 1, 1]),
        (("other-players", {"of": "{1.starter}"}), [0, 1, 1, 1]),
        (("neighbour", {"of": "{1.starter}", "side": "left"}), [0, 0, 0, 1]),
        (("neighbour", {"of": [1, 4], "side": "right"}), [1, 1, 0, 0]),
        (("join-players", {"a": [1, 3], "b": "{1.starter}"}), [1, 0, 1, 0]),
    ],
)
def test_players(step, added):
    assert classic([flow("on-round-start", step, add("{2.players}", 1))]).added == added


def test_add_points_gives_the_new_total():
    said = ("announce", {"text": "x", "number": "{3.total}"})

    assert (
        classic([flow("on-round-start", add([1], 4), add([1, 2], 3), said)]).effects()[-1][2] == 10
    )


def test_a_seats_points_stop_at_the_limit():
    assert classic([flow("on-round-start", add([1], MAX_NUMBER))] * 2).added == [
        MAX_NUMBER,
        0,
        0,
        0,
    ]


def test_the_sheet_has_one_line_for_each_rule_and_seat():
    rules = [
        {"name": "Tax", "flow": flow("on-tile-discarded", add([1], -1), add([1], -1))},
        {"name": "Double", "flow": flow("on-round-end", multiply([1, 2], 2))},
        {"name": "Triple", "flow": flow("on-round-end", multiply([2], 3))},
    ]
    game = classic(rules, "r13", WINNING_HAND).discard("r13").take()
    game.reveal(game.round.taken)

    assert [(line.seat + 1, line.reason, line.points, line.label) for line in game.table.lines] == [
        (2, "win", 3, ""),
        (2, "house_multiplier", 3, "Double"),
        (2, "house_multiplier", 12, "Triple"),
        (1, "house_points", -2, "Tax"),
    ]


def test_the_penalties_of_101_are_never_multiplied():
    def deltas(rules):
        return yuzbir(rules, "l2").discard("l2").play_to_the_end().deltas

    plain = deltas([])

    assert plain[0] >= 202 + 101
    assert deltas([flow("on-round-end", multiply([1], 3))]) == [plain[0] + 2 * 202, *plain[1:]]


def test_flows_run_in_the_order_listed():
    rules = [flow("on-round-start", ("announce", {"text": text})) for text in "bca"]

    assert [effect[1] for effect in classic(rules).effects()] == ["b", "c", "a"]


def test_taking_says_where_from():
    rule = flow("on-tile-taken", ("only-if", {"condition": "{1.from-left}"}), add("{1.player}", 1))
    game = classic([rule], "r1").discard("r1").take(left=True).discard("r1").take()

    assert game.added == [0, 1, 0, 0]


def test_the_winning_discard_of_101_fires_nothing():
    melds = "r1r2r3r4r5r6r7 b1b2b3b4b5b6b7 g1g2g3g4g5g6g7"
    game = yuzbir([flow("on-tile-discarded", add("{1.player}", 7))], f"{melds} l9")

    assert game.open(melds).discard("l9").deltas == [-202, 404, 404, 404]


def test_the_last_discard_counts_when_the_stock_runs_out():
    game = classic([flow("on-tile-discarded", add([1], 1))]).play_to_the_end()

    assert game.deltas == [49, 0, 0, 0]


def test_a_void_round_scores_nothing_and_asks_nothing():
    racks = [" ".join(f"{colour}{n}" * 2 for n in range(3, 8)) for colour in "rbgl"]
    ask = ("confirm", {"player": [1], "text": "?"})
    rules = [flow("on-open", add("{1.player}", 9)), flow("on-round-end", ask)]
    game = yuzbir(rules, *racks, gosterge="l12")
    for rack in racks:
        if game.round.phase == "take":
            game.take()
        game.open(rack, pairs=True).discard(game.round.racks[game.round.turn][0])

    assert (game.prompt, game.table.lines) == (None, ())


@pytest.mark.parametrize("undo", [moves.CollectOpen(), moves.LeaveTaken(), None])
def test_what_on_open_did_is_undone_with_the_opening(undo):
    threshold = ("set-opening-threshold", {"points": 150})
    rules = [
        flow("on-tile-taken", add([4], 1)),
        flow("on-open", add("{1.player}", "{1.value}"), multiply([3], 2), threshold),
    ]
    game = yuzbir(rules, "l7", OPENING).discard("l7").take(left=True).open(OPENING)
    assert (game.added, game.round.yuzbir.threshold) == ([0, 108, 0, 1], 150)

    game = game.act(2, undo) if undo else game.time_out()

    assert (game.added[:3], game.round.yuzbir.threshold) == ([0, 0, 0], 101)
    assert game.added[3] == (1 if undo else 2)
    assert game.table.house.ledger.factors == ()
    name, props = game.heard_by(SPECTATOR)[0]
    assert (name, props["rules"]) == ("okey_rule_undone", ["Rule 2"])


def test_collecting_in_a_later_turn_leaves_the_opening_rule_alone():
    game = yuzbir([flow("on-open", add("{1.player}", 5))], f"{OPENING} r1r2r3 l7")
    game.open(OPENING).discard("l7")
    for _ in range(3):
        game.take().discard(game.round.taken)

    game.take().open("r1r2r3").act(1, moves.CollectOpen())

    assert game.added == [5, 0, 0, 0]


def passing(trigger, players, side="right", **wanted):
    return flow(
        trigger,
        ("rack-of", {"player": players}),
        ("filter-tiles", {"tiles": "{2.tiles}", **wanted}),
        ("pass-tiles", {"tiles": "{3.tiles}", "side": side}),
    )


def test_passing_gives_as_many_as_the_player_with_fewest_and_only_they_see_which():
    rule = passing("on-round-start", [1, 2, 3], "left", number=13)
    game = classic([rule], "r13r13b13", "b13g13", "g13l13l13")

    thirteens = [sorted(t for t in rack if t.number == 13) for rack in game.round.racks]
    assert thirteens[:3] == [["b13", "b13", "g13"], ["g13", "l13"], ["l13", "r13", "r13"]]
    assert [len(rack) for rack in game.round.racks] == [15, 14, 14, 14]
    assert game.effects(0) == [
        ("passed", 1, 3, 2, ["r13", "r13"]),
        ("passed", 2, 1, 2, ["b13", "g13"]),
        ("passed", 3, 2, 2, None),
    ]
    assert [effect[4] for effect in game.effects(3) + game.effects(SPECTATOR)] == [None] * 6
    assert all(effect[4] for effect in game.effects(ALL_SEEING))


def test_one_player_alone_passes_nothing():
    assert classic([passing("on-round-start", [1])]).effects() == []


def test_the_tile_owed_to_the_table_is_not_passed_away():
    game = yuzbir([passing("on-tile-taken", [2, 3])], "l7").discard("l7").take(left=True)

    assert len(game.effects()) == 2
    assert game.act(2, moves.LeaveTaken()).round.piles[0] == ("l7",)


def test_tiles_shown_to_some_reach_nobody_else():
    okeys = ("rack-of", {"player": [1]}), ("filter-tiles", {"tiles": "{2.tiles}", "okey": True})

    def seen(**to):
        game = classic(
            [flow("on-round-start", *okeys, ("show-tiles", {"tiles": "{3.tiles}", **to}))], "l2"
        )
        return [game.effects(viewer)[0][3] for viewer in (0, 1, 2, SPECTATOR)]

    assert seen() == [["l2"]] * 4
    assert seen(to=[2]) == [["l2"], ["l2"], None, None]


def test_the_threshold_means_nothing_in_classic_and_lasts_a_round_in_101():
    rule = flow("on-tile-discarded", ("set-opening-threshold", {"points": 30}))
    assert classic([rule], "r1").discard("r1").effects() == []

    game = Game([rule], "yuzbir", rounds=2, deals=[deal("r1", game_type="yuzbir")]).discard("r1")
    assert game.heard_by(0)[0][1]["thresholds"] == [(30, 5)] * 4
    assert game.play_to_the_end().time_out().round.yuzbir.threshold == 101


def test_a_table_without_house_rules_never_calls_the_runner(monkeypatch):
    for name in ("notice", "next_events", "evolve"):
        monkeypatch.delattr(runner, name)

    assert classic([]).play_to_the_end().deltas == [0, 0, 0, 0]


def test_a_run_stores_one_sum_for_a_seat_however_often_it_adds():
    game = classic([flow("on-round-start", *[("add-points", {"players": [1], "amount": 2})] * 49)])

    assert game.effects() == [("points", 1, 98)]
