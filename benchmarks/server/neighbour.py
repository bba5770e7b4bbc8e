"""Others' moves while one player does the dearest things that the limits allow."""

import asyncio
import contextlib
import itertools
import json
import secrets
import statistics
from functools import partial

from benchmarks.server.latency import move_latencies
from benchmarks.server.report import print_row
from benchmarks.server.servers import cpu_seconds, okey_site
from benchmarks.server.tables import okey_tables, open_socket, sign_in, skip_to
from games.houserules.flow import MAX_ACTIONS, MAX_RULES
from tests.support.bert import Atom, decode
from tests.support.client import request

MEDIAN_UNDER_MS = 25
TABLES, SOCKETS, CONNECTIONS, FRAMES_A_SECOND = 30, 20, 20, 9
STRANGERS = 100
WARM_UP_SECONDS = 3
PAGES = ["/", "/rules/", "/leaderboard/", "/house-rules/reference/", "/house-rules/schema.json"]


def largest_rules():
    """Each action sums every rack, at every discard. It just fits in a frame."""
    steps = [
        ("on-tile-discarded", {}),
        ("all-players", {}),
        ("rack-of", {"player": "{2.players}"}),
        *[("sum-tiles", {"tiles": "{3.tiles}"})] * (MAX_ACTIONS - 4),
        ("add-points", {"players": "{1.player}", "amount": 1}),
    ]
    return rules_of(steps)


def loudest_rules():
    """Each action shows every rack, at every discard: the most to store and to send."""
    steps = [
        ("on-tile-discarded", {}),
        ("all-players", {}),
        ("rack-of", {"player": "{2.players}"}),
        *[("show-tiles", {"tiles": "{3.tiles}"})] * (MAX_ACTIONS - 3),
    ]
    return rules_of(steps)


def rules_of(steps):
    flow = [{"id": n, "type": kind, "params": given} for n, (kind, given) in enumerate(steps, 1)]
    return [json.dumps(flow, separators=(",", ":"))] * MAX_RULES


def dearest_table(rules=largest_rules):
    options = {"bots": 3, "bot_delay": 0, "turn_timeout": 1000, "rounds": 99}
    return request("create_game", options | {"house_rules": rules()})


def slowest_to_read(game):
    return request("game_action", game, Atom("okey_take"), {"pile": [[]] * 60_000})


async def create(socket, rules=largest_rules):
    await socket.send(dearest_table(rules))
    return decode(await skip_to(socket, b"game_created"))[1]


async def read_on(socket):
    async for _ in socket:
        pass


async def bot_tables(site, token, ready, rules=largest_rules):
    socket, _ = await sign_in(site.socket_url(), token)
    for game in [await create(socket, rules) for _ in range(TABLES)]:
        await socket.send(request("join_game", game))
    ready.set()
    await read_on(socket)


async def requests(site, token, ready):
    sockets = [(await sign_in(site.socket_url(), token))[0] for _ in range(SOCKETS)]
    game = await create(sockets[0])
    frames = [
        dearest_table(),
        request("join_game", game),
        request("watch_game", game),
        request("list_games"),
        request("hint", game),
        slowest_to_read(game),
    ]
    async with asyncio.TaskGroup() as group:
        for socket in sockets:
            group.create_task(read_on(socket))
        ready.set()
        for socket, frame in zip(itertools.cycle(sockets), itertools.cycle(frames)):
            await socket.send(frame)
            await asyncio.sleep(1 / FRAMES_A_SECOND)


async def strangers(site, token, ready):
    sockets = [await open_socket(site.socket_url()) for _ in range(STRANGERS)]
    frame = slowest_to_read(1)
    ready.set()
    for socket in itertools.cycle(sockets):
        await socket.send(frame)
        await asyncio.sleep(1 / STRANGERS)


async def pages(site, token, ready):
    async def fetch(path):
        while True:
            reader, writer = await asyncio.open_connection("127.0.0.1", site.ports[0])
            with contextlib.closing(writer):
                head = f"Host: localhost\r\nCookie: sessionid={secrets.token_hex(16)}"
                writer.write(f"GET {path} HTTP/1.0\r\n{head}\r\n\r\n".encode())
                if (status := (await reader.read()).split()[1]) != b"200":
                    raise RuntimeError(f"{path} gave {status}")

    ready.set()
    await asyncio.gather(*(fetch(PAGES[n % len(PAGES)]) for n in range(CONNECTIONS)))


async def nothing(site, token, ready):
    ready.set()
    await asyncio.Future()


LOADS = {
    "nothing": nothing,
    f"{TABLES} bot tables with the largest rule set": bot_tables,
    f"{TABLES} bot tables with the loudest rule set": partial(bot_tables, rules=loudest_rules),
    f"{STRANGERS} sockets that never sign in": strangers,
    f"the dearest requests on {SOCKETS} sockets": requests,
    f"the dearest pages on {CONNECTIONS} connections": pages,
}


async def measure(site, size, name):
    tables, ready = await okey_tables(site, 10), asyncio.Event()
    async with asyncio.TaskGroup() as group:
        load = group.create_task(LOADS[name](site, site.new_tokens(1)[0], ready))
        await ready.wait()
        await asyncio.sleep(min(WARM_UP_SECONDS, size.seconds))
        cpu = cpu_seconds(site)
        latencies = await move_latencies(tables, 20, size.seconds)
        busy = (cpu_seconds(site) - cpu) / size.seconds
        load.cancel()
    median = statistics.median(latencies)
    result = f"median {median:.1f} ms, worst {max(latencies):.0f} ms, {busy:.0%} of a core"
    target = f"median under {MEDIAN_UNDER_MS} ms"
    print_row(f"Others' moves beside {name}", result, target, median < MEDIAN_UNDER_MS)


def neighbour(size):
    for name in LOADS:
        with okey_site() as site:
            asyncio.run(measure(site, size, name))
