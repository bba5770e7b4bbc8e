"""Pages' long work runs in processes of its own, so that neither moves nor bots wait for it."""

from collections.abc import Callable
from typing import TypeVar

from asgiref.sync import async_to_sync

from games.live.process_pool import ProcessPool

T = TypeVar("T")

_POOL = ProcessPool()


def run_in_pool(work: Callable[..., T], *arguments: object) -> T:
    async def wait() -> T:
        return await _POOL.run(work, *arguments)

    return async_to_sync(wait)()
