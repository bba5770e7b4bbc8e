"""Prepared rounds with known results. Some carry the scores that Kakaranet's server gave."""

import json
from pathlib import Path

import pytest

from games.okey.score import points_by_seat
from games.protocol.parts import ENDINGS
from games.table.state import Stage
from tests.table.scripts import deltas, run, table_of

FILES = sorted((Path(__file__).parent / "cases").glob("*.jsonl"))
CASES = [json.loads(line) for file in FILES for line in file.read_text().splitlines()]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_case(case):
    options = dict(case["options"])
    options.pop("turn_timeout", None)
    options["partners"] = options.pop("pairs", False)
    match = table_of([script["deal"] for script in case["rounds"]], **options)

    for number, script in enumerate(case["rounds"]):
        if number:
            match.wait()
        assert match.table.current.chanak == script.get("chanak", 0)
        run(match, *script["steps"])
        if "penalties" in script:
            assert list(points_by_seat(match.table.current.penalties)) == script["penalties"]
        if "deltas" in script:
            ending = ENDINGS[match.table.current.outcome.ending]
            assert (ending, deltas(match)) == (script["reason"], script["deltas"])

    if case.get("match_ends"):
        assert match.table.stage is Stage.OVER
