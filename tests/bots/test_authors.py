import json
import secrets
import sys

import pytest
from django.core.management import CommandError

from tests.bots.test_arena import NORMALS, arena


@pytest.fixture
def write_bot(tmp_path, monkeypatch):
    """Saves a module in the current folder, and gives the name of its `choose`."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))

    def write(source):
        module = f"MyBot{secrets.token_hex(4)}"
        (tmp_path / f"{module}.py").write_text(source)
        return f"{module}:choose"

    return write


def test_a_function_plays_by_module_or_by_file_and_the_seed_decides_its_chance(write_bot):
    name = write_bot("def choose(view):\n    return view.chance.choice(view.legal_moves)")

    def scores(entrant, jobs):
        options = ["--json", "--game-type", "101", "--rounds", "8", "--jobs", jobs]
        report = json.loads(arena(*options, entrant, *NORMALS[1:]))
        assert report["entrants"][0] == entrant
        return report["mean_score"]

    assert scores(name, "1") == scores("./" + name.replace(":", ".py:"), "2")


def test_a_function_may_ask_a_level_for_its_move(write_bot):
    name = write_bot(
        "from games import bots\nchoose = lambda view: bots.choose(view, 'normal', view.chance)"
    )

    report = json.loads(arena("--json", "--game-type", "101", "--rounds", "4", name, *NORMALS[1:]))

    assert len(set(report["mean_score"])) == 1


@pytest.mark.parametrize(
    ("source", "said"),
    [
        ("def pick(view): pass", r"\.py has no function choose"),
        ("def choose(view) pass", "(?s)failed to load.*SyntaxError"),
        ("import nothing_such", "(?s)failed to load.*nothing_such"),
        ("def choose(view): pass", "returned None, which is not a move"),
        ("def choose(view):\n    1 / 0", "(?s)line 2, in choose.*ZeroDivisionError"),
        ("from games.okey.moves import *\nchoose = lambda view: Take()", "refuse: wrong_phase"),
        (
            "from games.okey.moves import *\nchoose = lambda view: Discard(str(view.rack[0]))",
            "must come from view.rack",
        ),
    ],
)
def test_a_faulty_bot_is_told_what_is_wrong(write_bot, source, said):
    with pytest.raises(CommandError, match=said):
        arena("--jobs", "1", write_bot(source), *NORMALS[1:])


@pytest.mark.parametrize(
    ("name", "said"),
    [("nobot:choose", "cannot import nobot.py"), ("my-bot.py:choose", "only letters, digits")],
)
def test_a_missing_bot_is_named(write_bot, name, said):
    with pytest.raises(CommandError, match=said):
        arena(name, *NORMALS[1:])


def test_bots_that_never_draw_do_not_hang_the_arena(write_bot):
    name = write_bot(
        "from games.okey.moves import *\n"
        "choose = lambda view: Take(True) if view.phase == 'take' else Discard(view.rack[0])"
    )

    with pytest.raises(CommandError, match="nobody draws from the stock"):
        arena("--jobs", "1", *[name] * 4)
