"""Redis and PostgreSQL go away and come back."""

import asyncio
import json

import pytest
from redis import Redis

from tests.support.client import next_to_move, play_turns
from tests.support.moves import assert_all_heard_the_log
from tests.support.programs import PATIENCE, eventually

REACHES_OTHERS_WITHIN = 3
TURN_SECONDS = 8

pytestmark = pytest.mark.slow


async def play_within_the_promise(players, turns):
    for _ in range(turns):
        mover = await next_to_move(players)
        await mover.play_turn()
        async with asyncio.timeout(REACHES_OTHERS_WITHIN):
            await next_to_move(players)


async def assert_moves_go_through_redis(redis, players):
    """Both workers listen to the table's group again, and moves are published to it."""

    def group_with_two_listeners():
        groups = client.pubsub_channels(f"*{players[0].game}")
        return groups and client.pubsub_numsub(*groups)[0][1] == 2 and groups[0]

    with Redis.from_url(redis.url) as client, client.pubsub() as listener:
        listener.subscribe(await eventually(group_with_two_listeners, "the subscriptions"))
        assert listener.get_message(timeout=PATIENCE)["type"] == "subscribe"
        async with asyncio.timeout(PATIENCE):
            while not listener.get_message():
                await play_turns(players, 1)


async def health_becomes(site, down=None):
    for worker in site.processes:

        def has_changed(worker=worker):
            code, text = site.get("/healthz", worker)
            ailing = [part for part, state in json.loads(text).items() if state != "ok"]
            return (code, ailing) == ((503, [down]) if down else (200, []))

        await eventually(has_changed, f"/healthz to name {down}")


async def test_redis_idle_for_15_seconds(cluster, redis):
    site = cluster(2)
    players = await site.table(turn_timeout=300_000)

    await asyncio.sleep(15)

    await play_within_the_promise(players, 4)
    await assert_moves_go_through_redis(redis, players)
    assert_all_heard_the_log(site, players)


@pytest.mark.parametrize(("fault", "cure"), [("kill", "start"), ("freeze", "thaw")])
async def test_play_goes_on_without_redis(cluster, redis, fault, cure):
    site = cluster(2)
    players = await site.table(turn_timeout=300_000)

    getattr(redis, fault)()
    await play_within_the_promise(players, 3)
    newcomers = await site.table(turn_timeout=300_000)
    await play_within_the_promise(newcomers, 3)
    await health_becomes(site, down="redis")
    await asyncio.to_thread(getattr(redis, cure))

    await health_becomes(site)
    for table in (players, newcomers):
        await assert_moves_go_through_redis(redis, table)
        assert_all_heard_the_log(site, table)


async def test_a_worker_starts_while_redis_is_down(make_site, cluster_env, redis):
    redis.kill()
    site = make_site(2, **cluster_env).start()
    players = await site.table(turn_timeout=300_000)

    await play_within_the_promise(players, 2)
    await asyncio.to_thread(redis.start)

    await assert_moves_go_through_redis(redis, players)


async def test_a_postgres_restart_costs_nobody_a_turn(cluster, postgres):
    site = cluster(2)
    players = await site.table(turn_timeout=TURN_SECONDS * 1000)
    await play_turns(players, 1)
    mover = await next_to_move(players)
    marks = [len(player.frames) for player in players]

    postgres.kill()
    assert await mover.take(ref=7) == "try_again"
    assert "try again" in mover.frames[-1][3].lower()
    await health_becomes(site, down="database")
    await asyncio.sleep(TURN_SECONDS + 1)
    for player, mark in zip(players, marks, strict=True):
        assert {frame[0] for frame in player.frames[mark:]} <= {"error"}
    await asyncio.to_thread(postgres.start)

    await health_becomes(site)
    await asyncio.sleep(2)  # time for a worker to fire the deadline that passed, if it were to
    assert await mover.take(ref=7) == "ok"
    await play_turns(players, 4)
    assert not any(event["timeouted"] for event in mover.events("okey_tile_discarded"))
    assert_all_heard_the_log(site, players)
