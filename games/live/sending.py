"""How a view, a command or a job reaches sockets, on whichever workers they are.

A message goes out once the transaction commits. It is a hint: a socket that is reconnecting misses
it, so store what it says and let that be asked for.
"""

import asyncio
import logging
from functools import partial

from asgiref.sync import async_to_sync
from channels.layers import get_channel_layer
from django.db import transaction

from games.live.fanout import PATIENCE_S, Fanout
from games.live.news import SITE_GROUP, News, SendFrame

logger = logging.getLogger(__name__)


def send_to_player(public_id: str, frame: bytes) -> None:
    tell_workers(SendFrame(frame, player=public_id))


def send_to_table(table_id: int, frame: bytes) -> None:
    tell_workers(SendFrame(frame, table=table_id))


def send_to_everyone(frame: bytes) -> None:
    tell_workers(SendFrame(frame))


def tell_workers(news: News) -> None:
    """For blocking code. On a worker's loop, call `worker.fanout.broadcast`."""
    transaction.on_commit(partial(_send, news))


def _send(news: News) -> None:
    if Fanout.running:  # it never waits for Redis, and reaches its own sockets without it
        Fanout.running.broadcast_from_thread(news)
        return
    try:
        async_to_sync(_group_send)(news)
    except Exception as problem:
        logger.warning("The workers could not be told: %r", problem)


async def _group_send(news: News) -> None:
    async with asyncio.timeout(PATIENCE_S):
        await get_channel_layer().group_send(SITE_GROUP, news.as_message())
