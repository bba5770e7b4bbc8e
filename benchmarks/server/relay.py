"""The floor: as many frames to as many sockets as a move causes, with no rules or storage."""

from collections import defaultdict

FRAME = {"type": "websocket.send", "bytes": bytes(120)}
tables = defaultdict(list)


async def application(scope, receive, send):
    """A request's first byte says how many frames each socket on the same path gets."""
    if scope["type"] != "websocket":
        return
    table = tables[scope["path"]]
    while (message := await receive())["type"] != "websocket.disconnect":
        if message["type"] == "websocket.connect":
            table.append(send)
            await send({"type": "websocket.accept"})
        else:
            for send_to_seat in table * message["bytes"][0]:
                await send_to_seat(FRAME)
