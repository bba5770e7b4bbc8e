import json
from pathlib import Path

import pytest
from msgspec import json as fast_json

from games.houserules.flow import MAX_ACTIONS, MAX_NUMBER, MAX_RULES
from games.houserules.params import MAX_TEXT
from games.houserules.problem import InvalidRules
from games.houserules.validation import MAX_ID, MAX_NAME, MAX_RULES_BYTES, read_rules
from tests.houserules.tables import flow

CASES = [
    json.loads(line) for line in Path(__file__).with_name("cases.jsonl").read_text().splitlines()
]


def problems(*rules):
    try:
        read_rules(rules)
    except InvalidRules as error:
        return error.problems
    return ()


def points(**params):
    return ("add-points", {"players": "{1.starter}", "amount": 1, **params})


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_cases(case):
    assert bool(problems(*case["flows"])) == ("refused" in case)


@pytest.mark.parametrize(
    ("step", "param", "words"),
    [
        ("os-system", None, "no action of type “os-system”"),
        ("on-open", None, "Only the first"),
        (("add-points", ["x"]), None, "must be an object"),
        (points(players=None), "players", "required"),
        (points(bonus=1), "bonus", "no such param"),
        (points(amount="{1.starter}"), "amount", "type number, not player-collection"),
        (points(amount="{2.total}"), "amount", "does not come before"),
        (points(players="{3.players}"), "players", "does not come before"),
        (points(players="{7.players}"), "players", "no action 7"),
        (points(players="{1.__class__}"), "players", "no output “__class__”"),
        (points(players=[0]), "players", "seats from 1 to 4"),
        (points(players=[True]), "players", "seats from 1 to 4"),
        (points(amount=True), "amount", "whole number"),
        (points(amount="5"), "amount", "whole number"),
        (points(amount=1.5), "amount", "whole number"),
        (points(amount=float("nan")), "amount", "must be from"),
        (points(amount=MAX_NUMBER + 1), "amount", "must be from"),
        (points(amount=-MAX_NUMBER - 1), "amount", "must be from"),
        (("only-if", {"condition": 1}), "condition", "true or false"),
        (("calculate", {"a": 1, "op": "**", "b": 1}), "op", "one of: +, -, *"),
        (("filter-tiles", {"tiles": "r1", "color": True}), "color", "one of: red"),
        (("filter-tiles", {"tiles": "r1", "number": 14}), "number", "from 1 to 13"),
        (("count-tiles", {"tiles": "r14"}), "tiles", "“r14” is not a tile"),
        (("count-tiles", {"tiles": "r1r1r1"}), "tiles", "more than twice"),
        (("announce", {"text": " "}), "text", "empty"),
        (("announce", {"text": "a\0"}), "text", "cannot be shown"),
        (("announce", {"text": "\ud800"}), "text", "cannot be shown"),
        (("announce", {"text": "ş" * (MAX_TEXT + 1)}), "text", "longer than"),
    ],
)
def test_a_fault_is_named_with_its_action_and_param(step, param, words):
    [problem] = problems(flow("on-round-start"), flow("on-round-start", step, "all-players"))

    assert (problem.rule, problem.action, problem.param) == (1, 2, param)
    assert words in str(problem)


def test_all_faults_are_reported_but_not_their_echoes():
    rule = flow("on-round-start", "typo", points(players="{2.players}", amount=None), "only-if")

    places = [(problem.action, problem.param) for problem in problems(rule)]

    assert places == [(2, None), (3, "amount"), (4, "condition")]


@pytest.mark.parametrize(
    ("rule", "words"),
    [
        ([], "is empty"),
        ({"name": "x"}, "list of actions"),
        (flow("all-players"), "start with a trigger"),
        ([{"type": "on-open"}], "place 1 needs an id"),
        ([{"id": MAX_ID + 1, "type": "on-open"}], "needs an id"),
        ([{"id": 1, "type": "on-open"}, {"id": 1, "type": "all-players"}], "same id"),
        (flow("on-open", ("pass-tiles", {"tiles": "r1", "side": "left"})), "with this trigger"),
        (flow("on-open", *["all-players"] * MAX_ACTIONS), "more than 50 actions"),
        ({"name": "x" * (MAX_NAME + 1), "flow": flow("on-open")}, "A name is"),
    ],
)
def test_a_flow_of_the_wrong_shape(rule, words):
    [problem] = problems(rule)

    assert words in str(problem)


def test_everything_at_its_limit_is_accepted():
    steps = [points(amount=MAX_NUMBER), points(amount=-MAX_NUMBER)] * (MAX_ACTIONS // 2 - 1)
    rule = flow("on-round-start", *steps, ("announce", {"text": "ş" * MAX_TEXT}))
    rule[-1]["id"] = MAX_ID
    rules = [{"name": "ş" * MAX_NAME, "flow": rule}] * MAX_RULES

    assert len(rule) == MAX_ACTIONS
    assert problems(*rules) == ()
    assert "more than 20 rules" in str(problems(*rules, rule)[0])


def test_the_size_of_a_tables_rules():
    def rules_with(extra_bytes):
        steps = []
        for _ in range(10 * 49):
            wide = min(extra_bytes, MAX_TEXT)
            steps.append(("announce", {"text": ("ş" * wide).ljust(MAX_TEXT, "x")}))
            extra_bytes -= wide
        return [flow("on-open", *steps[start::10]) for start in range(10)]

    spare = MAX_RULES_BYTES - len(fast_json.encode(read_rules(rules_with(0))))

    assert problems(*rules_with(spare)) == ()
    assert "more than 128 KiB" in str(problems(*rules_with(spare + 1))[0])
