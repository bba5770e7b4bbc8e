"""`manage.py bot` against a real site."""

import asyncio
import subprocess
import sys
from contextlib import contextmanager
from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from tests.support.programs import PATIENCE, ROOT, eventually, free_port

QUICK = ["--game-type", "101", "--option", "bot_delay=0", "--option", "turn_timeout=300000"]


def bot(*arguments):
    output = StringIO()
    call_command("bot", *map(str, arguments), stdout=output)
    return output.getvalue()


@contextmanager
def running(log, *arguments):
    command = [sys.executable, "manage.py", "bot", *map(str, arguments)]
    with log.open("a") as output:
        process = subprocess.Popen(command, cwd=ROOT, stdout=output, stderr=output)
    try:
        yield process
    finally:
        process.kill()
        process.wait()


def test_makes_a_table_answers_its_rules_and_plays_to_the_end(site):
    [token] = site.new_tokens(1)
    options = ["--rounds", 2, "--option", "house_rules=pass-right", "--token", token]

    lines = bot("normal", site.url(), *QUICK, *options).splitlines()

    assert lines[0].startswith(f"Playing at {site.url('/t/')}")
    assert [line.split(":")[0] for line in lines[1:]] == ["Round 1", "Round 2", "The match is over"]


def test_resumes_its_table_after_its_function_failed_in_mid_turn(site, tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "path", list(sys.path))
    (tmp_path / "fails_once.py").write_text(
        "from games import bots\n"
        "failures = [KeyError('once')]\n"
        "def choose(view):\n"
        "    if view.taken and failures:\n"
        "        raise failures.pop()\n"
        "    return bots.choose(view, 'easy', view.chance)\n"
    )
    function, output = f"{tmp_path}/fails_once.py:choose", StringIO()
    arguments = [function, site.url(), *QUICK, "--rounds", "1", "--token", *site.new_tokens(1)]

    with pytest.raises(CommandError, match="KeyError: 'once'"):
        call_command("bot", *arguments, stdout=output)
    lines = bot(*arguments).splitlines()

    assert lines[0] == output.getvalue().splitlines()[0]
    assert lines[-1].startswith("The match is over")


async def test_joins_by_a_link_and_goes_on_after_a_pause(site):
    host, [token] = await site.player(), site.new_tokens(1)
    game = await host.create(
        game_type="yuzbir", bots=2, bot_delay=0, rounds=1, turn_timeout=300_000
    )
    await host.join(game)
    playing = asyncio.create_task(
        asyncio.to_thread(bot, "normal", site.url(f"/t/{game}/"), "--token", token)
    )

    await host.play_turn()
    await host.pause()
    await host.pause("resume")
    await host.send("leave_game", game)

    assert "The match is over" in await asyncio.wait_for(playing, PATIENCE)


async def test_a_view_is_only_for_a_seat(site):
    [player], stranger = await site.table(bots=3, bot_delay=0), await site.player()
    await stranger.watch(player.game)

    await stranger.send("seat_view", player.game)

    assert (await stranger.wait("error", "seat_view"))[:3] == ("error", "seat_view", "not_seated")


def test_mistakes_are_named(site):
    [token] = site.new_tokens(1)
    for arguments, said in [
        ([site.url()], "--token or in BOT_TOKEN"),
        ([site.url(), "--token", "wrong"], "invalid_token"),
        ([site.url("/t/77/"), "--token", token], "game_not_found"),
        ([site.url("/t/77/"), "--token", token, "--rounds", 2], "takes no options"),
        ([site.url(), "--token", token, "--option", "colour=red"], "no option colour"),
        ([f"127.0.0.1:{free_port()}", "--token", token], "cannot reach"),
    ]:
        with pytest.raises(CommandError, match=said):
            bot("normal", *arguments)


@pytest.mark.slow
async def test_resumes_after_it_is_killed_and_after_the_site_is(fresh_site, tmp_path):
    site, log = fresh_site, tmp_path / "log"
    [token] = site.tokens("robot")
    arguments = ["examples/mybot.py:choose", site.url(), *QUICK, "--rounds", 8, "--token", token]

    with running(log, *arguments):
        await eventually(lambda: "Round 1:" in log.read_text(), "the first round")
    with running(log, *arguments) as process:
        await eventually(lambda: log.read_text().count("Playing at") == 2, "the same table")
        site.restart()
        await eventually(lambda: process.poll() is not None, "the end", 3 * PATIENCE)

    lines = log.read_text().splitlines()
    links = [line for line in lines if line.startswith("Playing at")]
    assert (process.returncode, len(links), len(set(links))) == (0, 3, 1), lines
    assert "Lost the connection. Trying again..." in lines
    assert lines[-1].startswith("The match is over")
