"""docs/develop/writing-a-bot.md, followed as its reader would."""

import json
import os
import re
import sysconfig
import venv
from io import StringIO

import pytest
from django.core.management import call_command

from tests.support.programs import ROOT, run

PAGE = (ROOT / "docs/develop/writing-a-bot.md").read_text()
EXAMPLE = ROOT / "examples/mybot.py"


def blocks(language):
    return re.findall(rf"```{language}\n(.*?)```", PAGE, re.DOTALL)


def test_the_page_shows_the_example_and_it_opens():
    output = StringIO()
    entrants = [f"{EXAMPLE}:choose"] * 4

    call_command(
        "arena", "--json", "--game-type=101", "--rounds=12", "--jobs=1", *entrants, stdout=output
    )

    assert EXAMPLE.read_text().endswith(blocks("python")[0])
    assert json.loads(output.getvalue())["mean_score"][0] < 180  # never opening costs 202


@pytest.mark.slow
def test_the_page_works_from_an_installed_package(site, tmp_path):
    venv.create(environment := tmp_path / "venv", with_pip=True)
    [packages] = environment.glob("lib/*/site-packages")
    run(environment / "bin/pip", "install", "--no-deps", "--no-compile", ROOT)
    (packages / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    (home := tmp_path / "home").mkdir()
    (home / "mybot.py").write_text(blocks("python")[0])
    env = {"PATH": f"{environment / 'bin'}:{os.defpath}", "HOME": str(home)}
    arena, on_a_site = blocks("sh")
    on_a_site = on_a_site.replace("=TOKEN", f"={site.new_tokens(1)[0]}")
    on_a_site = on_a_site.replace("https://okey.example.org", site.url()).strip()

    figures = run("sh", "-ec", arena, cwd=home, env=env)
    match = run("sh", "-ec", f"{on_a_site} --option bot_delay=0", cwd=home, env=env)

    assert "Requires-Dist: websockets" in next(packages.glob("okeysite-*/METADATA")).read_text()
    assert "1 mybot:choose" in figures
    assert "Round 2:" in match and "The match is over" in match
