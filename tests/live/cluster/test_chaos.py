"""Fifty tables on three workers, while workers, Redis and sockets fail at random.

The seed fixes the faults and the players' choices, though not their timing. For a long run:
`scripts/test --long tests/live/cluster/test_chaos.py --chaos-seconds 1800 --chaos-seed 7`.
"""

import asyncio
import itertools
import os
import random
import signal
import sys
import time
from collections import Counter
from pathlib import Path

import pytest
from websockets.exceptions import WebSocketException

from games.table.events import RefUsed
from tests.support.bert import Piece
from tests.support.client import Refused, name_of
from tests.support.moves import moves_for, moves_heard, stored_events
from tests.support.programs import children_of, eventually, is_listening

TABLES, WORKERS = 50, 3
KILLS = 200
THINKING_SECONDS = 0.4  # at most; 99 rounds then last half an hour
REFS = itertools.count(1)

pytestmark = pytest.mark.slow


class Survivor:
    """Plays on through anything, and sends a move again until it is answered."""

    def __init__(self, site, client, seed):
        self.site, self.client, self.random = site, client, random.Random(seed)
        self.connections = [client.frames]
        self.acknowledged = []
        self.unanswered = None
        self.may_move = True
        self.is_sending = False

    @property
    def is_at_rest(self):
        return self.client.is_open and not self.unanswered and not self._has_work()

    async def live(self):
        while True:
            try:
                if not self.client.is_open:
                    await self._reconnect()
                await self._step()
            except (OSError, WebSocketException, Refused) as fault:
                if isinstance(fault, Refused) and fault.reason != "try_again":
                    raise
                self.client.drop()
                await self.client.closed()
                await asyncio.sleep(0.2)

    async def _reconnect(self):
        await self.client.attach(self.site.socket_url(self.random.randrange(WORKERS)))
        self.connections.append(self.client.frames)
        await self.client.join(self.client.game)

    def _has_work(self):
        return self.client.turn == self.client.id and self.may_move

    async def _step(self):
        client = self.client
        if not self.unanswered:
            await client.until(lambda: self._has_work() or client.is_between_rounds, seconds=3600)
            if client.is_between_rounds:
                client.is_between_rounds = False
                await client.act("okey_ready")
                return
            self.unanswered = self._choose()
            await asyncio.sleep(self.random.uniform(0, THINKING_SECONDS))
        self.is_sending = True
        try:
            answer = await client.act(**self.unanswered)
        finally:
            self.is_sending = False
        if answer != "try_again":
            assert answer == "ok", f"{self.unanswered} at table {client.game}: {answer}"
            self.acknowledged.append(self.unanswered["ref"])
            self.unanswered = None

    def _choose(self):
        if self.client.must_take:
            return {
                "action": "okey_take",
                "ref": next(REFS),
                "pile": int(self.random.random() < 0.1),
            }
        tile = Piece(self.random.choice(self.client.rack))
        return {"action": "okey_discard", "ref": next(REFS), "tile": tile}


