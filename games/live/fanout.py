"""A worker's link to the others: one group per table, and one for the whole site.

Nothing here is on a move's path. When Redis fails, news is dropped and the link is built anew.
"""

import asyncio
import logging
import secrets
import time
from collections.abc import Callable
from contextlib import suppress

from channels.layers import get_channel_layer
from django.conf import settings
from msgspec import msgpack

from games.live.background import spawn
from games.live.layer import TableLayer
from games.live.news import News

PATIENCE_S = 3.0
BEAT_S = 1.0

logger = logging.getLogger(__name__)
_encode, _decode = msgpack.Encoder().encode, msgpack.Decoder(News).decode


class Fanout:
    def __init__(self, hear: Callable[[News], None], on_link: Callable[[], None]) -> None:
        self.configured = bool(settings.REDIS_URL)
        self.linked = False
        self._hear, self._on_link = hear, on_link
        self._signature = secrets.token_bytes(8)
        self._wanted: set[int] = set()
        self._changed: set[int] = set()
        self._alone: set[int] = set()
        self._greeted: set[int] = set()  # since the send in flight began
        self._outbox: list[tuple[int | None, bytes]] = []
        self._work = asyncio.Event()
        self._echo_at = 0.0

    def is_shared(self, table_id: int) -> bool:
        """Whether another worker may be holding the table."""
        return self.configured and table_id not in self._alone

    def mark_shared(self, table_id: int) -> None:
        self._alone.discard(table_id)
        self._greeted.add(table_id)

    def join(self, table_id: int) -> None:
        if self.configured:
            self._wanted.add(table_id)
            self._changed.add(table_id)
            self._work.set()

    def leave(self, table_id: int) -> None:
        if self.configured:
            self._wanted.discard(table_id)
            self._alone.discard(table_id)
            self._changed.add(table_id)
            self._work.set()

    def tell(self, table_id: int | None, news: News) -> None:
        """To the workers that hold a table, or with None to all."""
        if self.linked:
            self._outbox.append((table_id, self._signature + _encode(news)))
            self._work.set()

    async def run(self) -> None:
        layer: TableLayer = get_channel_layer()
        first = True
        while True:
            try:
                await self._stay_linked(layer)
            except Exception as problem:
                if self.linked or first:
                    logger.warning("Redis does not answer; using the database alone: %r", problem)
            self.linked, first, self._outbox = False, False, []
            self._alone.clear()
            await asyncio.sleep(BEAT_S)

    async def _stay_linked(self, layer: TableLayer) -> None:
        tasks = []
        try:
            async with asyncio.timeout(PATIENCE_S):
                channel = await layer.new_channel()
                await layer.group_add(_group(None), channel)
            self._changed, self._echo_at, self.linked = set(self._wanted), time.monotonic(), True
            self._on_link()
            tasks = [spawn(self._read(layer, channel)), spawn(self._beat())]
            beat_at = 0.0
            while True:
                await self._work.wait()
                self._work.clear()
                await self._update_groups(layer, channel)
                async with asyncio.timeout(PATIENCE_S):
                    await self._send(layer)
                    if time.monotonic() - beat_at > BEAT_S / 2:
                        beat_at = time.monotonic()
                        await layer.send(channel, self._signature)
                if time.monotonic() - self._echo_at > PATIENCE_S + BEAT_S:
                    raise TimeoutError("its own messages do not come back")
        finally:
            # Flushed first, because a cancelled `receive` would try to unsubscribe.
            with suppress(Exception):
                async with asyncio.timeout(PATIENCE_S):
                    await layer.flush()
            for task in tasks:
                task.cancel()

    async def _beat(self) -> None:
        while True:
            self._work.set()
            await asyncio.sleep(BEAT_S)

    async def _update_groups(self, layer: TableLayer, channel: str) -> None:
        while self._changed:
            table_id = self._changed.pop()
            change = layer.group_add if table_id in self._wanted else layer.group_discard
            async with asyncio.timeout(PATIENCE_S):
                await change(_group(table_id), channel)

    async def _send(self, layer: TableLayer) -> None:
        batch, self._outbox = self._outbox, []
        if not batch:
            return
        self._greeted.clear()
        heard = await layer.send_together([(_group(table_id), raw) for table_id, raw in batch])
        for (table_id, _), workers in zip(batch, heard, strict=True):
            if workers > 1 and table_id is not None:
                self._alone.discard(table_id)
            elif table_id in self._wanted and table_id not in self._greeted:
                self._alone.add(table_id)

    async def _read(self, layer: TableLayer, channel: str) -> None:
        receive = layer.receive
        while True:
            raw: bytes = await receive(channel)
            if raw.startswith(self._signature):
                self._echo_at = time.monotonic()
                continue
            try:
                self._hear(_decode(raw[len(self._signature) :]))
            except Exception:
                logger.exception("Another worker's message could not be used")


def _group(table_id: int | None) -> str:
    return "site" if table_id is None else f"table.{table_id}"
