"""An application that tells its client which of daphne's private parts it can find."""

import asyncio
import json

from games.consumers.internals import DaphneOutbox, outbox_for, when_daphne_starts

loops = []
when_daphne_starts(lambda: loops.append(asyncio.get_running_loop()))


async def application(scope, receive, send):
    await receive()
    await send({"type": "websocket.accept"})
    protocol = send.args[0]
    transport = protocol.transport
    found = {
        "started on the loop": loops == [asyncio.get_running_loop()],
        "receives from a queue": isinstance(receive.__self__, asyncio.Queue),
        "pings": callable(type(protocol)._sendAutoPing),
        "knows that it is plain": transport.TLS is False,
        "has no extensions": not protocol.websocket_extensions_in_use,
    }
    before = len(transport.dataBuffer) + transport._tempDataLen
    protocol.sendMessage(b"queued")
    found["counts what is queued"] = transport._tempDataLen + len(transport.dataBuffer) > before
    outbox = outbox_for(send)
    found["is recognised"] = isinstance(outbox, DaphneOutbox)
    await receive()
    outbox.put_text(json.dumps(found))
    await receive()
