"""One signed-in socket: requests that wait for their answer, and the events between them."""

import secrets
import time
from collections import deque
from typing import Any

from erlastic import decode
from websockets.sync.client import ClientConnection

from games.protocol.terms import Atom, Props, Term, encode, proplist

ANSWER_SECONDS = 30
RETRY_SECONDS = 0.5
_PASSING_REASONS = ("rate_limited", "try_again")

Frame = tuple[Any, ...]


class SiteRefused(Exception):
    def __init__(self, reason: str, text: str) -> None:
        super().__init__(f"{text} ({reason})")
        self.reason = reason


class Connection:
    def __init__(self, socket: ClientConnection, token: str) -> None:
        self._socket = socket
        self._events: deque[tuple[str, dict[str, Any]]] = deque()
        options = proplist([("roster", False)])
        (info,) = self.ask("session_attach", token, options, answer="session_attached")
        self.player_id: bytes = info[1]

    def ask(self, request: str, *arguments: Term, answer: str) -> Frame:
        """The fields of the answer, which is a reply's name or `game_event`."""
        while True:
            self._socket.send(encode((Atom("client"), (Atom(request), *arguments))))
            try:
                while (frame := self._receive(ANSWER_SECONDS))[0] != answer:
                    pass
            except SiteRefused as refusal:
                if refusal.reason not in _PASSING_REASONS:
                    raise
                time.sleep(RETRY_SECONDS)
            else:
                return frame[1:]

    def act(self, game: int, action: str, props: Props) -> None:
        # The ref makes a repeat harmless. A restarted bot must not reuse one, so it is random.
        with_ref = proplist([*props, ("ref", secrets.randbits(60))])
        self.ask("game_action", game, Atom(action), with_ref, answer="ack")

    @property
    def has_events(self) -> bool:
        return bool(self._events)

    def next_event(self) -> tuple[str, dict[str, Any]]:
        while not self._events:
            self._receive(None)
        return self._events.popleft()

    def _receive(self, seconds: float | None) -> Frame:
        frame: Frame = tuple(map(_plain, decode(self._socket.recv(seconds))))
        if frame[0] == "error":
            raise SiteRefused(frame[2], frame[3].decode())
        if frame[0] == "game_event":
            self._events.append((frame[2], {key: _plain(value) for key, value in frame[3]}))
        return frame


def _plain(term: object) -> object:
    """Atoms arrive as `str`, and text as `bytes`."""
    return None if term == "null" else term
