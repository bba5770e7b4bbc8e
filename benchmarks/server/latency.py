"""Time from a move to all four screens, at a steady pace, on one worker with SQLite."""

import asyncio
import contextlib
import itertools
import statistics
import time

from websockets.exceptions import WebSocketException

from benchmarks.server.report import print_row
from benchmarks.server.servers import cpu_seconds, okey_site
from benchmarks.server.tables import OkeyTable, okey_tables, open_all, sign_in
from tests.support.programs import resident_kib

THINKING_SECONDS = 1


async def at_pace(job, items, per_second):
    """Starts each job on time, however long the earlier ones take; returns their results."""
    started, tasks = time.monotonic(), []
    async with asyncio.TaskGroup() as group:
        for number, item in enumerate(items):
            await asyncio.sleep(started + number / per_second - time.monotonic())
            tasks.append(group.create_task(job(item)))
    return [task.result() for task in tasks]


async def move_latencies(tables, per_second, seconds):
    """In ms. Waiting for the table's previous move counts, so that a stall is not hidden."""
    locks = {table: asyncio.Lock() for table in tables}

    async def move(table):
        started = time.monotonic()
        async with locks[table]:
            await table.move()
            latency = time.monotonic() - started
            await table.prepare()
        return latency * 1000

    turns = itertools.islice(itertools.cycle(tables), per_second * seconds)
    return await at_pace(move, turns, per_second)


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


def rush(size):
    with okey_site() as site:
        asyncio.run(measure_rush(site, size))
