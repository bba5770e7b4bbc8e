"""Throws away what it draws, until the match ends:  python bot.py ws://HOST/ws/ TOKEN TABLE"""

import sys

from erlastic import Atom, decode, encode
from websockets.sync.client import connect


def send(request: str, *arguments: object) -> None:
    socket.send(encode((Atom("client"), (Atom(request), *arguments))))


url, token, table = sys.argv[1:]
with connect(url) as socket:
    send("session_attach", token.encode(), [(Atom("roster"), False)])
    send("join_game", int(table))
    for kind, *rest in map(decode, socket):
        name, props = (rest[1], dict(rest[2])) if kind == "game_event" else (kind, {})
        if name in ("okey_series_ended", "error"):
            sys.exit(rest[-1].decode() if name == "error" else 0)
        if name == "session_attached":
            me, tile = rest[0][1], None
        elif name == "okey_game_started" and len(props["tiles"]) in (15, 22):  # we start
            tile = props["tiles"][0]
        elif name in ("okey_next_turn", "okey_tile_taken") and props["player"] == me:
            held, tile = props.get("revealed", tile), None
            action, prop = ("okey_discard", "tile") if held else ("okey_take", "pile")
            send("game_action", int(table), Atom(action), [(Atom(prop), held or 0)])
        elif name == "okey_round_ended":
            send("game_action", int(table), Atom("okey_ready"), [])
