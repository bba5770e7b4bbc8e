import asyncio

import pytest

from games.table.lobby_games import YUZBIR_LOBBY_GAME
from tests.support.bert import Atom


def ids(frame):
    return [dict(row)["id"] for row in frame[1]]


async def test_the_lists_are_pushed_only_to_those_who_ask(site):
    follower, silent, host = [await site.player() for _ in range(3)]
    await follower.wait("queue_list", since=await follower.send("follow_lobby"))

    table = await host.create()
    await host.join(table)
    await host.wait("seeking", since=await host.send("seek", {"game_type": Atom("standard")}))

    await follower.until(lambda: table in ids(follower.received("game_list")[-1]))
    await follower.until(lambda: dict(follower.received("queue_list")[-1][1][0])["waiting"] == 1)
    await host.wait("seek_ended", since=await host.send("cancel_seek"))
    assert not silent.received("game_list", "queue_list", "seeking")


@pytest.mark.slow
async def test_people_who_come_at_once_through_different_workers_meet(cluster):
    site = await asyncio.to_thread(cluster, 2)
    players = [await site.player(worker) for worker in (0, 1)]

    await asyncio.gather(*(player.join(YUZBIR_LOBBY_GAME) for player in players))

    tables = {player.events("okey_game_info")[-1]["table_id"] for player in players}
    assert len(tables) == 1
