"""Server CPU per move, with every table playing as fast as it is answered."""

import asyncio
import functools
import time
from typing import NamedTuple

from benchmarks.server.report import print_row
from benchmarks.server.servers import (
    PLAIN_SEND,
    RELAY,
    AsgiServer,
    BoardgameServer,
    cpu_seconds,
    okey_site,
)
from benchmarks.server.tables import BoardgameTable, RelayTable, okey_tables, open_all

WARM_UP_SECONDS = 2


class Cost(NamedTuple):
    microseconds: float
    moves_a_second: float

    def __str__(self):
        return f"{self.microseconds:,.0f} µs a move at {self.moves_a_second:,.0f} moves/s"


async def saturate(server, opening, seconds):
    moves = 0

    async def play(table):
        nonlocal moves
        while True:
            await table.prepare()
            await table.move()
            moves += 1

    tables = await opening
    async with asyncio.TaskGroup() as group:
        players = [group.create_task(play(table)) for table in tables]
        await asyncio.sleep(WARM_UP_SECONDS)
        moves, cpu, started = 0, cpu_seconds(server), time.monotonic()
        await asyncio.sleep(seconds)
        cpu, elapsed = cpu_seconds(server) - cpu, time.monotonic() - started
        cost = Cost(cpu / moves * 1e6, moves / elapsed)
        for player, table in zip(players, tables, strict=True):
            player.cancel()
            table.drop()
    return cost


@functools.cache
def site_cost(tables, seconds, routed=False, **setup):
    with okey_site(**setup) as site:
        return asyncio.run(saturate(site, okey_tables(site, tables, routed), seconds))


def other_cost(server, table_class, tables, seconds):
    with server:
        opening = open_all([table_class(server, number) for number in range(tables)])
        return asyncio.run(saturate(server.start(), opening, seconds))


@functools.cache
def relay_cost(tables, seconds, program):
    cost = other_cost(AsgiServer(program, RELAY), RelayTable, tables, seconds)
    print_row(f"Bare {program} relay, {tables} tables", cost)
    return cost


def compare_with_relay(name, tables, seconds, most=None, **setup):
    program = setup.get("program", "daphne")
    floor = relay_cost(tables, seconds, program)
    cost = site_cost(tables, seconds, **setup)
    ratio = cost.microseconds / floor.microseconds
    target = (f"at most {most} times", ratio <= most) if most else ()
    print_row(f"{name}, {tables} tables", f"{cost}: {ratio:.2f} times that relay", *target)
    return ratio


def sqlite(size):
    compare_with_relay("SQLite", size.tables, size.seconds, most=2.0)


def postgres(size):
    compare_with_relay("PostgreSQL and Redis", size.tables, size.seconds, most=2.0, postgres=True)


def split(size):
    name = "Two workers, every table split"
    compare_with_relay(name, size.tables, size.seconds, most=3.0, postgres=True, workers=2)


def routed(size):
    one = site_cost(size.tables, size.seconds, postgres=True)
    for tables in (size.tables, 2 * size.tables):
        two = site_cost(tables, size.seconds, routed=True, postgres=True, workers=2)
        ratio = two.microseconds / one.microseconds
        result = f"{two}: {ratio:.2f} times one worker with {size.tables}"
        print_row(
            f"Two workers, routed, {tables} tables", result, "at most 1.25 times", ratio <= 1.25
        )


def outbox(size):
    """Whether writing straight to daphne's sockets still pays."""
    direct = site_cost(size.tables, size.seconds)
    plain = site_cost(size.tables, size.seconds, application=PLAIN_SEND)
    ratio = plain.microseconds / direct.microseconds
    print_row(
        f"SQLite with daphne framing each message, {size.tables} tables",
        f"{plain}: {ratio:.2f} times the direct write",
    )


def scale(size):
    few = site_cost(size.tables, size.seconds).microseconds
    few /= relay_cost(size.tables, size.seconds, "daphne").microseconds
    growth = compare_with_relay("SQLite", 10 * size.tables, size.seconds) / few - 1
    print_row("Ten times the tables, against the relay", f"{growth:+.0%}", "+25%", growth <= 0.25)


def uvicorn(size):
    for name, setup in [("SQLite", {}), ("PostgreSQL and Redis", {"postgres": True})]:
        name_there = f"{name} on uvicorn"
        compare_with_relay(name_there, size.tables, size.seconds, program="uvicorn", **setup)


def peer(size):
    theirs = other_cost(BoardgameServer(), BoardgameTable, size.tables, size.seconds)
    print_row(f"boardgame.io, nothing stored, {size.tables} tables", theirs)
    for program, setup in [("daphne", {}), ("uvicorn", {"program": "uvicorn"})]:
        ratio = site_cost(size.tables, size.seconds, **setup).microseconds / theirs.microseconds
        name = f"SQLite on {program}, against boardgame.io"
        print_row(name, f"{ratio:.2f} times", "under 1", ratio < 1)
