import asyncio

from tests.support.bert import Atom

PAIRS = {"game_type": Atom("yuzbir"), "pairs": True, "late_entry": True}


async def find(player, **changes):
    since = await player.send("find_game", PAIRS | changes)
    return (await player.wait("game_created", since=since))[1]


async def test_those_who_ask_for_the_same_game_at_once_get_one_table(site):
    players = [await site.player() for _ in range(3)]

    tables = await asyncio.gather(*(find(player, rounds=31) for player in players))

    assert len(set(tables)) == 1
    assert await find(players[0], rounds=31, katlamali=True) != tables[0]


async def test_a_running_game_is_found_while_a_bot_can_give_way(site):
    host, *others = [await site.player() for _ in range(5)]
    table = await find(host, rounds=32)
    await host.join(table)
    await host.act("okey_fill_with_bots")
    await host.until(lambda: host.events("okey_game_started"))

    for player in others[:3]:
        assert await find(player, rounds=32) == table
        await player.join(table)

    assert await find(others[3], rounds=32) != table


async def test_a_private_table_is_never_found(site):
    host, stranger = await site.player(), await site.player()
    table = await find(host, rounds=33, private=True)

    assert await find(stranger, rounds=33, private=True) != table
    assert await find(stranger, rounds=33) != table
