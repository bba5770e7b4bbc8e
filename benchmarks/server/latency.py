"""Time from a move to all four screens, at a steady pace, on one worker."""

import asyncio
import contextlib
import itertools
import json
import math
import re
import statistics
import time

from websockets.exceptions import WebSocketException

from benchmarks.server.report import print_row
from benchmarks.server.servers import cpu_seconds, okey_site
from benchmarks.server.tables import OkeyTable, okey_tables, open_all, sign_in
from tests.support.programs import resident_kib
from tests.support.site import METRICS_ACCESS

THINKING_SECONDS = 1
RECONNECT_EVERY = 23  # moves; at full size about 11 sockets a second
SESSIONS = """
from django.test import Client
from accounts.models import Player

for _ in range({}):
    (browser := Client()).force_login(Player.objects.create_guest())
    print(browser.cookies["sessionid"].value)
"""


async def at_pace(job, items, per_second):
    """Starts each job on time, however long the earlier ones take; returns their results."""
    started, tasks = time.monotonic(), []
    async with asyncio.TaskGroup() as group:
        for number, item in enumerate(items):
            await asyncio.sleep(started + number / per_second - time.monotonic())
            tasks.append(group.create_task(job(item)))
    return [task.result() for task in tasks]


async def move_latencies(tables, per_second, seconds, reconnect_every=None):
    """In ms. Waiting for the table's previous move counts, so that a stall is not hidden."""
    locks = {table: asyncio.Lock() for table in tables}

    async def move(numbered):
        number, table = numbered
        started = time.monotonic()
        async with locks[table]:
            await table.move()
            latency = time.monotonic() - started
            await table.prepare()
            if reconnect_every and number % reconnect_every == 0:
                await table.reconnect(number // len(tables) % 4)
        return latency * 1000

    turns = itertools.islice(itertools.cycle(tables), per_second * seconds)
    return await at_pace(move, enumerate(turns), per_second)


def print_latency(measure, latencies, limit):
    percentiles = statistics.quantiles(latencies, n=100, method="inclusive")
    p50, p99 = percentiles[49], percentiles[98]
    result = f"p50 {p50:.1f} ms, p99 {p99:.1f} ms, worst {max(latencies):.0f} ms"
    print_row(measure, result, f"p99 under {limit} ms", p99 < limit)


async def measure_crowd(site, size):
    count, seconds = size.crowd_tables, size.paced_seconds
    tokens = site.new_tokens(4 * count)
    [first] = await okey_tables(site, 1)  # so that what is loaded on first use is not counted
    await first.move()
    empty = resident_kib(site.processes[0])
    tables = await open_all([OkeyTable(site, tokens[n::count]) for n in range(count)])
    cpu = cpu_seconds(site)
    latencies = await move_latencies(tables, size.pace, seconds)
    busy = (cpu_seconds(site) - cpu) / seconds
    kib = (resident_kib(site.processes[0]) - empty) / len(tokens)
    print_latency(f"{len(tokens):,} sockets, {size.pace} moves/s", latencies, limit=50)
    print_row("The same: memory", f"{kib:.1f} KiB a socket", "at most 40 KiB", kib <= 40)
    print_row("The same: CPU", f"{busy:.0%} of a core")
    for table in [first, *tables]:
        table.drop()


async def measure_pauses(site, size):
    tables = await okey_tables(site, size.crowd_tables)
    await asyncio.sleep(3)
    before, resident = site.metrics(), resident_kib(site.processes[0])
    lags = lag_counts(site)
    latencies = await move_latencies(tables, size.pace, size.long_seconds, RECONNECT_EVERY)
    late = lag_counts(site)
    within = min(s for s in late if late[s] - lags[s] == late[math.inf] - lags[math.inf])
    checks = site.metrics()["okey_log_checks_total"] - before["okey_log_checks_total"]
    grown = resident_kib(site.processes[0]) / resident - 1
    name = f"{4 * len(tables):,} sockets for {size.long_seconds} s, {size.pace} moves/s"
    result = f"slowest move {max(latencies):.0f} ms, loop late by at most {within * 1000:.0f} ms"
    print_row(name, result, "100 ms", max(latencies) <= 100)
    print_row("The same: tables looked up in the log", f"{checks:.0f}", "none", checks == 0)
    print_row("The same: growth of memory", f"{grown:+.0%}")
    for table in tables:
        table.drop()


def lag_counts(site):
    """How often the worker's loop was late by no more than each number of seconds."""
    _, text = site.get("/metrics", headers=METRICS_ACCESS)
    buckets = re.findall(r'okey_loop_lag_seconds_bucket{le="(.+)"} (.+)', text)
    return {float(seconds): float(count) for seconds, count in buckets}


async def measure_return(site, size):
    """After a restart: every page fetches a token, and opens its socket with it."""
    count = size.rush // 4
    sessions, tokens = site.shell(SESSIONS.format(count)).split(), site.new_tokens(count)

    async def page(session):
        reader, writer = await asyncio.open_connection("127.0.0.1", site.ports[0])
        with contextlib.closing(writer):
            head = f"Host: localhost\r\nCookie: sessionid={session}"
            writer.write(f"GET /accounts/socket-token/ HTTP/1.0\r\n{head}\r\n\r\n".encode())
            token = json.loads((await reader.read()).partition(b"\r\n\r\n")[2])["token"]
        return await program(token)

    async def program(token):
        return await sign_in(site.socket_url(), token)

    async def cost(arrive, secrets):
        cpu = cpu_seconds(site)
        arrived = await asyncio.gather(*map(arrive, secrets))
        cpu = cpu_seconds(site) - cpu
        for socket, _ in arrived:
            socket.transport.abort()
        await asyncio.sleep(1)
        return cpu

    await cost(page, sessions[:1])  # so that what is loaded on first use is not counted
    programs, pages = await cost(program, tokens), await cost(page, sessions)
    result = f"{pages:.2f} s of CPU, against {programs:.2f} s with API tokens"
    print_row(f"{count} pages come back at once", result)


async def measure_rush(site, size):
    tokens, seconds = site.new_tokens(size.rush), size.paced_seconds
    tables = await okey_tables(site, 2 * size.tables)
    readers = {}

    async def read_on(socket):
        with contextlib.suppress(WebSocketException):
            async for _ in socket:
                pass

    async def arrive(token):
        with contextlib.suppress(WebSocketException, OSError, RuntimeError):
            socket, _ = await sign_in(site.socket_url(), token, roster=True)
            readers[socket] = asyncio.create_task(read_on(socket))

    started = time.monotonic()
    latencies, _ = await asyncio.gather(
        move_latencies(tables, size.pace, seconds), at_pace(arrive, tokens, len(tokens) / seconds)
    )
    dropped = len(tokens) - sum(not reader.done() for reader in readers.values())
    name = f"{len(tokens):,} sign-ins with the roster in {seconds} s"
    result = f"{dropped} dropped, all over after {time.monotonic() - started:.1f} s"
    print_row(name, result, "nobody dropped", dropped == 0)
    print_latency(f"The same: {size.pace} moves/s meanwhile", latencies, limit=250)
    for socket in [*readers, *(socket for table in tables for socket in table.sockets)]:
        socket.transport.abort()


async def play_against_bots(person, seconds):
    """The ms that each of this person's moves took to be acknowledged."""
    latencies = []

    async def timed(move):
        await asyncio.sleep(THINKING_SECONDS)
        started = time.monotonic()
        if (answer := await move) != "ok":
            raise RuntimeError(f"refused: {answer}")
        latencies.append((time.monotonic() - started) * 1000)

    deadline = time.monotonic() + seconds
    while time.monotonic() < deadline or len(latencies) < 2:
        await person.until(lambda: person.turn == person.id or person.is_between_rounds)
        if person.is_between_rounds:
            person.is_between_rounds = False
            await person.act("okey_ready")
        else:
            await timed(person.take() if person.must_take else person.discard(person.rack[-1]))
    return latencies


async def measure_bots(site, size, game_type):
    async def sit_and_play(_):
        [person] = await site.table(game_type=game_type, bots=3, bot_level="strong")
        return await play_against_bots(person, size.paced_seconds)

    count = 2 * size.tables
    site.stock_tokens(count)
    by_table = await at_pace(sit_and_play, range(count), per_second=20)
    name = f"{count} {game_type} tables of a person and three strong bots"
    print_latency(name, list(itertools.chain(*by_table)), limit=100)


def bots(size):
    for game_type in ("standard", "yuzbir"):
        with okey_site() as site:
            asyncio.run(measure_bots(site, size, game_type))


def crowd(size):
    with okey_site() as site:
        asyncio.run(measure_crowd(site, size))


def pause(size):
    with okey_site(postgres=True) as site:
        asyncio.run(measure_pauses(site, size))


def come_back(size):
    with okey_site() as site:
        asyncio.run(measure_return(site, size))


def rush(size):
    with okey_site() as site:
        asyncio.run(measure_rush(site, size))
