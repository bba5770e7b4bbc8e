"""All that touches private parts of daphne, Twisted and channels-redis.

`tests/consumers/test_internals.py` fails when an upgrade moves one of them.
"""

import asyncio
import random
import sys
from collections.abc import Awaitable, Callable, Iterable, Sequence
from typing import Any, TypeAlias

from channels_redis.pubsub import RedisPubSubChannelLayer

from games.consumers.outbox import MAX_UNSENT_BYTES, AsgiOutbox, Outbox, Send
from games.consumers.request_size import MAX_BODY_BYTES, too_large

Message: TypeAlias = dict[str, Any]
Receive: TypeAlias = Callable[[], Awaitable[Message]]

MAX_UNREAD_FRAMES = 1_000
MAX_UNREAD_BYTES = 2 * 1024 * 1024
MAX_BLOCKED_S = 10
PING_SPREAD_S = 2
DAPHNES_SOCKET_LIFETIME_S = 86_400
LINGER_S = 5  # a browser reads no answer until it has sent everything
_TEXT, _BINARY = 0x81, 0x82


def when_daphne_starts(start: Callable[[], None]) -> None:
    """daphne has no lifespan. Its loop runs this as it starts, under `runserver` too."""
    if daphne := sys.modules.get("daphne.server"):
        daphne.twisted_loop.call_soon(start)


def adjust_daphne(hide_secrets: Callable[[str], str]) -> None:
    """Bounds requests' bodies, and keeps secrets out of daphne's log of requests."""
    if "daphne.server" not in sys.modules:
        return
    from daphne import access, http_protocol

    class Request(_BoundedRequest, http_protocol.WebRequest):  # type: ignore[misc]
        pass

    write_entry = access.AccessLogGenerator.write_entry

    def write_safe_entry(log: object, request: str, **fields: object) -> None:
        write_entry(log, request=hide_secrets(request), **fields)

    http_protocol.WebRequest = Request
    access.AccessLogGenerator.write_entry = write_safe_entry


class _BoundedRequest:
    """Twisted would take a body of any size, and parse a form in it on the event loop."""

    channel: Any
    server: Any

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs | {"parsePOSTFormSubmission": False})
        self._received, self._refused = 0, False
        # daphne would close every socket after a day. This is our first sight of its server.
        if self.server.websocket_timeout == DAPHNES_SOCKET_LIFETIME_S:
            self.server.websocket_timeout = -1

    def gotLength(self, length: int | None) -> None:  # noqa: N802
        super().gotLength(0)  # type: ignore[misc]  # in memory, not in a file
        if length and length > MAX_BODY_BYTES:
            self._refuse()

    def handleContentChunk(self, data: bytes) -> None:  # noqa: N802
        self._received += len(data)
        if self._received > MAX_BODY_BYTES:
            self._refuse()
        if not self._refused:
            super().handleContentChunk(data)  # type: ignore[misc]

    def requestReceived(self, *request_line: bytes) -> None:  # noqa: N802
        if not self._refused:
            super().requestReceived(*request_line)  # type: ignore[misc]

    def _refuse(self) -> None:
        if not self._refused:
            self._refused, transport = True, self.channel.transport
            self.channel.dataReceived = lambda data: None
            transport.write(b"HTTP/1.1 413 Content Too Large\r\n" + too_large().serialize())
            asyncio.get_running_loop().call_later(LINGER_S, transport.loseConnection)


def outbox_for(send: Send) -> Outbox:
    # daphne's `send` is a partial of the socket's Autobahn protocol.
    protocol = getattr(send, "args", (None,))[0]
    return DaphneOutbox(protocol) if hasattr(protocol, "sendMessage") else AsgiOutbox(send)


