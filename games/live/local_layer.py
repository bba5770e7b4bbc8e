"""The channel layer of a site without Redis."""

from typing import Any

from asgiref.sync import sync_to_async
from channels.layers import InMemoryChannelLayer
from msgspec import msgpack

from games.live.fanout import Fanout
from games.live.news import SITE_GROUP
from games.models import LayerMessage


class LocalLayer(InMemoryChannelLayer):  # type: ignore[misc]
    """Memory ends with the process, so a command leaves the worker's messages in the database."""

    async def group_send(self, group: str, message: dict[str, Any]) -> None:
        await super().group_send(group, message)
        if group == SITE_GROUP and not Fanout.running:
            await sync_to_async(LayerMessage.objects.create)(body=msgpack.encode(message))
