"""Sending on one socket. A table never waits for it: a socket that falls behind is cut off."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable
from typing import Any, Protocol, TypeAlias

from games.live.background import spawn

Send: TypeAlias = Callable[[dict[str, Any]], Awaitable[None]]

MAX_UNSENT_BYTES = 512 * 1024
CLOSE_LIMIT = 4008


class Outbox(Protocol):
    is_closing: bool

    def put(self, frames: Iterable[bytes]) -> None: ...
    def put_text(self, text: str) -> None: ...
    def close(self, code: int) -> None:
        """Closes once all that was put has been sent."""

    def abort(self) -> None: ...

    def release(self) -> None:
        """Breaks reference cycles, so that a closed socket is freed without a full collection."""


class AsgiOutbox:
    """For any ASGI server whose `send` waits while the client does not read."""

    __slots__ = ("_messages", "_send", "_unsent", "_writer", "is_closing")

    def __init__(self, send: Send) -> None:
        self.is_closing = False
        self._send = send
        self._messages: list[dict[str, Any]] = []
        self._unsent = 0
        self._writer: asyncio.Task[None] | None = None

    def put(self, frames: Iterable[bytes]) -> None:
        for frame in frames:
            self._unsent += len(frame)
            self._queue({"type": "websocket.send", "bytes": frame})
        if self._unsent > MAX_UNSENT_BYTES:
            self.abort()

    def put_text(self, text: str) -> None:
        self._queue({"type": "websocket.send", "text": text})

    def close(self, code: int) -> None:
        self._queue({"type": "websocket.close", "code": code})
        self.is_closing = True

    def abort(self) -> None:
        if not self.is_closing:
            self._messages = []
            self.close(CLOSE_LIMIT)

    def release(self) -> None:
        pass

    def _queue(self, message: dict[str, Any]) -> None:
        if not self.is_closing:
            self._messages.append(message)
            self._writer = self._writer or spawn(self._write())

    async def _write(self) -> None:
        try:
            while self._messages:
                messages, self._messages = self._messages, []
                for message in messages:
                    await self._send(message)
                    self._unsent -= len(message.get("bytes", b""))
        except Exception:  # each server has its own error for a socket that has gone
            self.is_closing = True
        self._writer = None
