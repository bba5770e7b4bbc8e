"""Workers find what they did not hear, without asking after each table."""

import asyncio

import pytest

from tests.support.programs import eventually

PAUSE = """
from games.storage.offline import submit_now
from games.table.actions import AdminPause

submit_now({}, AdminPause(True))
"""


@pytest.mark.slow
async def test_idle_tables_are_not_looked_up_while_redis_is_up(cluster, redis):
    site = cluster(1)
    tables = [await site.table(turn_timeout=300_000) for _ in range(3)]

    async def checks_in_two_seconds():
        before = site.metrics()["okey_log_checks_total"]
        await asyncio.sleep(2)
        return site.metrics()["okey_log_checks_total"] - before

    async with asyncio.timeout(30):
        while await checks_in_two_seconds():  # each is looked up once, after loading
            pass
    await asyncio.to_thread(site.shell, PAUSE.format(tables[0][0].game))
    await tables[0][0].event("okey_paused")

    redis.kill()
    await eventually(lambda: site.get("/healthz")[0] == 503, "Redis to be missed")
    assert await checks_in_two_seconds() >= len(tables)
