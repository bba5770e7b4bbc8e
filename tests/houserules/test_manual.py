"""docs/develop/house-rules.md keeps up with the code."""

import re
from io import BytesIO

from games.houserules.actions import ACTIONS
from games.houserules.files import read_set, write_file
from games.houserules.presets import PRESETS
from tests.houserules.tables import classic
from tests.support.programs import ROOT

MANUAL = (ROOT / "docs/develop/house-rules.md").read_text()


def test_the_example_is_an_export_and_does_what_it_says():
    example = re.search(r"```json\n(.*?)```", MANUAL, re.DOTALL)[1]
    file = read_set(BytesIO(example.encode()))

    assert write_file(file.name, file.rules) == example
    assert classic(file.rules, "l2").discard("l2").added == [-5, 0, 0, 0]


def test_every_preset_action_param_and_output_is_listed():
    rows = [set(re.findall(r"`([a-z0-9-]+)\??`", line)) for line in MANUAL.splitlines()]

    for name, action in ACTIONS.items():
        assert any({name, *action.params, *action.outputs} <= row for row in rows), name
    assert set(PRESETS) <= set().union(*rows)
