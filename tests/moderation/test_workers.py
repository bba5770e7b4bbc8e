"""What is done on a page served by one real worker reaches the sockets of all of them."""

import asyncio
import re
from http.cookiejar import CookieJar
from urllib.parse import urlencode
from urllib.request import HTTPCookieProcessor, ProxyHandler, build_opener

import pytest

from tests.support.browser import PASSWORD
from tests.support.client import Refused, catch_up, next_to_move
from tests.support.programs import PATIENCE
from tests.support.sweeps import slow


class Visitor:
    """A browser without scripts: it keeps cookies and submits forms, always to worker 0."""

    def __init__(self, site):
        self.site, self.cookies = site, CookieJar()
        self.opener = build_opener(ProxyHandler({}), HTTPCookieProcessor(self.cookies))

    async def get(self, path, data=None):
        def fetch():
            with self.opener.open(self.site.url(path), data, PATIENCE) as response:
                return response.read().decode()

        return await asyncio.to_thread(fetch)

    async def post(self, path, **fields):
        if not self.cookies:
            await self.get("/accounts/login/")
        [csrf] = [cookie.value for cookie in self.cookies if cookie.name == "csrftoken"]
        return await self.get(path, urlencode({"csrfmiddlewaretoken": csrf, **fields}).encode())

    async def sockets(self):
        return await on_each_worker(self.site, token_in(await self.get("/accounts/socket-token/")))


def token_in(page):
    return re.search(r"okey_[0-9a-f]+", page)[0]


async def on_each_worker(site, token):
    return [await site.player(worker, token=token) for worker in (0, 1)]


async def assert_shut_out(site, sockets):
    for socket in sockets:
        await socket.closed()
        assert socket.received("error")[-1][2] == "session_ended"
    with pytest.raises(Refused, match="invalid_token"):
        await site.player(1, token=sockets[0].token)
    assert sockets[0].token not in site.log.read_text()


async def assert_open(sockets):
    for socket in sockets:
        await socket.ping()


@pytest.fixture(params=["one worker on SQLite", slow("two on PostgreSQL")])
def workers(request):
    if "SQLite" in request.param:
        return request.getfixturevalue("fresh_site")
    return request.getfixturevalue("cluster")(2)


async def test_a_players_own_actions_close_the_sockets_concerned(workers):
    laptop, phone = Visitor(workers), Visitor(workers)
    await laptop.post("/accounts/signup/", username="IŞIK", password1=PASSWORD, password2=PASSWORD)
    await phone.post("/accounts/login/", username="ışık", password=PASSWORD)
    page = await laptop.post("/accounts/tokens/", label="bot")
    bot = await on_each_worker(workers, token_in(page))
    on_laptop, on_phone = await laptop.sockets(), await phone.sockets()

    await phone.post("/accounts/logout/")
    await assert_shut_out(workers, on_phone)
    await assert_open(on_laptop + bot)

    await laptop.post(re.search(r"/accounts/tokens/\d+/revoke/", page)[0])
    await assert_shut_out(workers, bot)
    await assert_open(on_laptop)

    new = {"new_password1": PASSWORD[::-1], "new_password2": PASSWORD[::-1]}
    await laptop.post("/accounts/password/", old_password=PASSWORD, **new)
    await assert_shut_out(workers, on_laptop)

    on_laptop = await laptop.sockets()
    await laptop.post("/accounts/delete/", password=PASSWORD[::-1])
    await assert_shut_out(workers, on_laptop)


async def test_an_admins_actions_reach_every_worker(workers):
    async def all_hear(name, sockets, path, **fields):
        marks = [len(socket.frames) for socket in sockets]
        await boss.post(path, **fields)
        return [await s.wait(name, since=mark) for s, mark in zip(sockets, marks, strict=True)]

    def sanction(action, player):
        [(pk,)] = workers.sql(f"SELECT id FROM accounts_player WHERE public_id = '{player.id}'")
        return boss.post("/admin/accounts/player/", action=action, _selected_action=pk, confirmed=1)

    workers.shell(
        f"from accounts.models import Player; Player.objects.create_superuser('boss', {PASSWORD!r})"
    )
    boss = Visitor(workers)
    await boss.post("/admin/login/", username="boss", password=PASSWORD, next="/admin/")
    players = await workers.table(turn_timeout=300_000)
    tables, table = "/admin/games/table/", {"_selected_action": players[0].game, "confirmed": 1}
    assert '"online">4<' in await boss.get("/admin/games/table/overview/")

    await sanction("mute_for_a_day", players[1])
    heard = await all_hear("announcement", players, "/admin/accounts/notice/add/", text="Çay hazır")
    assert heard == [("announcement", "Çay hazır")] * 4
    assert (await players[1].wait("error", since=await players[1].chat("söz")))[2] == "muted"

    await all_hear("game_paused", players, tables, action="pause", **table)
    assert await players[1].take() == "game_paused"
    await all_hear("game_paused", players, tables, action="resume", **table)

    remove = f"{tables}{players[0].game}/remove/"
    await all_hear("player_left", players[:3], remove, person=players[3].id, confirmed=1)
    await catch_up(players)
    with pytest.raises(Refused, match="not_allowed"):
        await players[3].join(players[3].game)

    await sanction("ban", players[1])
    await assert_shut_out(workers, players[1:2])

    await all_hear("okey_table_closed", [players[0], players[2]], tables, action="close", **table)


@pytest.mark.slow
async def test_a_match_is_rated_once_though_every_worker_is_killed(cluster):
    site = cluster(2)
    players = await site.table(rounds=1, turn_timeout=300_000)
    while not players[0].received("okey_round_ended"):
        await (await next_to_move(players)).play_turn()
        await catch_up(players)

    site.restart()
    for seat, player in enumerate(players):
        await player.attach(site.socket_url(seat))
        await player.join(player.game)

    assert site.sql("SELECT matches FROM ratings_rating") == [(1,)] * 4
    assert site.sql("SELECT count(*) FROM ratings_ratingchange") == [(4,)]


async def test_a_guest_who_signs_up_is_seen_under_the_new_name(workers):
    guest, other = Visitor(workers), await workers.player(1, roster=True)
    await guest.post("/accounts/guest/")
    before = await guest.sockets()

    await guest.post("/accounts/signup/", username="Veli", password1=PASSWORD, password2=PASSWORD)
    await assert_shut_out(workers, before)
    after = await guest.sockets()

    assert after[0].id == before[0].id
    await other.until(lambda: any("Veli" in str(frame) for frame in other.frames), "Veli", 15)
    assert "Veli" in await guest.get("/players/veli/")
    assert workers.get("/players/%00/")[0] == 404
    assert "guests: 0" in workers.manage("prune")