async def wreak_havoc(site, redis, survivors, seconds, seed):
    dice, faults = random.Random(seed), Counter()
    deadline = time.monotonic() + seconds
    while time.monotonic() < deadline:
        for fault in dice.sample(["kill", "redis", "reconnects"], 3):
            await asyncio.sleep(dice.uniform(0.5, 2))
            if fault == "kill":
                await asyncio.to_thread(site.restart, dice.randrange(WORKERS))
            elif fault == "redis":
                redis.kill()
                await asyncio.sleep(dice.uniform(0, 2))
                await asyncio.to_thread(redis.start)
            else:
                for survivor in dice.sample(survivors, len(survivors) // 10):
                    survivor.client.drop()
            faults[fault] += 1
    return faults


def assert_heard_the_log(survivor, moves):
    """On each connection: every move after its snapshot, once and in order, until it broke."""
    for frames in survivor.connections:
        snapshots = [frame for frame in frames if name_of(frame) == "okey_game_player_state"]
        if snapshots:
            since = dict(snapshots[0][3])["seq"]
            due, heard = [move for move in moves if move.seq > since], moves_heard(frames)
            is_last = frames is survivor.connections[-1]
            assert heard == (due if is_last else due[: len(heard)])


async def come_to_rest(site, survivors):
    def has_heard_all():
        last = dict(site.sql("SELECT table_id, MAX(seq) FROM games_entry GROUP BY table_id"))
        return all(one.is_at_rest and one.client.seq == last[one.client.game] for one in survivors)

    def is_every_table_moving():
        moved = [one for one in survivors if len(one.acknowledged) > before[one]]
        return len({one.client.game for one in moved}) == len(survivors) // 4

    before = {one: len(one.acknowledged) for one in survivors}
    await eventually(is_every_table_moving, "every table to move after the last fault")
    for survivor in survivors:
        survivor.may_move = False
    await eventually(has_heard_all, "every client to reach the end of its log")


def assert_nothing_lost_or_doubled(site, tables):
    for table in tables:
        stored = stored_events(site, table[0].client.game)
        refs = [event for _, event in stored if isinstance(event, RefUsed)]
        for seat, survivor in enumerate(table):
            moves = moves_for(seat, stored)
            assert_heard_the_log(survivor, moves)
            assert len(survivor.acknowledged) == sum(move.seat == seat for move in moves)
            kept = [used.ref for used in refs if used.ref in survivor.acknowledged]
            assert kept == survivor.acknowledged


async def test_every_client_heard_exactly_the_log(cluster, redis, pytestconfig):
    seconds, seed = pytestconfig.option.chaos_seconds, pytestconfig.option.chaos_seed
    site, dice = cluster(WORKERS), random.Random(seed)
    tables = []
    for _ in range(TABLES):
        players = await site.table(rounds=99, turn_timeout=300_000)
        tables.append([Survivor(site, player, dice.random()) for player in players])
    survivors = [survivor for table in tables for survivor in table]

    async with asyncio.TaskGroup() as group:
        lives = [group.create_task(survivor.live()) for survivor in survivors]
        faults = await wreak_havoc(site, redis, survivors, seconds, seed)
        await come_to_rest(site, survivors)
        for life in lives:
            life.cancel()

    assert_nothing_lost_or_doubled(site, tables)
    print(dict(faults), sum(len(one.acknowledged) for one in survivors), "moves")


async def kill_again_and_again(site, survivors, worker, dice):
    """Each time in the thick of play: just after a move has been sent to this worker."""
    port = site.ports[worker]

    def is_sending_there(one):
        return one.is_sending and one.client.is_open and one.client.socket.remote_address[1] == port

    for _ in range(-(-KILLS // WORKERS)):
        await eventually(lambda: is_listening(port), "the worker to be back")
        async with asyncio.timeout(60):
            while not any(map(is_sending_there, survivors)):
                if dice.random() < 0.01:  # so that players find their way back to it
                    dice.choice(survivors).client.drop()
                await asyncio.sleep(0.002)
        [victim] = children_of(site.processes[worker].pid)
        os.kill(victim, signal.SIGKILL)
        await eventually(lambda pid=victim: not Path(f"/proc/{pid}").exists(), "its end")


async def test_two_hundred_kills_lose_and_double_nothing(make_site, cluster_env, pytestconfig):
    site, dice = make_site(WORKERS, **cluster_env), random.Random(pytestconfig.option.chaos_seed)
    site.command = lambda port: [sys.executable, "-m", "tests.live.cluster.respawn", str(port)]
    site.start()
    tables = []
    for _ in range(10):
        players = await site.table(rounds=99, turn_timeout=300_000)
        tables.append([Survivor(site, player, dice.random()) for player in players])
    survivors = [survivor for table in tables for survivor in table]

    async with asyncio.TaskGroup() as group:
        lives = [group.create_task(survivor.live()) for survivor in survivors]
        await asyncio.gather(
            *(kill_again_and_again(site, survivors, n, dice) for n in range(WORKERS))
        )
        await come_to_rest(site, survivors)
        for life in lives:
            life.cancel()

    assert_nothing_lost_or_doubled(site, tables)
    print(sum(len(one.acknowledged) for one in survivors), "moves")
