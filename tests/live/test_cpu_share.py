"""One player's dear work waits, and nobody else's does."""

import asyncio
import time

import pytest

from benchmarks.server.neighbour import largest_rules
from games.live import cpu_share
from games.live.cpu_share import Shares
from tests.support.client import play_turns
from tests.support.programs import eventually


async def burn(seconds):
    began = time.thread_time()
    while time.thread_time() - began < seconds:
        pass
    return "done"


async def test_work_is_charged_and_waiting_is_not():
    shares = Shares()

    await asyncio.gather(
        shares.of("idle").run(asyncio.sleep(0.01)), shares.of("busy").run(burn(0.05))
    )

    assert shares.of("busy").paid_at - shares.of("idle").paid_at > 0.04 / cpu_share.SHARE_OF_A_CORE
    assert shares.least_used(["busy", "idle"]) is shares.of("idle")


async def test_an_overdrawn_share_waits_and_is_not_forgotten():
    shares = Shares()
    shares.of("greedy").charge(1000)
    shares.forget_unused()

    waiting = asyncio.create_task(shares.of("greedy").run(burn(0)))

    assert await shares.of("other").run(burn(0)) == "done"
    await asyncio.sleep(0.01)
    assert waiting.cancel()


@pytest.mark.slow
async def test_a_players_dear_tables_get_only_their_share(fresh_site):
    """By CPU time, which a busy machine can only lower."""
    others, greedy = await fresh_site.table(turn_timeout=300_000), await fresh_site.player()
    options = {"bots": 3, "bot_delay": 0, "turn_timeout": 1000, "house_rules": largest_rules()}
    for game in [await greedy.create(**options) for _ in range(10)]:
        await greedy.send("join_game", game)
    await asyncio.sleep(3)

    before = fresh_site.metrics()
    await asyncio.sleep(6)
    await play_turns(others, 2)
    after = fresh_site.metrics()

    used = after["process_cpu_seconds_total"] - before["process_cpu_seconds_total"]
    assert after["okey_bot_decisions_total"] > before["okey_bot_decisions_total"]
    assert used < 6 * 3 * cpu_share.SHARE_OF_A_CORE


@pytest.mark.slow
async def test_bots_play_on_only_while_someone_is_there(fresh_site):
    [player] = await fresh_site.table(bots=3, bot_delay=100, turn_timeout=1000, rounds=99)
    watcher, minded = (
        await fresh_site.player(),
        "SELECT 1 FROM games_entry WHERE body LIKE '%\"bot\":true%'",
    )
    await watcher.watch(player.game)
    await player.close()
    await eventually(lambda: fresh_site.sql(minded), "a bot to take the seat")

    await watcher.close()
    await asyncio.sleep(2)
    entries = fresh_site.sql("SELECT count(*) FROM games_entry")
    await asyncio.sleep(2)
    assert fresh_site.sql("SELECT count(*) FROM games_entry") == entries

    await watcher.attach(fresh_site.socket_url())
    await watcher.watch(player.game)
    await watcher.wait("okey_tile_discarded")
