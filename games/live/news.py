"""What travels on the channel layer, as a dict whose `type` is the class's name.

Any of it may be lost, so none of it is relied on.
"""

from typing import Any

from msgspec import Struct, to_builtins

SITE_GROUP = "site"


class News(Struct, frozen=True, tag=True):
    def as_message(self) -> dict[str, Any]:
        message: dict[str, Any] = to_builtins(self, builtin_types=(bytes,))
        return message


class EntryStored(News, frozen=True):
    table_id: int
    body: str


class Hello(News, frozen=True):
    """The sender holds this table too, as of `seq`, and these people have it open there."""

    table_id: int
    seq: int
    worker: str
    people: frozenset[str]
    is_answer: bool


class SendFrame(News, frozen=True):
    """For one player's sockets, for those that follow one table, or else for all."""

    frame: bytes
    player: str | None = None
    table: int | None = None
