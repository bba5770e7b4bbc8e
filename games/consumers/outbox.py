"""What waits to be sent on one socket, and the limit on it."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable
from typing import Any, TypeAlias

from games.live.background import spawn

Send: TypeAlias = Callable[[dict[str, Any]], Awaitable[None]]

MAX_UNSENT_BYTES = 512 * 1024
MAX_BLOCKED_S = 10


class Outbox:
    """Never makes a table wait for a socket: one that falls too far behind is cut off.

    Other servers make `send` wait while the client does not read. daphne buffers without limit,
    so there this is also the Twisted producer that is told when the buffer is full.
    """

    __slots__ = ("_blocked", "_close_code", "_frames", "_send", "_transport", "_unsent", "_writer")

    def __init__(self, send: Send) -> None:
        self._send = send
        self._frames: list[bytes | str] = []
        self._unsent = 0
        self._close_code: int | None = None
        self._writer: asyncio.Task[None] | None = None
        self._blocked: asyncio.TimerHandle | None = None
        protocol = getattr(send, "args", (None,))[0]
        self._transport = getattr(protocol, "transport", None)
        if self._transport is not None:
            self._transport.unregisterProducer()
            self._transport.registerProducer(self, True)

    @property
    def is_closing(self) -> bool:
        return self._close_code is not None

    def put(self, frames: Iterable[bytes | str]) -> None:
        if self._close_code is not None:
            return
        for frame in frames:
            self._frames.append(frame)
            self._unsent += len(frame)
        if self._unsent > MAX_UNSENT_BYTES:
            self.abort()
        else:
            self._write_soon()

    def close(self, code: int) -> None:
        """Closes once all that is queued has been sent."""
        if self._close_code is None:
            self._close_code = code
            self._write_soon()

    def abort(self) -> None:
        self._frames, self._unsent = [], 0
        self.close(4008)
        if self._transport is not None:
            self._transport.abortConnection()

    def pauseProducing(self) -> None:  # noqa: N802
        if self._blocked is None:
            self._blocked = asyncio.get_running_loop().call_later(MAX_BLOCKED_S, self.abort)

    def resumeProducing(self) -> None:  # noqa: N802
        self.stopProducing()
        self._write_soon()

    def stopProducing(self) -> None:  # noqa: N802
        if self._blocked:
            self._blocked.cancel()
            self._blocked = None

    def _write_soon(self) -> None:
        if self._writer is None and self._blocked is None:
            self._writer = spawn(self._write())

    async def _write(self) -> None:
        try:
            while self._frames and self._blocked is None:
                frames, self._frames = self._frames, []
                for frame in frames:
                    kind = "text" if isinstance(frame, str) else "bytes"
                    await self._send({"type": "websocket.send", kind: frame})
                    self._unsent -= len(frame)
            if self._close_code is not None and not self._frames:
                await self._send({"type": "websocket.close", "code": self._close_code})
                return  # `_writer` stays set, so nothing more is written
        except Exception:  # each server has its own error for a socket that has gone
            self._frames, self._close_code = [], self._close_code or 1000
            return
        self._writer = None
