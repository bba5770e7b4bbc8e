"""A frame as a request: its name, and arguments that its handler has yet to read."""

from collections.abc import Container

from msgspec import Struct

from games.okey.refusal import RefusedError
from games.protocol.decoding import FrameError, decode
from games.protocol.game_actions import GAME_ACTIONS
from games.protocol.refusals import SiteRefusal


class Request(Struct, frozen=True):
    kind: str
    arguments: tuple[object, ...]

    @property
    def name(self) -> str:
        """What a refusal calls it: a game action goes by the action's name."""
        action = self.arguments[1] if len(self.arguments) > 1 else None
        known = self.kind == "game_action" and isinstance(action, str) and action in GAME_ACTIONS
        return str(action) if known else self.kind


def read_request(frame: bytes, known: Container[str]) -> Request:
    try:
        term = decode(frame)
    except FrameError as problem:
        raise RefusedError(SiteRefusal.BAD_FRAME, problem=problem) from problem
    match term:
        case tuple(("client", tuple((str(kind), *arguments)))) if kind in known:
            return Request(kind, tuple(arguments))
        case tuple(("client", tuple((str(kind), *_)))):
            raise RefusedError(SiteRefusal.BAD_FRAME, problem=f"there is no request {kind[:40]}")
    raise RefusedError(SiteRefusal.BAD_FRAME, problem="it is not {client, {Name, ...}}")
