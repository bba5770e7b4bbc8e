"""Reviews and analyses run in processes of their own: neither moves nor bots wait for them."""

from collections.abc import Callable
from typing import TypeVar

from asgiref.sync import async_to_sync

from games.live.thinking import Thinkers

T = TypeVar("T")

_THINKERS = Thinkers()


def think(work: Callable[..., T], *arguments: object) -> T:
    async def wait() -> T:
        return await _THINKERS.think(work, *arguments)

    return async_to_sync(wait)()
