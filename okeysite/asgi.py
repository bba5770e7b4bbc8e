"""The whole site as one ASGI application: `daphne okeysite.asgi:application`."""

import os
from typing import Any

import django
from channels.routing import ProtocolTypeRouter

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "okeysite.settings")
django.setup(set_prefix=False)

from games.consumers.game import GameConsumer, NoSuchSocket  # noqa: E402
from games.consumers.internals import Receive, adjust_daphne, when_daphne_starts  # noqa: E402
from games.consumers.outbox import Send  # noqa: E402
from games.features import start_worker  # noqa: E402
from okeysite import logs  # noqa: E402
from okeysite.pages import Pages  # noqa: E402


async def sockets(scope: dict[str, Any], receive: Receive, send: Send) -> None:
    consumer = GameConsumer() if scope["path"].rstrip("/") == "/ws" else NoSuchSocket()
    await consumer(scope, receive, send)


async def lifespan(scope: dict[str, Any], receive: Receive, send: Send) -> None:
    await receive()
    start_worker()
    await send({"type": "lifespan.startup.complete"})
    await receive()
    await send({"type": "lifespan.shutdown.complete"})


application = ProtocolTypeRouter({"http": Pages(), "websocket": sockets, "lifespan": lifespan})

logs.cover_uvicorn()
adjust_daphne(logs.with_routes)
when_daphne_starts(start_worker)
