"""What has arrived on one socket and waits to be handled, and the limit on it."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Any, TypeAlias

Message: TypeAlias = dict[str, Any]
Receive: TypeAlias = Callable[[], Awaitable[Message]]

MAX_UNREAD_FRAMES = 1_000
MAX_UNREAD_BYTES = 2 * 1024 * 1024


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

    def _admit(self, item: Message) -> None:
        unread = self._unread_bytes + _size(item)
        too_much = unread > MAX_UNREAD_BYTES or self._queue.qsize() >= MAX_UNREAD_FRAMES
        if too_much and item["type"] == "websocket.receive":
            self._on_overflow()
        else:
            self._unread_bytes = unread
            asyncio.Queue.put_nowait(self._queue, item)


def _size(message: Message) -> int:
    return len(message.get("bytes") or message.get("text") or "")
