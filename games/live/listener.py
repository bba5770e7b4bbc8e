"""What the running tables need of a socket."""

from collections.abc import Iterable
from typing import Protocol

from accounts.identity import Identity
from games.okey.refusal import RefusedError


class Listener(Protocol):
    identity: Identity

    def send_all(self, frames: Iterable[bytes]) -> None:
        """Queues frames, and never waits."""

    def end(self, cause: RefusedError) -> None:
        """Says why, and closes the socket."""
