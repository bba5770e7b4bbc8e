import pytest

from games.houserules.actions.prompts import MAX_CHOSEN_TILES
from games.okey import moves
from games.okey.refusal import Refusal, RefusedError
from games.okey.view import SPECTATOR
from games.protocol.table_options import read_options
from games.protocol.terms import Atom
from games.table import house
from games.table.actions import Answer
from tests.houserules.tables import classic, flow


def asking(players, trigger="on-round-start"):
    return flow(
        trigger,
        ("confirm", {"player": players, "text": "Shall we?"}),
        ("pick-number", {"condition": "{2.result}", "then": 1, "otherwise": -1}),
        ("add-points", {"players": [1], "amount": "{3.value}"}),
    )


def choosing_tiles(players, among="{2.tiles}", **count):
    return flow(
        "on-round-start",
        ("rack-of", {"player": [1, 2]}),
        ("choose-tiles", {"player": players, "text": "Which?", "among": among, **count}),
        ("show-tiles", {"tiles": "{3.tiles}"}),
    )


def refusal(game, seat, game_action):
    with pytest.raises(RefusedError) as refused:
        game.act(seat, game_action)
    return refused.value.reason


@pytest.mark.parametrize(("answers", "points"), [((0, 0), 1), ((1, 0), -1), ((0, 1), -1)])
def test_several_are_asked_in_seat_order_and_all_must_agree(answers, points):
    game, asked = classic([asking([4, 2])]), []
    for answer in answers:
        asked.append((game.prompt.seat + 1, game.prompt.id))
        game.answer(answer)

    assert [seat for seat, _ in asked] == [2, 4]
    assert asked[0][1] != asked[1][1]
    assert (game.prompt, game.added[0]) == (None, points)


def test_a_prompt_to_nobody_takes_its_default():
    game = classic([asking("{1.winner}", "on-round-end")]).play_to_the_end()

    assert game.deltas == [-1, 0, 0, 0]


def test_time_runs_out_to_the_default():
    assert classic([asking([1])]).time_out().added[0] == -1


def test_a_prompt_stops_the_turn_clock():
    game = classic([asking("{1.player}", "on-tile-taken")], "r1").discard("r1").take()
    assert game.table.time_left(game.table.at) == 10_000

    game.time_out()

    assert game.table.time_left(game.table.at) == 30_000 - 100


def test_nothing_but_the_answer_is_taken_meanwhile():
    game = classic([asking([2])], "r1l1")
    prompt = game.prompt.id

    assert refusal(game, 1, moves.Discard(game.round.racks[0][0])) is Refusal.WRONG_PHASE
    assert refusal(game, 1, moves.ShowGosterge()) is Refusal.WRONG_PHASE
    for seat, id_, choice in [(1, prompt, 0), (2, prompt + 1, 0), (2, prompt, 2), (2, prompt, -1)]:
        assert refusal(game, seat, Answer(id_, choice)) is Refusal.NO_SUCH_PROMPT
    assert refusal(game.answer(0), 2, Answer(prompt, 0)) is Refusal.NO_SUCH_PROMPT


def test_only_the_player_asked_hears_the_question():
    game = classic([asking([2])])

    assert [name for name, _ in game.heard_by(1)] == ["okey_rule_asks", "okey_prompt"]
    for viewer in (0, 2, 3, SPECTATOR):
        assert [name for name, _ in game.heard_by(viewer)] == ["okey_rule_asks"]


def test_what_a_flow_did_before_asking_is_done_once():
    point = ("add-points", {"players": [3], "amount": 1})
    ask = ("confirm", {"player": [1, 2], "text": "?"})
    game = classic([flow("on-round-start", point, ask, point, ask, point)])

    assert [game.answer(0).added[2] for _ in range(4)] == [1, 2, 2, 3]


def test_nobody_is_offered_a_tile_of_another_rack():
    game = classic([choosing_tiles([2, 3])])

    assert sorted(game.prompt.choices) == sorted(game.round.racks[1])
    assert game.answer(0).prompt is None


def test_several_tiles_are_chosen_one_at_a_time():
    game = classic([choosing_tiles([3], "r1 b2 g3", count=2)]).answer("b2")

    assert game.prompt.choices == ("r1", "g3")
    assert game.answer("g3").effects() == [("shown", None, None, ["b2", "g3"])]


@pytest.mark.parametrize("count", [MAX_CHOSEN_TILES, MAX_CHOSEN_TILES + 1])
def test_a_count_that_is_worked_out_stops_at_the_limit(count):
    rule = choosing_tiles([1], count="{9.value}")
    rule.insert(1, {"id": 9, "type": "calculate", "params": {"a": count, "op": "+", "b": 0}})
    game = classic([rule])
    while game.prompt:
        game.time_out()

    assert len(game.effects()[0][3]) == MAX_CHOSEN_TILES


def test_the_default_and_a_bots_choice_is_the_least_useful_tile():
    game = classic([choosing_tiles([1])], "r3r4r5 g5b5l5 b7b8b9b10 g10g11g12 l2 r13")

    assert game.prompt.choices[game.prompt.default] == "r13"
    assert house.bot_choice(game.table) == game.prompt.default


def test_choosing_a_player():
    choose = ("choose-player", {"player": [2], "text": "Who?", "among": [2, 3, 4]})
    rule = flow("on-round-start", choose, ("add-points", {"players": "{2.players}", "amount": 1}))
    game = classic([rule])

    assert game.heard_by(1)[1][1]["choices"] == [2, 3, 4]
    assert game.prompt.choices[house.bot_choice(game.table)] != 1, "a bot picks a rival"
    assert game.answer(2).added == [0, 0, 0, 1]


@pytest.mark.parametrize(("among", "fined"), [([1, 2, 3], [0, 5, 0, 0]), ([1], [5, 0, 0, 0])])
def test_silence_chooses_the_asker_only_if_there_is_nobody_else(among, fined):
    choose = ("choose-player", {"player": [1], "text": "Who?", "among": among})
    rule = flow("on-round-start", choose, ("add-points", {"players": "{2.players}", "amount": 5}))

    assert classic([rule]).time_out().added == fined


def test_with_nothing_to_choose_from_a_player_chooses_from_their_rack():
    game = classic([flow("on-round-start", ("choose-tiles", {"player": [3], "text": "?"}))])

    assert sorted(game.prompt.choices) == sorted(game.round.racks[2])


@pytest.mark.parametrize(("turn", "prompt"), [(1_000, 5_000), (30_000, 10_000), (300_000, 100_000)])
def test_a_questions_time_follows_the_turns(turn, prompt):
    options, _ = read_options([(Atom("turn_timeout"), turn)])

    assert options.timeouts.prompt == prompt
