"""What a client may ask, and how a frame becomes such a request."""

from collections.abc import Callable
from typing import TypeAlias

from django.utils.translation import gettext_noop
from msgspec import Struct

from games.okey.refusal import RefusedError
from games.okey.seats import Seat
from games.protocol.arguments import (
    bad_request,
    read_boolean,
    read_choice,
    read_game_id,
    read_integer,
    read_props,
    read_text,
)
from games.protocol.decoding import FrameError, decode
from games.protocol.game_actions import GAME_ACTIONS, read_game_action
from games.protocol.refusals import SiteRefusal
from games.protocol.table_options import read_options
from games.table.actions import GameAction
from games.table.options import Options

MAX_CHAT_LENGTH = 500


class Attach(Struct, frozen=True):
    token: str
    roster: bool
    language: str


class Logout(Struct, frozen=True):
    pass


class Chat(Struct, frozen=True):
    game_id: int | None  # None for global chat
    text: str


class ListGames(Struct, frozen=True):
    pass


class CreateGame(Struct, frozen=True):
    options: Options
    house_rules: list[str]


class JoinGame(Struct, frozen=True):
    game_id: int
    seat: Seat | None


class WatchGame(Struct, frozen=True):
    game_id: int


class LeaveGame(Struct, frozen=True):
    game_id: int


class PauseGame(Struct, frozen=True):
    game_id: int
    paused: bool


class AskHint(Struct, frozen=True):
    game_id: int


class GameActionRequest(Struct, frozen=True):
    game_id: int
    game_action: GameAction
    ref: int | None


Request: TypeAlias = (
    Attach
    | Logout
    | Chat
    | ListGames
    | CreateGame
    | JoinGame
    | WatchGame
    | LeaveGame
    | PauseGame
    | AskHint
    | GameActionRequest
)


class Envelope(Struct, frozen=True):
    """A request whose name is known and whose arguments have yet to be read."""

    kind: str
    arguments: tuple[object, ...]

    @property
    def name(self) -> str:
        """What a refusal calls it: a game action goes by the action's name."""
        action = self.arguments[1] if len(self.arguments) > 1 else None
        known = self.kind == "game_action" and isinstance(action, str) and action in GAME_ACTIONS
        return str(action) if known else self.kind

    def read(self) -> Request:
        reader, counts = _READERS[self.kind]
        if len(self.arguments) not in counts:
            sentence = gettext_noop("%(name)s has the wrong number of arguments.")
            raise bad_request(sentence, name=self.kind)
        return reader(*self.arguments)


def open_frame(frame: bytes) -> Envelope:
    try:
        term = decode(frame)
    except FrameError as problem:
        raise RefusedError(SiteRefusal.BAD_FRAME, problem=problem) from problem
    match term:
        case tuple(("client", tuple((str(kind), *arguments)))) if kind in _READERS:
            return Envelope(kind, tuple(arguments))
        case tuple(("client", tuple((str(kind), *_)))):
            raise RefusedError(SiteRefusal.BAD_FRAME, problem=f"there is no request {kind[:40]}")
    raise RefusedError(SiteRefusal.BAD_FRAME, problem="it is not {client, {Name, ...}}")


def _attach(token: object, options: object = b"") -> Attach:
    given = read_props(options, "Options")
    language = given.get("language", "en")
    return Attach(
        read_text(token, "Token"),
        read_boolean(given.get("roster", True), "roster"),
        read_choice(language, "language", {"en": "en", "tr": "tr"}),
    )


def _chat(place: object, _id: object, _name: object, text: object) -> Chat:
    game_id = None if place == "global" else read_game_id(place)
    said = read_text(text, "Text", MAX_CHAT_LENGTH)
    if not said.strip():
        raise bad_request(gettext_noop("A message cannot be empty."))
    return Chat(game_id, said)


def _join(game_id: object, options: object = b"") -> JoinGame:
    seat = read_props(options, "Options").get("seat")
    wanted = None if seat is None else read_integer(seat, "seat", 1, 4) - 1
    return JoinGame(read_game_id(game_id), wanted)


def _pause(_table: object, game_id: object, action: object) -> PauseGame:
    paused = read_choice(action, "Action", {"pause": True, "resume": False})
    return PauseGame(read_game_id(game_id), paused)


def _game_action(game_id: object, action: object, term: object) -> GameActionRequest:
    props = read_props(term, "Props")
    ref = read_integer(props["ref"], "ref", -(2**63), 2**64 - 1) if "ref" in props else None
    return GameActionRequest(read_game_id(game_id), read_game_action(str(action), props), ref)


_READERS: dict[str, tuple[Callable[..., Request], tuple[int, ...]]] = {
    "session_attach": (_attach, (1, 2)),
    "logout": (Logout, (0,)),
    "chat": (_chat, (4,)),
    "list_games": (ListGames, (0,)),
    "create_game": (lambda options: CreateGame(*read_options(options)), (1,)),
    "join_game": (_join, (1, 2)),
    "watch_game": (lambda game_id: WatchGame(read_game_id(game_id)), (1,)),
    "leave_game": (lambda game_id: LeaveGame(read_game_id(game_id)), (1,)),
    "pause_game": (_pause, (3,)),
    "hint": (lambda game_id: AskHint(read_game_id(game_id)), (1,)),
    "game_action": (_game_action, (3,)),
}
