"""The pure folders are passed their chance, so that a seed decides a whole game."""

import re

import pytest

from tests.support.programs import ROOT


@pytest.mark.parametrize("folder", ["okey", "houserules", "table", "bots", "coach"])
def test_nothing_uses_the_global_random_generator(folder):
    sources = [file.read_text() for file in (ROOT / "games" / folder).rglob("*.py")]
    imports = {
        line for source in sources for line in re.findall(r"(?:from|import) random\b.*", source)
    }

    assert sources and imports <= {"from random import Random"}
