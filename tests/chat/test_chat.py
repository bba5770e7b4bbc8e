"""Chat over real sockets: acknowledged, stored once, and told again only to who could hear it."""

import asyncio

import pytest

from tests.support.bert import Atom

UNHURRIED = {"turn_timeout": 300_000}


async def say(player, text, ref, place=None):
    mark = await player.send("chat", place or player.game, "", "", text, ref)
    return await player.wait("chat_ack", "error", since=mark)


async def history(player, *options, place=None):
    mark = await player.send("chat_history", place or player.game, *options)
    answer = await player.wait("chat_history", "error", since=mark)
    return answer[2] if answer[0] == "error" else [line[3] for line in answer[2]]


async def test_a_line_sent_again_is_acknowledged_and_heard_once(site):
    speaker, listener, *_ = await site.table(**UNHURRIED)
    again = await site.player(token=speaker.token)
    await again.join(speaker.game)

    acks = await asyncio.gather(say(speaker, "çay", 1), say(again, "çay", 1))
    acks += [await say(again, "çay", 1) for _ in range(6)]  # more than the rate of chat allows
    other = await say(speaker, "kahve", 1)

    assert len(set(acks)) == 1 and acks[0][0] == other[0] == "chat_ack" and other[3] > acks[0][3]
    assert await history(listener) == ["çay", "kahve"]
    assert [frame[4:] for frame in listener.received("chat_event")] == [("çay",), ("kahve",)]


async def test_line_ids_come_only_to_a_socket_that_asks_for_them(site):
    speaker, asking, plain = [await site.player(roster=True) for _ in range(3)]
    other_tab = await site.player(roster=True, token=speaker.token)
    for socket in (asking, other_tab):
        await history(socket, {"line_ids": True}, place=Atom("global"))

    _, _, _, line_id, time, _ = await say(speaker, "selam", 1, Atom("global"))

    for socket in (asking, other_tab):
        assert (await socket.wait("chat_event"))[4:] == ("selam", line_id, time)
    assert (await plain.wait("chat_event"))[4:] == ("selam",)


async def test_the_history_holds_only_what_the_asker_could_have_heard(site):
    speaker, away, *_ = await site.table(private=True, **UNHURRIED)
    await away.socket.close()
    await say(speaker, "önce", 1)
    watcher, stranger = await site.player(), await site.player()
    await watcher.watch(speaker.game)
    await say(speaker, "sonra", 2)
    await say(watcher, "sekizi at", 1)
    back = await site.player(token=away.token)
    await back.join(speaker.game)

    assert await history(back) == ["önce", "sonra"]
    assert await history(watcher) == ["sonra", "sekizi at"]
    assert await history(stranger, place=speaker.game) == "not_allowed"


async def test_the_history_is_the_last_fifty_lines(site):
    asker, *_ = await site.table(**UNHURRIED)
    lines = ",".join(f"('{number}')" for number in range(51))
    site.sql(
        "INSERT INTO games_chatmessage (text, table_id, unheard_by, created_at, player_id) "
        f"SELECT *, {asker.game}, '', datetime(), (SELECT MIN(id) FROM accounts_player) "
        f"FROM (VALUES {lines})"
    )

    assert await history(asker) == [str(number) for number in range(1, 51)]


@pytest.mark.slow
async def test_two_copies_on_two_workers_are_one_line(cluster):
    site = cluster(2)
    speaker, *_ = await site.table(private=True, **UNHURRIED)
    again, watcher = await site.player(1, token=speaker.token), await site.player(1)
    await again.join(speaker.game)
    await watcher.watch(speaker.game)

    await say(speaker, "selam", 1)
    await watcher.wait("chat_event")
    acks = await asyncio.gather(say(speaker, "çay", 2), say(again, "çay", 2))

    assert acks[0] == acks[1] and acks[0][0] == "chat_ack"
    assert await history(watcher) == ["selam", "çay"]
