"""A worker's link to the others: one group per table, and one for the whole site.

Nothing here is on a move's path. When Redis fails, news is dropped and the link is built anew.
"""

import asyncio
import logging
import secrets
import time
from collections.abc import Callable
from contextlib import suppress
from contextvars import Context
from datetime import datetime
from typing import Any, ClassVar, TypeVar

from channels.layers import BaseChannelLayer, get_channel_layer
from django.conf import settings
from django.utils import timezone
from msgspec import convert, msgpack

from games.live.background import spawn
from games.live.database import Database
from games.live.news import SITE_GROUP, News
from games.models import LayerMessage

N = TypeVar("N", bound=News)

PATIENCE_S = 3.0
BEAT_S = 1.0

logger = logging.getLogger(__name__)


class Fanout:
    running: ClassVar["Fanout | None"] = None  # this process's, if it is a worker

    def __init__(self) -> None:
        self.uses_redis = bool(settings.REDIS_URL)
        self.linked = False
        self.sender = secrets.token_hex(4)
        self._listeners: dict[str, tuple[type[News], Callable[[Any], None]]] = {}
        self._wanted: set[int] = set()
        self._changed: set[int] = set()
        self._alone: set[int] = set()
        self._greeted: set[int] = set()  # since the send in flight began
        self._outbox: list[tuple[int | None, News]] = []
        self._work = asyncio.Event()
        self._echo_at = 0.0
        self._started_at, self._last_stored = timezone.now(), 0

    def listen(self, kind: type[N], hear: Callable[[N], None]) -> None:
        self._listeners[kind.__name__] = (kind, hear)

    def is_shared(self, table_id: int) -> bool:
        """Whether another worker may be holding the table."""
        return self.uses_redis and table_id not in self._alone

    def mark_shared(self, table_id: int) -> None:
        self._alone.discard(table_id)
        self._greeted.add(table_id)

    async def is_connected(self, worker: str) -> bool:
        """A frozen worker keeps its connection to Redis, and a dead one does not."""
        if self.linked:
            with suppress(Exception):  # `run` reports a Redis that fails
                async with asyncio.timeout(PATIENCE_S):
                    return bool(await get_channel_layer().has_members(_own_group(worker)))
        return False

    def join(self, table_id: int) -> None:
        if self.uses_redis:
            self._wanted.add(table_id)
            self._changed.add(table_id)
            self._work.set()

    def leave(self, table_id: int) -> None:
        if self.uses_redis:
            self._wanted.discard(table_id)
            self._alone.discard(table_id)
            self._changed.add(table_id)
            self._work.set()

    def tell(self, table_id: int | None, news: News) -> None:
        """To the other workers that hold a table, or with None to all others."""
        if self.linked:
            self._outbox.append((table_id, news))
            self._work.set()

    def broadcast(self, news: News) -> None:
        """To all workers, this one included."""
        self.tell(None, news)
        self._listeners[type(news).__name__][1](news)

    def broadcast_from_thread(self, news: News) -> None:
        self._loop.call_soon_threadsafe(self.broadcast, news, context=Context())

    async def read_stored(self, database: Database) -> None:
        for row in await database.run(_stored_messages, self._started_at, self._last_stored):
            self._last_stored = row.pk
            self._hear(msgpack.decode(row.body))

    async def run(self, on_link: Callable[[], None]) -> None:
        Fanout.running, self._loop = self, asyncio.get_running_loop()
        layer = get_channel_layer()
        if not self.uses_redis:
            await self._read(layer, await self._join_site(layer))
        first = True
        while True:
            try:
                await self._stay_linked(layer, on_link)
            except Exception as problem:
                if self.linked or first:
                    logger.warning("Redis does not answer; using the database alone: %r", problem)
            self.linked, first, self._outbox = False, False, []
            self._alone.clear()
            await asyncio.sleep(BEAT_S)

    async def _join_site(self, layer: BaseChannelLayer) -> str:
        channel: str = await layer.new_channel()
        await layer.group_add(SITE_GROUP, channel)
        return channel

    async def _stay_linked(self, layer: BaseChannelLayer, on_link: Callable[[], None]) -> None:
        tasks = []
        try:
            async with asyncio.timeout(PATIENCE_S):
                channel = await self._join_site(layer)
                await layer.group_add(_own_group(self.sender), channel)
            self._changed, self._echo_at, self.linked = set(self._wanted), time.monotonic(), True
            on_link()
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
                        await layer.send(channel, {"type": "heartbeat", "sender": self.sender})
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

    async def _update_groups(self, layer: BaseChannelLayer, channel: str) -> None:
        while self._changed:
            table_id = self._changed.pop()
            change = layer.group_add if table_id in self._wanted else layer.group_discard
            async with asyncio.timeout(PATIENCE_S):
                await change(_group(table_id), channel)

    async def _send(self, layer: BaseChannelLayer) -> None:
        batch, self._outbox = self._outbox, []
        if not batch:
            return
        self._greeted.clear()
        signed = {"sender": self.sender}
        heard = await layer.send_together(
            [(_group(table_id), news.as_message() | signed) for table_id, news in batch]
        )
        for (table_id, _), workers in zip(batch, heard, strict=True):
            if workers > 1 and table_id is not None:
                self._alone.discard(table_id)
            elif table_id in self._wanted and table_id not in self._greeted:
                self._alone.add(table_id)

    async def _read(self, layer: BaseChannelLayer, channel: str) -> None:
        receive = layer.receive
        while True:
            message = await receive(channel)
            if message.get("sender") == self.sender:
                self._echo_at = time.monotonic()
            else:
                self._hear(message)

    def _hear(self, message: dict[str, Any]) -> None:
        try:
            kind, hear = self._listeners[message["type"]]
            hear(convert(message, kind))
        except Exception:
            logger.exception("A message of type %r could not be used", message.get("type"))


def _group(table_id: int | None) -> str:
    return SITE_GROUP if table_id is None else f"table.{table_id}"


def _own_group(worker: str) -> str:
    return f"worker.{worker}"


def _stored_messages(since: datetime, after: int) -> list[LayerMessage]:
    return list(LayerMessage.objects.filter(created_at__gte=since, pk__gt=after).order_by("pk"))
