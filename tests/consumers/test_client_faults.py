"""Clients that never read, or never stop sending."""

import asyncio
import contextlib
import socket

import pytest
from websockets.exceptions import ConnectionClosed

from tests.support.bert import Atom
from tests.support.client import Client, play_turns, request
from tests.support.moves import assert_all_heard_the_log
from tests.support.programs import PATIENCE, eventually, resident_kib

MOST_GROWTH_KIB = 24 * 1024
FLOOD_BYTES = 256 * 1024 * 1024  # the worker must hang up long before
FLOODS = {
    "pings": "PING",
    "requests": request("list_games"),
    "moves": request("game_action", 1, Atom("okey_take"), {"pile": 0}),
    "junk": bytes(60_000),
    "large requests": request("game_action", 1, Atom("okey_take"), {"pile": 0, "x": "x" * 60_000}),
    "oversized": bytes(1_000_000),
}


def peak_kib(site):
    return resident_kib(site.processes[0], peak=True)


def narrow_connection(port):
    """One for which the kernel buffers kilobytes, not megabytes."""
    connection = socket.socket()
    connection.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 2048)
    connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_MAXSEG, 536)
    connection.connect(("127.0.0.1", port))
    return connection


async def wait_for_sockets(site, count):
    await eventually(lambda: site.metrics()["okey_sockets"] == count, f"{count} sockets")


@pytest.mark.slow
async def test_a_client_that_never_reads_is_closed(fresh_site):
    site, long_rules = fresh_site, ["okey-discard"] * 10  # they are part of every snapshot
    players = await site.table(turn_timeout=300_000, house_rules=long_rules)
    deaf = Client(players[0].token)
    await deaf.attach(site.socket_url(), sock=narrow_connection(site.ports[0]))
    await wait_for_sockets(site, 5)
    before = peak_kib(site)

    deaf.socket.transport.pause_reading()
    async with asyncio.timeout(PATIENCE):
        with contextlib.suppress(ConnectionClosed):
            while True:  # below the rate limit, and never so quiet that daphne's ping would tell
                await deaf.send("join_game", players[0].game)
                await asyncio.sleep(0.125)

    await wait_for_sockets(site, 4)
    await play_turns(players, 4)
    assert_all_heard_the_log(site, players)
    assert peak_kib(site) - before < MOST_GROWTH_KIB


@pytest.mark.parametrize("kind", FLOODS)
async def test_a_client_that_floods_is_closed(fresh_site, kind):
    site, frame = fresh_site, FLOODS[kind]
    players = await site.table(turn_timeout=300_000)
    flooder = await site.player()
    await flooder.watch(players[0].game)
    await wait_for_sockets(site, 5)
    before = peak_kib(site)

    async def flood():
        async with asyncio.timeout(PATIENCE):
            for _ in range(FLOOD_BYTES // len(frame)):
                await flooder.send_raw(frame)
                await asyncio.sleep(0)

    playing = asyncio.create_task(play_turns(players, 8))
    with pytest.raises(ConnectionClosed):
        await flood()

    await playing
    await wait_for_sockets(site, 4)
    assert peak_kib(site) - before < MOST_GROWTH_KIB
