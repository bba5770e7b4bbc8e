"""What it costs to join an old table that the worker has to load from the database."""

import asyncio
import statistics
import time

from benchmarks.server.report import print_row
from benchmarks.server.servers import okey_site
from benchmarks.server.tables import OkeyTable, okey_tables, sign_in, skip_to
from tests.support.client import request

LOBBY_GAME = 1000001  # the only kind of table that goes past 99 rounds
NOISE = 0.25


async def time_join(table):
    socket, _ = await sign_in(table.site.socket_url(), table.tokens[0])
    started = time.monotonic()
    await socket.send(request("join_game", table.game))
    await skip_to(socket, b"okey_game_player_state")
    elapsed = time.monotonic() - started
    socket.transport.abort()
    return elapsed * 1000


async def median_cold_join(table, warm_up, restarts):
    table.drop()
    times = []
    for _ in range(restarts):
        table.site.restart()
        await time_join(warm_up)
        times.append(await time_join(table))
    return statistics.median(times)


async def measure(site, size):
    [warm_up] = await okey_tables(site, 1)
    warm_up.drop()
    table = OkeyTable(site, site.new_tokens(4), LOBBY_GAME)
    await table.open()
    first = await median_cold_join(table, warm_up, size.restarts)
    await table.open()
    while table.round < size.rounds:
        await table.move()
        await table.prepare()
    last = await median_cold_join(table, warm_up, size.restarts)
    name = f"Joining in round {table.round}, against round 1"
    target = f"the same, within {NOISE:.0%}"
    print_row(name, f"{last:.1f} ms against {first:.1f} ms", target, last <= first * (1 + NOISE))


def rejoin(size):
    with okey_site() as site:
        asyncio.run(measure(site, size))
