"""Tables of four sockets, one class per server. A move ends when all four have received it.

Only the mover's frames are decoded, so that the driver costs less than what it measures.
"""

import asyncio
import json

from websockets.asyncio.client import connect

from tests.support.bert import Atom, decode
from tests.support.client import request

OPENING_AT_ONCE = 25  # below daphne's listen backlog of 50
ERROR = b"\x83h\x04d\x00\x05error"
TAKE = (Atom("okey_take"), {"pile": 0})


def open_socket(url):
    return connect(url, proxy=None, ping_interval=None, compression=None, open_timeout=60)


async def skip_to(socket, name):
    """The next frame that holds this atom."""
    while name not in (frame := await socket.recv()):
        if frame.startswith(ERROR):
            raise RuntimeError(f"refused: {decode(frame)}")
    return frame


def props_of(frame):
    return dict(decode(frame)[3])


async def sign_in(url, token, roster=False):
    """A socket, and its player's id."""
    socket = await open_socket(url)
    await socket.send(request("session_attach", token, {"roster": roster}))
    return socket, decode(await skip_to(socket, b"session_attached"))[1][1]


async def open_all(tables):
    turnstile = asyncio.Semaphore(OPENING_AT_ONCE)

    async def open_one(table):
        async with turnstile:
            await table.open()

    await asyncio.gather(*map(open_one, tables))
    return tables


class Table:
    sockets = ()
    seat = 0
    held = None  # the tile to discard, or None before the take

    async def prepare(self):
        """Whatever must happen before the next move, and is no part of it."""

    def drop(self):
        for socket in self.sockets:
            socket.transport.abort()

    def pass_turn(self):
        self.seat, self.held = (self.seat + 1) % 4, None


class OkeyTable(Table):
    """Seats go round the site's workers, so every table is split, unless `worker` is given."""

    def __init__(self, site, tokens, game=None, worker=None):
        self.site, self.tokens, self.game, self.worker = site, tokens, game, worker

    async def open(self):
        by_id, tokens = {}, {}
        for seat, token in enumerate(self.tokens):
            worker = seat if self.worker is None else self.worker
            socket, player = await sign_in(self.site.socket_url(worker), token)
            by_id[player], tokens[player] = socket, token
            if not self.game:
                await socket.send(request("create_game", {"rounds": 99, "turn_timeout": 300_000}))
                self.game = decode(await skip_to(socket, b"game_created"))[1]
            await self._join(socket)
        views = {}
        while not views or not all(state["whos_move"] for _, state in views.values()):
            views = {player: await self._join(socket) for player, socket in by_id.items()}
        info, state = next(iter(views.values()))
        seated = [player[1] for player in info["players"]]
        self.sockets = [by_id[player] for player in seated]
        self.token_at = [tokens[player] for player in seated]
        self.seat = seated.index(state["whos_move"])
        self.stock, self.round = state["pile_height"], state["current_round"]
        rack = views[state["whos_move"]][1]["tiles"]
        self.held = rack[0] if state["game_state"] == "do_okey_discard" else None
        self.is_between_rounds = False

    async def reconnect(self, seat):
        """As a phone does that has lost its line."""
        self.sockets[seat].transport.abort()
        self.sockets[seat], _ = await sign_in(self.site.socket_url(), self.token_at[seat])
        await self._join(self.sockets[seat])

    async def prepare(self):
        if not self.is_between_rounds:
            return
        for socket in self.sockets:
            await socket.send(request("game_action", self.game, Atom("okey_ready"), []))
        for seat, frame in enumerate(await self._all_receive(b"okey_game_started")):
            deal = props_of(frame)
            if len(deal["tiles"]) == 15:
                self.seat, self.held = seat, deal["tiles"][0]
        await self._all_receive(b"okey_next_turn")
        self.stock, self.round = deal["pile_height"], deal["current_round"]
        self.is_between_rounds = False

    async def move(self):
        if self.held is None:
            await self._act(*TAKE)
            taken = props_of((await self._all_receive(b"okey_tile_taken"))[self.seat])
            self.held, self.stock = taken["revealed"], taken["pile_height"]
        else:
            await self._act(Atom("okey_discard"), {"tile": self.held})
            await self._all_receive(b"okey_next_turn" if self.stock else b"okey_round_ended")
            self.is_between_rounds = not self.stock
            self.pass_turn()

    async def _join(self, socket):
        await socket.send(request("join_game", self.game))
        while b"okey_game_player_state" not in (frame := await skip_to(socket, b"okey_game_")):
            info = frame
        return props_of(info), props_of(frame)

    async def _act(self, action, props):
        await self.sockets[self.seat].send(request("game_action", self.game, action, props))

    async def _all_receive(self, name):
        return [await skip_to(socket, name) for socket in self.sockets]


async def okey_tables(site, count, routed=False):
    tokens = await asyncio.to_thread(site.new_tokens, 4 * count)
    return await open_all(
        [OkeyTable(site, tokens[n::count], worker=n if routed else None) for n in range(count)]
    )


class RelayTable(Table):
    """As on the site, a take is one frame to each socket and a discard is two."""

    def __init__(self, server, number):
        self.url = f"{server.socket_url()}{number}"

    async def open(self):
        self.sockets = [await open_socket(self.url) for _ in range(4)]

    async def move(self):
        frames = 2 if self.held else 1
        await self.sockets[self.seat].send(bytes([frames]) * 80)
        for socket in self.sockets * frames:
            await socket.recv()
        if self.held:
            self.pass_turn()
        else:
            self.held = True


class BoardgameTable(Table):
    """Speaks socket.io, as the boardgame.io client does."""

    def __init__(self, server, number):
        self.url = f"ws://127.0.0.1:{server.ports[0]}/socket.io/?EIO=4&transport=websocket"
        self.match = f"table{number}"

    async def open(self):
        self.sockets = [await open_socket(self.url) for _ in range(4)]
        for seat, socket in enumerate(self.sockets):
            await socket.send("40/okey,")
            await self._receive(socket, "40/okey,")
            await self._emit(socket, "sync", self.match, str(seat), None, 4)
            await self._receive(socket, '42/okey,["matchData"')
        self.state_id = 0

    async def move(self):
        name, arguments = ("take", []) if self.held is None else ("discard", [self.held])
        player = str(self.seat)
        move = {"type": name, "args": arguments, "playerID": player}
        action = {"type": "MAKE_MOVE", "payload": move}
        mover = self.sockets[self.seat]
        await self._emit(mover, "update", action, self.state_id, self.match, player)
        updates = [await self._receive(socket, '42/okey,["update"') for socket in self.sockets]
        state = json.loads(updates[self.seat].partition(",")[2])[2]
        if state["_stateID"] != self.state_id + 1:
            raise RuntimeError(f"boardgame.io refused {move}")
        self.state_id += 1
        if self.held is None:
            self.held = state["G"]["rack"][-1]
        else:
            self.pass_turn()

    async def _emit(self, socket, *event):
        await socket.send(f"42/okey,{json.dumps(event)}")

    async def _receive(self, socket, prefix):
        while not (frame := await socket.recv()).startswith(prefix):
            if frame == "2":  # socket.io's ping
                await socket.send("3")
        return frame
