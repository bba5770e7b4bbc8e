"""One player's dear work waits, and nobody else's does."""

import asyncio
import time
from unittest.mock import AsyncMock

import pytest
from django.test import RequestFactory

from benchmarks.server.neighbour import largest_rules
from games.consumers.game import SIGN_IN_BYTES, GameConsumer
from games.live import cpu_share
from games.live.cpu_share import Shares
from games.worker.process import this_worker
from okeysite.pages import Pages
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


def test_sockets_share_their_address_until_they_sign_in_but_sign_in_freely():
    def payers(address, *frame_sizes):
        socket = GameConsumer()
        socket.scope = {"path": "/ws/", "client": (address, 1)}
        socket._session, socket._is_first_frame = None, True
        return [socket._share(size) for size in frame_sizes]

    signing_in, again = payers("127.0.0.2", SIGN_IN_BYTES, 1)

    assert payers("127.0.0.2", SIGN_IN_BYTES + 1) == [again] != payers("127.0.0.3", 1000)
    assert signing_in is not again


async def test_a_cookie_that_names_a_player_does_not_spend_their_share(monkeypatch):
    shares, request = Shares(), RequestFactory().get("/", HTTP_COOKIE="sessionid=ayse")
    monkeypatch.setattr(this_worker(), "shares", shares)
    pages = Pages()
    pages._on_thread = AsyncMock(return_value=(None, 1000))

    await pages._answer_in_turn(request, AsyncMock())

    assert not shares.knows("ayse") and not shares.knows("session ayse")
    assert shares.of("pages of 127.0.0.1").is_overdrawn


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
