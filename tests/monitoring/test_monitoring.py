import json
import signal
import time

from tests.support.client import play_turns
from tests.support.programs import eventually, wait_until


def health(site):
    status, text = site.get("/healthz")
    return status, json.loads(text)


def test_healthz_on_sqlite(site):
    expected = (200, {"database": "ok", "redis": "unused", "loop": "ok"})

    assert wait_until(lambda: health(site) == expected, "health")


def test_healthz_answers_while_postgres_is_frozen(cluster, postgres):
    site = cluster(1)
    wait_until(lambda: health(site)[0] == 200, "health")

    postgres.freeze()
    status, parts = health(site)
    postgres.thaw()

    assert (status, parts["database"]) == (503, "down")
    wait_until(lambda: health(site)[0] == 200, "health")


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
