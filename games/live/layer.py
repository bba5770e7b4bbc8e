"""The channel layer. It is the pub/sub one: the other drops idle sockets and overflow."""

from collections.abc import Sequence

from channels_redis.pubsub import RedisPubSubChannelLayer


class TableLayer(RedisPubSubChannelLayer):  # type: ignore[misc]
    """Carries bytes as they are, and can send many messages in one round trip."""

    def serialize(self, message: bytes) -> bytes:
        return message

    def deserialize(self, message: bytes) -> bytes:
        return message

    async def send_together(self, messages: Sequence[tuple[str, bytes]]) -> list[int]:
        """Sends each message to its group, and returns how many workers heard each."""
        layer = self._get_layer()
        (shard,) = layer._shards
        shard._ensure_redis()
        async with shard._redis.pipeline(transaction=False) as pipeline:
            for group, message in messages:
                pipeline.publish(layer._get_group_channel_name(group), message)
            heard: list[int] = await pipeline.execute()
        return heard