class DaphneOutbox:
    """daphne's own `send` never waits, and buffers without limit.

    This writes at once, and is the Twisted producer that is told when the buffer is full.
    """

    __slots__ = ("_blocked", "_is_plain", "_protocol", "_transport", "_unsent", "is_closing")

    def __init__(self, protocol: Any) -> None:
        self._protocol, self._transport = protocol, protocol.transport
        self._is_plain = getattr(self._transport, "TLS", True) is False
        self._blocked: asyncio.TimerHandle | None = None
        self._unsent = 0  # since the buffer filled
        self.is_closing = protocol.state != protocol.STATE_OPEN
        if not self.is_closing:
            self._transport.unregisterProducer()
            self._transport.registerProducer(self, True)
            protocol._sendAutoPing = self._ping_soon

    def put(self, frames: Iterable[bytes]) -> None:
        self._write(b"".join([_framed(_BINARY, frame) for frame in frames]))

    def put_text(self, text: str) -> None:
        self._write(_framed(_TEXT, text.encode()))

    def close(self, code: int) -> None:
        if not self.is_closing:
            self.is_closing = True
            self._protocol.sendClose(code=code)

    def abort(self) -> None:
        self.is_closing = True
        self._transport.abortConnection()

    def release(self) -> None:
        protocol = self._protocol
        vars(protocol).pop("_sendAutoPing", None)
        if protocol.state == protocol.STATE_CLOSED:
            protocol.is_open.result = protocol.is_closed.result = None  # each was the protocol

    def pauseProducing(self) -> None:  # noqa: N802
        if self._blocked is None:
            self._blocked = asyncio.get_running_loop().call_later(MAX_BLOCKED_S, self.abort)

    def resumeProducing(self) -> None:  # noqa: N802
        if self._blocked:
            self._blocked.cancel()
        self._blocked, self._unsent = None, 0

    stopProducing = resumeProducing  # noqa: N815

    def _ping_soon(self) -> None:
        # daphne pings all idle sockets in one sweep, and with thousands that holds up moves.
        asyncio.get_running_loop().call_later(random.uniform(0, PING_SPREAD_S), self._ping)

    def _ping(self) -> None:
        if self._protocol.state == self._protocol.STATE_OPEN:
            type(self._protocol)._sendAutoPing(self._protocol)

    def _write(self, data: bytes) -> None:
        transport = self._transport
        if self.is_closing or self._protocol.state != self._protocol.STATE_OPEN or not data:
            return
        if self._blocked:
            self._unsent += len(data)
            if self._unsent > MAX_UNSENT_BYTES:
                self.abort()
                return
        elif self._is_plain and not (transport.dataBuffer or transport._tempDataLen):
            # Twisted would first ask the selector for room, which costs more than the write.
            sent = transport.writeSomeData(data)
            data = data[sent:] if isinstance(sent, int) else data
        transport.write(data)


def _framed(first_byte: int, payload: bytes) -> bytes:
    """A whole, unmasked WebSocket frame (RFC 6455, 5.2). daphne negotiates no extensions."""
    size = len(payload)
    if size < 126:
        return bytes((first_byte, size)) + payload
    if size < 2**16:
        return bytes((first_byte, 126)) + size.to_bytes(2) + payload
    return bytes((first_byte, 127)) + size.to_bytes(8) + payload


class Inbox:
    """Other servers stop reading while we are behind. daphne reads on, into a queue without end."""

    __slots__ = ("_on_overflow", "_queue", "_receive", "_unread_bytes")

    def __init__(self, receive: Receive, on_overflow: Callable[[], None]) -> None:
        self._receive, self._on_overflow = receive, on_overflow
        self._unread_bytes = 0
        queue = getattr(receive, "__self__", None)
        if isinstance(queue, asyncio.Queue):
            self._queue: asyncio.Queue[Message] = queue
            queue.put_nowait = self._admit  # type: ignore[method-assign]

    async def next(self) -> Message:
        message = await self._receive()
        self._unread_bytes = max(0, self._unread_bytes - _size(message))
        return message

    def release(self) -> None:
        if hasattr(self, "_queue"):
            self._queue.put_nowait = _discard  # type: ignore[method-assign]

    def _admit(self, item: Message) -> None:
        unread = self._unread_bytes + _size(item)
        too_much = unread > MAX_UNREAD_BYTES or self._queue.qsize() >= MAX_UNREAD_FRAMES
        if too_much and item["type"] == "websocket.receive":
            self._on_overflow()
        else:
            self._unread_bytes = unread
            asyncio.Queue.put_nowait(self._queue, item)


def _discard(item: Message) -> None:
    pass


def _size(message: Message) -> int:
    return len(message.get("bytes") or message.get("text") or "")


class RedisLayer(RedisPubSubChannelLayer):  # type: ignore[misc]
    """The pub/sub layer, because the other one drops idle channels and overflow."""

    async def send_together(self, messages: Sequence[tuple[str, Message]]) -> list[int]:
        """Sends each message to its group in one round trip. Gives how many workers heard each."""
        layer = self._get_layer()
        (shard,) = layer._shards
        shard._ensure_redis()
        async with shard._redis.pipeline(transaction=False) as pipeline:
            for group, message in messages:
                pipeline.publish(layer._get_group_channel_name(group), self.serialize(message))
            heard: list[int] = await pipeline.execute()
        return heard

    async def has_members(self, group: str) -> bool:
        layer = self._get_layer()
        (shard,) = layer._shards
        shard._ensure_redis()
        [(_, members)] = await shard._redis.pubsub_numsub(layer._get_group_channel_name(group))
        return bool(members)
