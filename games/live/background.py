"""Tasks that nobody awaits."""

import asyncio
import contextvars
import logging
from collections.abc import Awaitable, Callable, Coroutine
from typing import Any

from games.okey.refusal import RefusedError

logger = logging.getLogger(__name__)
_running: set[asyncio.Task[Any]] = set()


def spawn(work: Coroutine[Any, Any, object]) -> asyncio.Task[Any]:
    # A task started from a request would inherit that request's executor, which dies with it.
    task = asyncio.create_task(work, context=contextvars.Context())
    _running.add(task)
    task.add_done_callback(_finished)
    return task


async def every(seconds: float, work: Callable[[], Awaitable[object]]) -> None:
    while True:
        try:
            await work()
        except RefusedError:
            pass  # the database is away, which has been logged
        except Exception:
            logger.exception("%s failed", work)
        await asyncio.sleep(seconds)


def _finished(task: asyncio.Task[Any]) -> None:
    _running.discard(task)
    problem = None if task.cancelled() else task.exception()
    if problem and not isinstance(problem, RefusedError):
        logger.error("A background task failed", exc_info=problem)
