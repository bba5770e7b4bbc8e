"""What workers tell each other. Any of it may be lost, so none of it is relied on."""

from typing import TypeAlias

from msgspec import Struct


class _News(Struct, frozen=True, tag=True, array_like=True):
    pass


class EntryStored(_News, frozen=True):
    table_id: int
    body: str


class Hello(_News, frozen=True):
    """The sender holds this table too, as of `seq`."""

    table_id: int
    seq: int
    is_answer: bool = False


class Said(_News, frozen=True):
    table_id: int | None  # None in global chat
    speaker: str
    name: str
    text: str


class PresenceChanged(_News, frozen=True):
    player_pks: list[int]


News: TypeAlias = EntryStored | Hello | Said | PresenceChanged
