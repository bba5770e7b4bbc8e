"""The site, with Autobahn framing and Twisted writing each message as they would for anyone."""

from games.consumers.internals import DaphneOutbox
from okeysite.asgi import application

__all__ = ["application"]


def put(outbox, frames):
    protocol = outbox._protocol
    if not outbox.is_closing and protocol.state == protocol.STATE_OPEN:
        for frame in frames:
            protocol.sendMessage(frame, isBinary=True)


DaphneOutbox.put = put
