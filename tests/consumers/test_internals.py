"""What we assume of the private parts of daphne, Twisted and channels-redis."""

import asyncio
import json
import sys
from unittest.mock import Mock

import pytest
from websockets.asyncio.client import connect
from websockets.frames import Frame, Opcode

from games.consumers import internals
from games.consumers.internals import (
    MAX_UNREAD_BYTES,
    MAX_UNREAD_FRAMES,
    DaphneOutbox,
    Inbox,
    RedisLayer,
)
from games.consumers.outbox import MAX_UNSENT_BYTES
from tests.support.programs import wait_for_port


async def test_daphne_and_twisted_have_the_parts_that_we_use(make_site):
    site = make_site()
    [port] = site.ports
    probe = "tests.consumers.daphne_probe:application"
    wait_for_port(
        site.launch([sys.executable, "-m", "daphne", "-p", str(port), probe]), port, site.log
    )

    async with connect(site.socket_url()) as socket:
        assert await socket.recv() == "queued"
        await socket.send("go on")
        found = json.loads(await socket.recv())

    assert [part for part, is_there in found.items() if not is_there] == []


async def test_messages_sent_together_arrive_as_group_messages_and_are_counted(redis):
    layer = RedisLayer(hosts=[redis.url])
    channel = await layer.new_channel()
    await layer.group_add("heard", channel)
    while await layer.send_together([("heard", {"type": "first"})]) == [0]:
        await asyncio.sleep(0.01)  # Redis has yet to see the subscription

    counts = await layer.send_together([("unheard", {"type": "a"}), ("heard", {"type": "b"})])

    assert counts == [0, 1]
    assert [await layer.receive(channel) for _ in range(2)] == [{"type": "first"}, {"type": "b"}]
    await layer.flush()


def full_daphne_socket():
    protocol = Mock(state="open", STATE_OPEN="open")
    box = DaphneOutbox(protocol)
    box.pauseProducing()
    return box, protocol.transport.abortConnection


async def test_unsent_bytes_under_daphne():
    box, aborted = full_daphne_socket()

    box.put([bytes(MAX_UNSENT_BYTES - 10)])  # its header has 10 bytes
    assert not aborted.called
    box.put([b"x"])
    assert aborted.called


@pytest.mark.parametrize("drains", [True, False])
async def test_a_buffer_that_stays_full(monkeypatch, drains):
    monkeypatch.setattr(internals, "MAX_BLOCKED_S", 0.01)
    box, aborted = full_daphne_socket()

    if drains:
        box.resumeProducing()
    await asyncio.sleep(0.05)

    assert aborted.called is not drains


@pytest.mark.parametrize("frames", [[b"x"] * MAX_UNREAD_FRAMES, [bytes(MAX_UNREAD_BYTES)]], ids=len)
async def test_unread_frames_and_bytes(frames):
    queue, overflows = asyncio.Queue(), []
    inbox = Inbox(queue.get, lambda: overflows.append(queue.qsize()))

    for frame in [*frames, b"x"]:
        queue.put_nowait({"type": "websocket.receive", "bytes": frame})
    await inbox.next()
    queue.put_nowait({"type": "websocket.receive", "bytes": b"x"})

    assert overflows == [len(frames)]


@pytest.mark.parametrize("size", [125, 126, 2**16 - 1, 2**16])
async def test_frames_that_daphnes_socket_takes_only_in_part_arrive_whole(size):
    wire = bytearray()

    def take_a_little(data):
        wire.extend(data[:7])
        return 7

    transport = Mock(TLS=False, dataBuffer=b"", _tempDataLen=0)
    transport.writeSomeData, transport.write = take_a_little, wire.extend

    DaphneOutbox(Mock(state=1, STATE_OPEN=1, transport=transport)).put([bytes(size)])

    assert wire == Frame(Opcode.BINARY, bytes(size)).serialize(mask=False)


@pytest.mark.slow
async def test_daphne_still_pings_a_silent_socket(site):
    player = await site.player()
    pings = asyncio.Queue()
    handle = player.socket.process_event
    player.socket.process_event = lambda frame: (pings.put_nowait(frame.opcode), handle(frame))

    assert await asyncio.wait_for(pings.get(), 90) is Opcode.PING
