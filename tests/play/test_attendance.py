"""Workers know who has a table open, and who they are."""

import asyncio

import pytest

from tests.support.client import Refused


@pytest.fixture(params=["site", pytest.param("cluster", marks=pytest.mark.slow)])
def any_site(request):
    found = request.getfixturevalue(request.param)
    return found() if request.param == "cluster" else found


async def listed(client, game):
    answer = await client.wait("game_list", since=await client.send("list_games"))
    return [props for props in map(dict, answer[1]) if props["id"] == game]


async def test_the_deal_waits_for_someone_who_closed_the_table_but_is_still_online(any_site):
    absent, *others = [await any_site.player(worker) for worker in (0, 1, 1, 1)]
    await any_site.player(token=absent.token)
    await absent.join(game := await absent.create(private=True))
    await absent.close()

    for player in others:
        await player.join(game)
    state = await others[0].join(game)
    if not state["away"]:
        state = await others[0].event("okey_away")
    assert state["away"] == [absent.id] and not others[0].rack

    back = await any_site.player(token=absent.token)
    await back.join(game)
    await others[0].wait("okey_game_started")
    assert others[0].events("okey_game_info")[-1]["rated"]


async def test_a_table_that_everyone_has_left_is_not_listed_and_its_link_works(site):
    host, stranger = await site.player(), await site.player()
    await host.join(game := await host.create())
    while not await listed(stranger, game):
        await asyncio.sleep(0.2)

    await host.close()
    while await listed(stranger, game):
        await asyncio.sleep(0.2)

    assert (await stranger.join(game))["seat"] == 2


async def test_a_new_name_reaches_the_table_and_what_it_shows_is_what_is_rated(site):
    players = [await site.player() for _ in range(4)]
    first, second = players[:2]
    change = f"from accounts.models import Player; p = Player.objects.get(public_id={first.id!r}); "

    async def becomes(name, *, guest):
        code = f"{change}p.display_name, p.is_guest = {name!r}, {guest}; p.save()"
        await asyncio.to_thread(site.shell, code)
        await second.until(lambda: name in second.events("okey_game_info")[-1]["players"][0][3])

    game = await first.create()
    for player in players[:3]:
        await player.join(game)
    await becomes(f"G {first.id}", guest=True)
    await players[3].join(game)
    await second.wait("okey_game_started")
    await becomes(f"Ayşe {first.id}", guest=False)

    assert not any(info["rated"] for info in second.events("okey_game_info"))
    assert site.sql(f"SELECT rated FROM games_table WHERE id = {game}") == [(False,)]


async def test_the_removed_are_told_and_a_closed_table_says_so(site):
    stays, removed = await site.table(bots=2)
    code = (
        "from games.storage.offline import submit_now; from games.table.actions import *; "
        f"submit_now({stays.game}, Remove({removed.id!r})); submit_now({stays.game}, Close())"
    )

    await asyncio.to_thread(site.shell, code)

    told = await removed.event("okey_player_removed")
    assert (told["player"], told["by"]) == (removed.id, "admin")
    await stays.wait("okey_table_closed")
    with pytest.raises(Refused, match="This table is closed"):
        await (await site.player()).join(stays.game)
