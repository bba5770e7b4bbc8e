"""A player on a real socket, who keeps every frame and follows the game as a page would."""

import asyncio
import secrets

from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed

from tests.support.bert import Atom, Piece, decode, encode
from tests.support.programs import PATIENCE

ATOM_OPTIONS = ("game_type", "speed", "bot_level")


class Refused(AssertionError):
    def __init__(self, error):
        super().__init__(error)
        self.reason = error[2]


def request(name, *arguments):
    return encode((Atom("client"), (Atom(name), *arguments)))


def new_ref():
    return secrets.randbelow(2**31)


def name_of(frame):
    return frame[2] if frame[0] == "game_event" else frame[0]


class Client:
    """A `mark` is a position in `frames`; what `send` returns is where its answers begin."""

    def __init__(self, token=None):
        self.token = token
        self.id = self.seat = self.game = self.turn = None
        self.seq = 0
        self.rack = []
        self.must_take = self.is_between_rounds = False
        self.frames = []

    async def connect(self, url, **options):
        """Opens a socket, in place of any earlier one, and starts with no frames."""
        self.socket = await connect(
            url, proxy=None, ping_interval=None, open_timeout=PATIENCE, max_size=None, **options
        )
        self.frames = []
        self._news = asyncio.Event()
        self._reader = asyncio.create_task(self._read(self.socket, self.frames, self._news))
        return self

    async def attach(self, url, roster=False, **options):
        await self.connect(url, **options)
        await self.send("session_attach", self.token, {"roster": roster})
        answer = await self.wait("session_attached", "error")
        if answer[0] == "error":
            raise Refused(answer)
        self.id = answer[1][1]
        return self

    async def close(self):
        await self.socket.close()
        await self.closed()

    def drop(self):
        """Loses the connection without a close frame."""
        self.socket.transport.abort()

    @property
    def is_open(self):
        return not self._reader.done()

    async def closed(self, seconds=PATIENCE):
        """Waits for the socket to close, and returns the close code."""
        await asyncio.wait_for(asyncio.shield(self._reader), seconds)
        return self.socket.close_code

    async def send(self, name, *arguments):
        return await self.send_raw(request(name, *arguments))

    async def send_raw(self, frame):
        mark = len(self.frames)
        await self.socket.send(frame)
        return mark

    async def ping(self):
        """A round trip: whatever the worker sent before it has then been read."""
        await self.wait("PONG", since=await self.send_raw("PING"))

    def received(self, *names, since=0):
        return [frame for frame in self.frames[since:] if name_of(frame) in names]

    def events(self, name, since=0):
        return [dict(frame[3]) for frame in self.received(name, since=since)]

    async def until(self, condition, what="the condition", seconds=PATIENCE):
        """Looks again after each of this client's frames; returns the first true value."""
        deadline = asyncio.get_running_loop().time() + seconds
        while not (value := condition()):
            if not self.is_open:
                self._reader.result()
                raise ConnectionError(f"closed before {what}; last frames: {self.frames[-3:]}")
            self._news.clear()
            try:
                async with asyncio.timeout_at(deadline):
                    await self._news.wait()
            except TimeoutError:
                raise AssertionError(f"no {what}; last frames: {self.frames[-3:]}") from None
        return value

    async def wait(self, *names, since=0, seconds=PATIENCE):
        """The first frame or game event with one of these names."""
        what = " or ".join(names)
        return (await self.until(lambda: self.received(*names, since=since), what, seconds))[0]

    async def event(self, name, since=0, seconds=PATIENCE):
        return dict((await self.wait(name, since=since, seconds=seconds))[3])

    async def create(self, **options):
        """The new table's id."""
        options |= {key: Atom(options[key]) for key in ATOM_OPTIONS if key in options}
        mark = await self.send("create_game", options)
        answer = await self.wait("game_created", "error", since=mark)
        if answer[0] == "error":
            raise Refused(answer)
        return answer[1]

    async def join(self, game):
        """The snapshot of the table."""
        return await self._enter("join_game", game)

    async def watch(self, game):
        return await self._enter("watch_game", game)

    async def act(self, action, ref=None, **props):
        """The reason for the refusal, or "ok" if there was none."""
        ref = new_ref() if ref is None else ref
        mark = await self.send("game_action", self.game, Atom(action), {**props, "ref": ref})
        answer = await self.wait("ack", "error", since=mark)
        return "ok" if answer == ("ack", ref) else answer[2]

    async def take(self, pile=0, ref=None):
        return await self.act("okey_take", ref, pile=pile)

    async def discard(self, tile, ref=None):
        return await self.act("okey_discard", ref, tile=Piece(tile))

    async def play_turn(self):
        """Waits for the turn, draws if it must, and throws the newest tile away."""
        await self.until(lambda: self.turn == self.id, "turn")
        if self.must_take:
            assert (answer := await self.take()) == "ok", answer
        assert (answer := await self.discard(self.rack[-1])) == "ok", answer

    async def chat(self, text, game="global"):
        return await self.send("chat", Atom(game) if game == "global" else game, "", "", text)

    async def pause(self, action="pause"):
        mark = await self.send("pause_game", Atom("undefined"), self.game, Atom(action))
        return await self.wait("game_paused", "error", since=mark)

    async def _enter(self, name, game):
        self.game = game
        mark = await self.send(name, game)
        answer = await self.wait("okey_game_player_state", "error", since=mark)
        if answer[0] == "error":
            raise Refused(answer)
        return dict(answer[3])

    async def _read(self, socket, frames, news):
        try:
            async for data in socket:
                frame = (data,) if isinstance(data, str) else decode(data)
                if frame[0] == "game_event" and frame[1] == self.game:
                    self._follow(frame[2], dict(frame[3]))
                frames.append(frame)
                news.set()
        except ConnectionClosed:
            pass
        finally:
            socket.transport.abort()  # also when the test's loop ends, so nothing needs closing
            news.set()

    def _follow(self, name, props):
        self.seq = props["seq"]
        is_mine = props.get("player") == self.id
        match name:
            case "okey_game_player_state":
                self.seat = props["seat"]
                self.rack, self.turn = list(props["tiles"] or []), props["whos_move"]
                self.must_take = props["game_state"] == "do_okey_take"
                self.is_between_rounds = props["game_state"] == "game_finished"
                if not props["game_state"].startswith("do_okey"):
                    self.turn = None
            case "okey_game_started":
                self.rack, self.turn, self.must_take = list(props["tiles"] or []), None, False
                self.is_between_rounds = False
            case "okey_next_turn":
                self.turn = props["player"]
            case "okey_tile_taken":
                self.must_take = False
                if is_mine:
                    self.rack.append(props["revealed"])
            case "okey_tile_discarded":
                self.turn, self.must_take = None, True
                if is_mine:
                    self.rack.remove(props["tile"])
            case "okey_rule_fired":
                self._pass_tiles(props["effects"])
            case "okey_round_ended":
                self.turn, self.is_between_rounds = None, True

    def _pass_tiles(self, effects):
        for _, giver, taker, _, tiles in (effect for effect in effects if effect[0] == "passed"):
            if giver == self.seat:
                for tile in tiles:
                    self.rack.remove(tile)
            if taker == self.seat:
                self.rack += tiles


def came(client):
    """The ids of those whom a client with the roster on has heard come online."""
    return _presence(client, "online", 1)


def went(client):
    return _presence(client, "offline", 2)


def _presence(client, name, column):
    batched = [row[0] for frame in client.received("roster_changes") for row in frame[column]]
    return [frame[1] for frame in client.received(name)] + batched


async def catch_up(clients):
    """Waits until all have heard what the best informed of them has."""
    seq = max(client.seq for client in clients)
    for client in clients:
        await client.until(lambda client=client: client.seq >= seq, f"entry {seq}")
        await client.ping()


async def next_to_move(players):
    seq = max(player.seq for player in players)
    for player in players:  # no pings, which count against the rate limit
        await player.until(lambda player=player: player.seq >= seq and player.turn, "next turn")
    return next(player for player in players if player.turn == player.id)


async def play_turns(players, count):
    """Plays for a table of four people, and returns when all have seen the last move."""
    for _ in range(count):
        await (await next_to_move(players)).play_turn()
    await catch_up(players)
