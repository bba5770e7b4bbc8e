"""Throws away what it draws, until the match ends:  python bot.py ws://HOST/ws/ TOKEN TABLE"""

import sys

from erlastic import Atom, decode, encode
from websockets.sync.client import connect


def send(request: str, *arguments: object) -> None:
    socket.send(encode((Atom("client"), (Atom(request), *arguments))))


def act(action: str, **props: object) -> None:
    send("game_action", int(table), Atom(action), [(Atom(key), props[key]) for key in props])


url, token, table = sys.argv[1:]
with connect(url) as socket:
    send("session_attach", token.encode(), [(Atom("roster"), False)])
    send("join_game", int(table))
    for kind, *rest in map(decode, socket):
        name, props = (rest[1], dict(rest[2])) if kind == "game_event" else (kind, {})
        if name == "error":
            sys.exit(rest[-1].decode())
        if name == "okey_series_ended" or props.get("stage") == "over":
            break
        if name == "session_attached":
            me = rest[0][1]
        if name in ("okey_game_started", "okey_game_player_state"):  # a deal, or a rejoin
            rack = props["tiles"]
        is_mine = props.get("player", props.get("whos_move")) == me if props else False
        if is_mine and name == "okey_tile_taken":
            act("okey_discard", tile=props["revealed"])
        elif is_mine and props.get("game_state") == "do_okey_take":
            act("okey_take", pile=0)
        elif is_mine and props.get("game_state") == "do_okey_discard":
            act("okey_discard", tile=rack[-1])
        elif name == "okey_round_ended":
            print("Round", props["round"], "totals:", *(row[3] for row in props["results"]))
            act("okey_ready")
