"""Pages share a worker with the tables, and take nothing from them."""

import asyncio
import http.client
import socket
import sys
from contextlib import ExitStack, closing
from pathlib import Path
from urllib.parse import urlencode

import psycopg
import pytest

from benchmarks.server.latency import SESSIONS
from games.consumers.request_size import MAX_BODY_BYTES
from okeysite.page_queue import AT_ONCE_PER_PAGE, AT_ONCE_PER_VISITOR, PageQueue
from tests.support.client import play_turns
from tests.support.programs import PATIENCE, eventually, resident_kib
from tests.support.shifted_clock import shift_clock, shifted_clock

CSRF = "a" * 32
MEMBERS = """
from django.contrib.auth.hashers import make_password
from accounts.models import Player

for number in range(40):
    Player.objects.create_user(f"member{number}")
Player.objects.update(password=make_password("a long password"))
"""


def start(site, server):
    if server == "daphne":
        return site.start()
    uvicorn = [sys.executable, "-m", "uvicorn", "--port", site.ports[0]]
    return site.start_with(*uvicorn, "okeysite.asgi:application")


async def ask(site, line, cookie="", body=""):
    """The status of one request on a connection of its own."""
    reader, writer = await asyncio.open_connection("127.0.0.1", site.ports[0])
    writer.write(
        f"{line} HTTP/1.1\r\nHost: 127.0.0.1\r\nCookie: {cookie}\r\nConnection: close\r\n"
        f"Content-Type: application/x-www-form-urlencoded\r\nContent-Length: {len(body)}\r\n"
        f"\r\n{body}".encode()
    )
    with closing(writer):
        return int((await asyncio.wait_for(reader.read(), 5 * PATIENCE)).split()[1])


def count_of(site, kind):
    return len(list(Path(f"/proc/{site.processes[0].pid}/{kind}").iterdir()))


async def test_neither_a_visitor_nor_a_page_takes_every_thread():
    queue = PageQueue(8, lambda visitor: False)
    with ExitStack() as later:
        with ExitStack() as first:
            greedy = [first.enter_context(queue.place("greedy", f"/{n}")) for n in range(20)]
            slow = [later.enter_context(queue.place(f"v{n}", "/slow")) for n in range(20)]
            others = [later.enter_context(queue.place(name, "/")) for name in ("one", "two")]

            assert sum(turn.done() for turn in greedy) == AT_ONCE_PER_VISITOR
            assert sum(turn.done() for turn in slow) == AT_ONCE_PER_PAGE
            assert [turn.done() for turn in others] == [True, False]
        assert others[1].done()


async def test_a_costly_visitor_gets_one_thread():
    queue = PageQueue(8, lambda visitor: visitor == "costly")
    with ExitStack() as stack:
        turns = [stack.enter_context(queue.place("costly", f"/{n}")) for n in range(3)]

        assert [turn.done() for turn in turns] == [True, False, False]


@pytest.mark.slow
async def test_forty_sign_in_at_once_while_a_table_plays(cluster):
    site = cluster(1)
    site.shell(MEMBERS)
    players = await site.table(turn_timeout=300_000)
    form = {"password": "a long password", "csrfmiddlewaretoken": CSRF}
    forms = [urlencode(form | {"username": f"member{number}"}) for number in range(40)]

    answers = asyncio.gather(
        *(ask(site, "POST /accounts/login/", f"csrftoken={CSRF}", body) for body in forms)
    )
    for _ in range(10):
        await play_turns(players, 1)
        await asyncio.sleep(0.2)

    assert await answers == [302] * 40


@pytest.mark.slow
@pytest.mark.parametrize(("server", "seconds"), [("daphne", 13), ("uvicorn", 1)])
async def test_abandoned_slow_pages_leak_nothing(make_site, cluster_env, server, seconds):
    """daphne cancels a request 10 s after its visitor has left."""
    site = start(make_site(**cluster_env), server)
    players = await site.table(turn_timeout=300_000)

    with psycopg.connect(cluster_env["DATABASE_URL"]) as locker:
        locker.execute("LOCK TABLE ratings_rating")
        visits = [asyncio.create_task(ask(site, "GET /leaderboard/")) for _ in range(24)]
        await asyncio.sleep(1)
        assert not any(visit.done() for visit in visits)
        for visit in visits:
            visit.cancel()
        await asyncio.sleep(seconds)
        await play_turns(players, 2)
        assert [await ask(site, f"GET {path}") for path in ("/healthz", "/rules/")] == [200, 200]

    assert await asyncio.gather(*(ask(site, "GET /leaderboard/") for _ in range(24))) == [200] * 24
    await play_turns(players, 2)


@pytest.mark.slow
async def test_a_crowd_of_pages_takes_few_threads_and_leaves_no_file_open(make_site):
    site = make_site()
    sessions = site.shell(SESSIONS.format(300)).split()
    site.start()

    crowd = asyncio.gather(
        *(ask(site, "GET /accounts/socket-token/", f"sessionid={key}") for key in sessions),
        *(ask(site, "GET /static/admin/css/base.css") for _ in range(200)),
    )
    most_threads = 0
    while not crowd.done():
        most_threads = max(most_threads, count_of(site, "task"))
        await asyncio.sleep(0.02)

    assert await crowd == [200] * 500
    assert most_threads < 25
    await eventually(lambda: count_of(site, "fd") < 60, "files to be closed", 10)


@pytest.mark.parametrize("server", ["daphne", pytest.param("uvicorn", marks=pytest.mark.slow)])
def test_a_large_body_is_refused_as_it_arrives(make_site, server):
    site = start(make_site(), server)
    megabyte, address = b"x" * 2**20, ("127.0.0.1", site.ports[0])
    form = {"Content-Type": "multipart/form-data; boundary=x"}

    def post(path, body):
        with closing(http.client.HTTPConnection(*address, timeout=PATIENCE)) as connection:
            connection.request("POST", path, body, form)
            response = connection.getresponse()
            return response.status, response.read().decode()

    assert post("/house-rules/import/", b"x" * MAX_BODY_BYTES)[0] == 403
    before = resident_kib(site.processes[0], peak=True)
    for path in ("/house-rules/import/", "/ws/", "/healthz", "/nothing"):
        with socket.create_connection(address, PATIENCE) as announced:
            head = f"POST {path} HTTP/1.1\r\nHost: a\r\nContent-Length: {10**8}\r\n\r\n"
            announced.sendall(head.encode())
            assert announced.recv(12) == b"HTTP/1.1 413"
    if server == "daphne":  # uvicorn hangs up on a client that goes on sending
        for body in (megabyte * 30, iter([megabyte] * 30)):
            status, text = post("/house-rules/import/", body)
            assert status == 413 and "2 MB" in text and "büyük" in text
    assert resident_kib(site.processes[0], peak=True) - before < 20 * 1024


@pytest.mark.slow
async def test_a_socket_outlives_a_day(make_site, tmp_path):
    site = make_site(**shifted_clock(tmp_path)).start()
    player = await site.player()

    shift_clock(tmp_path, 2 * 86_400)
    await asyncio.sleep(3)  # daphne looks every 2 s

    await player.ping()
