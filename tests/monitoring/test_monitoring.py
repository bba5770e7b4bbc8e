import json
import resource
import signal
import time

import psycopg
import pytest

from tests.support.client import next_to_move, play_turns
from tests.support.programs import eventually, wait_until


def health(site):
    status, text = site.get("/healthz")
    return status, json.loads(text)


def test_healthz_on_sqlite(site):
    expected = (200, {"database": "ok", "redis": "unused", "loop": "ok"})

    assert wait_until(lambda: health(site) == expected, "health")


@pytest.mark.slow
def test_healthz_answers_while_postgres_is_frozen(cluster, postgres):
    site = cluster(1)
    wait_until(lambda: health(site)[0] == 200, "health")

    postgres.freeze()
    status, parts = health(site)
    postgres.thaw()

    assert (status, parts["database"]) == (503, "down")
    wait_until(lambda: health(site)[0] == 200, "health")


@pytest.mark.slow
def test_healthz_and_metrics_tell_of_a_stalled_loop(fresh_site):
    wait_until(lambda: health(fresh_site)[0] == 200, "health")

    fresh_site.processes[0].send_signal(signal.SIGSTOP)
    time.sleep(3)
    fresh_site.processes[0].send_signal(signal.SIGCONT)

    status, parts = health(fresh_site)
    assert (status, parts["loop"]) == (503, "slow")
    assert fresh_site.metrics()["okey_loop_lag_seconds_sum"] > 2.5
    wait_until(lambda: health(fresh_site)[0] == 200, "health")


def test_metrics_are_not_public(site):
    assert site.get("/metrics")[0] == 404
    assert site.get("/metrics", headers={"Authorization": "Bearer wrong"})[0] == 404


async def test_each_worker_counts_its_own(cluster):
    site = cluster(2)
    players = await site.table(turn_timeout=300_000)
    await play_turns(players, 1)
    before = [site.metrics(worker) for worker in (0, 1)]

    await play_turns(players, 4)
    await players[1].close()
    await eventually(lambda: site.metrics(1)["okey_sockets"] == 1, "one socket less")

    for worker, sockets in enumerate([2, 1]):
        now = site.metrics(worker)
        growth = {name: now[name] - before[worker][name] for name in now}
        assert (now["okey_sockets"], now["okey_tables"]) == (sockets, 1)
        assert (growth["okey_moves_total"], growth["okey_commit_seconds_count"]) == (4, 4)
        assert growth["okey_conflicts_total"] == 0


async def test_healthz_fails_while_a_full_disk_refuses_moves(fresh_site):
    players = await fresh_site.table(turn_timeout=300_000)
    await play_turns(players, 1)
    mover, pid = await next_to_move(players), fresh_site.processes[0].pid

    before = resource.prlimit(pid, resource.RLIMIT_FSIZE)
    resource.prlimit(pid, resource.RLIMIT_FSIZE, (1, before[1]))
    assert await mover.take() == "try_again"
    status, parts = health(fresh_site)
    resource.prlimit(pid, resource.RLIMIT_FSIZE, before)

    assert (status, parts["database"]) == (503, "down")
    await eventually(lambda: health(fresh_site)[0] == 200, "health")
    assert await mover.take() == "ok"


@pytest.mark.slow
def test_healthz_fails_while_the_log_can_be_read_but_not_written(cluster, cluster_env):
    site = cluster(1)

    with psycopg.connect(cluster_env["DATABASE_URL"]) as locker:
        locker.execute("LOCK TABLE games_entry IN SHARE MODE")
        assert health(site)[1]["database"] == "down"

    wait_until(lambda: health(site)[0] == 200, "health")
    assert site.sql("SELECT count(*) FROM games_entry") == [(0,)]
