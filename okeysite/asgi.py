"""The whole site as one ASGI application: `daphne okeysite.asgi:application`."""

import os
import sys
from typing import Any

from channels.routing import ProtocolTypeRouter
from django.core.asgi import get_asgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "okeysite.settings")
pages = get_asgi_application()

from games.consumers.game import GameConsumer, NoSuchSocket  # noqa: E402
from games.consumers.inbox import Receive  # noqa: E402
from games.consumers.outbox import Send  # noqa: E402
from games.worker import this_worker  # noqa: E402


async def sockets(scope: dict[str, Any], receive: Receive, send: Send) -> None:
    consumer = GameConsumer() if scope["path"].rstrip("/") == "/ws" else NoSuchSocket()
    await consumer(scope, receive, send)


async def lifespan(scope: dict[str, Any], receive: Receive, send: Send) -> None:
    await receive()
    this_worker().start()
    await send({"type": "lifespan.startup.complete"})
    await receive()
    await send({"type": "lifespan.shutdown.complete"})


application = ProtocolTypeRouter({"http": pages, "websocket": sockets, "lifespan": lifespan})

# daphne has no lifespan. Its loop runs this as it starts, under `runserver` too.
if daphne := sys.modules.get("daphne.server"):
    daphne.twisted_loop.call_soon(lambda: this_worker().start())
