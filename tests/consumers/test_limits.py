"""Each limit on a socket, just below and just above."""

import asyncio
from types import SimpleNamespace
from unittest.mock import AsyncMock

import pytest
from websockets.exceptions import InvalidStatus

from games.consumers import game
from games.consumers.game import GameConsumer
from games.consumers.outbox import MAX_UNSENT_BYTES, AsgiOutbox
from games.live import budgets
from games.presence.visitors import MAX_SOCKETS
from games.protocol.decoding import MAX_FRAME_BYTES
from games.storage.seats import MAX_OPEN_TABLES
from tests.protocol.test_frames import binary_frame
from tests.support.client import Client, Refused, came, play_turns


@pytest.mark.parametrize("rate", [budgets.FRAMES, budgets.CHAT, budgets.NEW_TABLES, budgets.EXCESS])
def test_a_budget_allows_its_burst_and_then_its_rate(rate, monkeypatch):
    clock = SimpleNamespace(monotonic=lambda: 0)
    monkeypatch.setattr(budgets, "time", clock)
    budget = budgets.Budget(rate)

    assert [budget.spend() for _ in range(rate.burst + 1)] == [True] * rate.burst + [False]
    clock.monotonic = lambda: 1.5 / rate.per_second
    assert [budget.spend(), budget.spend()] == [True, False]


async def test_frames_are_limited_per_player_and_accepted_moves_are_not(site):
    players = await site.table()
    for player in players:
        tab = await site.player(token=player.token)
        for _ in range(150):
            await tab.send_raw("PING")
        await tab.until(lambda tab=tab: len(tab.received("PONG", "error")) == 150)
        assert len(tab.received("PONG")) >= 90
        assert tab.received("error")[0][2] == "rate_limited"

    await asyncio.sleep(1)  # the test client's own pings are not moves
    await play_turns(players, 4)

    assert all(len(player.events("okey_tile_discarded")) == 4 for player in players)


async def test_chat_has_a_burst_of_five(site):
    speaker, listener = await site.player(), await site.player(roster=True)

    for number in range(8):
        await speaker.chat(str(number))

    assert (await speaker.wait("error"))[1:3] == ("chat", "rate_limited")
    await listener.until(lambda: len(listener.received("chat_event")) >= 5)
    assert [frame[4] for frame in listener.received("chat_event")][:5] == list("01234")


async def test_sockets_per_player(site):
    first = await site.player()
    for _ in range(MAX_SOCKETS - 1):
        await site.player(token=first.token)

    with pytest.raises(Refused, match="too_many_sockets"):
        await site.player(token=first.token)


async def test_tables_per_player(site):
    host, other = await site.player(), await site.player()
    for _ in range(MAX_OPEN_TABLES):
        await host.join(await host.create(private=True))

    with pytest.raises(Refused, match="too_many_tables"):
        await host.join(await other.create(private=True))


async def test_an_oversized_frame_is_refused_and_closes_the_socket(site):
    player = await site.player()

    await player.wait("error", since=await player.send_raw(binary_frame(MAX_FRAME_BYTES)))
    await player.ping()
    await player.send_raw(binary_frame(MAX_FRAME_BYTES + 1))

    assert await player.closed() == 4008
    assert [error[2] for error in player.received("error")] == ["bad_frame", "bad_frame"]


async def test_a_wrong_token_closes_the_socket_and_an_unknown_path_is_no_server_error(site):
    stranger = Client("wrong")
    with pytest.raises(Refused, match="invalid_token"):
        await stranger.attach(site.socket_url())
    assert await stranger.closed() == 4001

    with pytest.raises(InvalidStatus, match="403"):
        await Client().connect(site.socket_url() + "nowhere")


async def test_a_rush_is_announced_in_batches_and_the_roster_stops_at_500(fresh_site):
    watcher = await fresh_site.player(roster=True)
    tokens = fresh_site.new_tokens(500)
    crowd = []
    for start in range(0, 500, 50):
        batch = tokens[start : start + 50]
        crowd += await asyncio.gather(*(fresh_site.player(token=token) for token in batch))

    await watcher.until(lambda: len(came(watcher)) == 500, "everyone")
    late = await fresh_site.player(roster=True)

    assert set(came(watcher)) >= {player.id for player in crowd}
    assert watcher.received("roster_changes")
    assert [len(page[1]) for page in late.received("roster_group")] == [100] * 5
    assert late.received("online_number") == [("online_number", 502)]


async def test_unsent_bytes_under_other_servers():
    box = AsgiOutbox(send := AsyncMock())

    box.put([bytes(MAX_UNSENT_BYTES)])
    assert not box.is_closing
    box.put([b"x"])
    await asyncio.sleep(0)
    send.assert_awaited_once_with({"type": "websocket.close", "code": 4008})


@pytest.mark.parametrize(("allowed", "closed"), [(60, False), (0.01, True)])
async def test_time_to_attach(monkeypatch, allowed, closed):
    monkeypatch.setattr(game, "ATTACH_WITHIN_S", allowed)
    monkeypatch.setattr(game, "start_worker", lambda: None)
    queue, sent = asyncio.Queue(), []

    async def send(message):
        sent.append(message)

    queue.put_nowait({"type": "websocket.connect"})

    consumer = asyncio.create_task(GameConsumer()({}, queue.get, send))
    for _ in range(10):
        await asyncio.sleep(0.02)
    consumer.cancel()

    assert ({"type": "websocket.close", "code": 4001} in sent) is closed
