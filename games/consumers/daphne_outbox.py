"""Sending under daphne, whose ASGI `send` never waits and buffers without limit."""

import asyncio
from collections.abc import Iterable
from typing import Any

from games.consumers.outbox import MAX_UNSENT_BYTES, AsgiOutbox, Outbox, Send

MAX_BLOCKED_S = 10


def outbox_for(send: Send) -> Outbox:
    # daphne's `send` is a partial of the socket's Autobahn protocol.
    protocol = getattr(send, "args", (None,))[0]
    return DaphneOutbox(protocol) if hasattr(protocol, "sendMessage") else AsgiOutbox(send)


class DaphneOutbox:
    """Writes at once, and is the Twisted producer that is told when the buffer is full."""

    __slots__ = ("_blocked", "_protocol", "_transport", "_unsent", "is_closing")

    def __init__(self, protocol: Any) -> None:
        self._protocol, self._transport = protocol, protocol.transport
        self._blocked: asyncio.TimerHandle | None = None
        self._unsent = 0  # since the buffer filled
        self.is_closing = protocol.state != protocol.STATE_OPEN
        if not self.is_closing:
            self._transport.unregisterProducer()
            self._transport.registerProducer(self, True)

    def put(self, frames: Iterable[bytes]) -> None:
        for frame in frames:
            self._write(frame, is_binary=True)

    def put_text(self, text: str) -> None:
        self._write(text.encode(), is_binary=False)

    def close(self, code: int) -> None:
        if not self.is_closing:
            self.is_closing = True
            self._protocol.sendClose(code=code)

    def abort(self) -> None:
        self.is_closing = True
        self._transport.abortConnection()

    def pauseProducing(self) -> None:  # noqa: N802
        if self._blocked is None:
            self._blocked = asyncio.get_running_loop().call_later(MAX_BLOCKED_S, self.abort)

    def resumeProducing(self) -> None:  # noqa: N802
        if self._blocked:
            self._blocked.cancel()
        self._blocked, self._unsent = None, 0

    stopProducing = resumeProducing  # noqa: N815

    def _write(self, payload: bytes, *, is_binary: bool) -> None:
        protocol = self._protocol
        if self.is_closing or protocol.state != protocol.STATE_OPEN:
            return
        if self._blocked:
            self._unsent += len(payload)
            if self._unsent > MAX_UNSENT_BYTES:
                self.abort()
                return
        protocol.sendMessage(payload, is_binary)
