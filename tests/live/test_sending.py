"""Reaching sockets through the channel layer, from another process."""

import asyncio

import pytest

COMMAND = """
from asgiref.sync import async_to_sync
from channels.layers import get_channel_layer
from games.live.sending import send_to_everyone, send_to_player, send_to_table
from games.protocol.replies import reply

async def round_trip(layer):
    channel = await layer.new_channel()
    await layer.group_add("any", channel)
    await layer.group_send("any", {{"type": "plain.dict", "number": 7}})
    return await layer.receive(channel)

print(async_to_sync(round_trip)(get_channel_layer()))
send_to_player({person!r}, reply("announcement", "player"))
send_to_table({table}, reply("announcement", "table"))
plain = {{"type": "SendFrame", "frame": reply("announcement", "dict"), "player": {person!r}}}
async_to_sync(get_channel_layer().group_send)("site", plain)
send_to_everyone(reply("announcement", "everyone"))
"""


@pytest.mark.parametrize("with_redis", [False, True])
async def test_a_command_reaches_a_player_a_table_or_everyone(request, with_redis):
    site = (
        request.getfixturevalue("cluster")()
        if with_redis
        else request.getfixturevalue("fresh_site")
    )
    first, second = await site.table(bots=2)
    other_tab, stranger = await site.player(1, token=first.token), await site.player()

    printed = await asyncio.to_thread(site.shell, COMMAND.format(person=first.id, table=first.game))

    async def heard(client):
        await client.until(lambda: ("announcement", "everyone") in client.frames)
        return [frame[1] for frame in client.received("announcement")]

    assert printed.strip() == "{'type': 'plain.dict', 'number': 7}"
    assert await heard(first) == ["player", "table", "dict", "everyone"]
    assert await heard(second) == ["table", "everyone"]
    assert await heard(other_tab) == ["player", "dict", "everyone"]
    assert await heard(stranger) == ["everyone"]
