import os
import signal
import socket
import sys

import pytest

from tests.support.client import play_turns
from tests.support.programs import (
    ROOT,
    children_of,
    eventually,
    free_port,
    free_ports_in_a_row,
    is_listening,
    wait_until,
)
from tests.support.site import METRICS_ACCESS, fetch
from tests.support.sweeps import slow


def serve(site, *options):
    site.start_with(*site.manage_command, "serve", site.ports[0], *options)
    return site.processes[0]


@pytest.mark.slow
async def test_workers_share_a_port_and_a_dead_one_is_replaced(make_site, cluster_env):
    site, own_ports = make_site(**cluster_env), free_ports_in_a_row(2)
    supervisor = serve(site, "--workers", 2, "--worker-ports", own_ports[0])
    await eventually(lambda: all(map(is_listening, own_ports)), "both workers")
    players = await site.table(turn_timeout=300_000)
    await play_turns(players, 2)

    for victim in children_of(supervisor.pid):
        os.kill(victim, signal.SIGKILL)
        await eventually(lambda pid=victim: f"Worker {pid} ended" in site.log.read_text(), "notice")
        await eventually(lambda: all(map(is_listening, own_ports)), "the replacement")

    for player in players:
        await player.attach(site.socket_url())
        await player.join(player.game)
    await play_turns(players, 2)
    assert len(children_of(supervisor.pid)) == 2
    assert [fetch(port, "/metrics", METRICS_ACCESS)[0] for port in own_ports] == [200, 200]


@pytest.mark.parametrize("stop", [signal.SIGTERM, slow(signal.SIGINT)], ids=lambda stop: stop.name)
def test_stopping_leaves_no_worker_behind(make_site, stop):
    site = make_site()
    supervisor = serve(site)
    assert len(children_of(supervisor.pid)) == 1

    supervisor.send_signal(stop)

    wait_until(lambda: supervisor.poll() is not None, "the end")
    assert supervisor.returncode == 0
    assert not is_listening(site.ports[0])


@pytest.mark.slow
def test_several_workers_are_refused_without_postgres_and_redis(make_site, cluster_env):
    def named_without(*missing):
        site = make_site(**{key: url for key, url in cluster_env.items() if key not in missing})
        error = site.refusal("serve", site.ports[0], "--workers", 2)
        return tuple(key for key in cluster_env if key in error)

    for missing in [("DATABASE_URL",), ("REDIS_URL",), ("DATABASE_URL", "REDIS_URL")]:
        assert named_without(*missing) == missing


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        (["--workers", "0"], "1 or more"),
        (["localhost"], "not PORT or ADDRESS:PORT"),
        (["65536"], "not PORT or ADDRESS:PORT"),
        (["[::1]:8000"], "IPv4"),
    ],
)
def test_wrong_arguments_are_named(make_site, arguments, complaint):
    assert complaint in make_site().refusal("serve", *arguments)


def test_a_port_in_use_is_named(make_site):
    site = make_site()
    with socket.create_server(("127.0.0.1", site.ports[0])):
        assert f"Cannot listen on {site.ports[0]}" in site.refusal("serve", site.ports[0])


@pytest.mark.slow
def test_a_shared_database_is_never_migrated_unasked(make_site, postgres):
    site = make_site(DATABASE_URL=postgres.url(postgres.create_database()))

    assert "Run the migrate command" in site.refusal("serve", site.ports[0])
    postgres.kill()
    assert "Cannot open the database" in site.refusal("serve", site.ports[0])


@pytest.mark.slow
def test_workers_go_with_a_killed_serve_and_it_starts_again(make_site):
    site = make_site()
    supervisor = serve(site)
    assert "Another serve is using" in site.refusal("serve", free_port())

    supervisor.kill()

    wait_until(lambda: not is_listening(site.ports[0]), "the worker to end")
    serve(site)


@pytest.mark.slow
async def test_workers_use_the_file_that_a_relative_url_names(make_site):
    site = make_site(DATABASE_URL="sqlite:///kahve ş.db")
    site.cwd, site.manage_command = site.folder, [sys.executable, ROOT / "manage.py"]

    serve(site)

    await play_turns(await site.table(), 1)
    assert (site.folder / "kahve ş.db").exists()


@pytest.mark.slow
def test_what_postgres_objects_to_is_named(make_site, postgres):
    site = make_site(DATABASE_URL=postgres.url("missing").replace("@", ":hunter2@"))

    error = site.refusal("serve", site.ports[0])

    assert 'database "missing" does not exist' in error and "hunter2" not in error
