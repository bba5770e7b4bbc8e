"""What the house rules remember during a round. It is stored, so a prompt survives a restart."""

from enum import StrEnum, auto
from typing import TypeAlias

from msgspec import Struct

from games.okey.seats import Seat
from games.okey.tiles import Tile


class Held(Struct, frozen=True, array_like=True):
    """A tile in a collection, and whose rack it was in when the flow came by it."""

    tile: Tile
    seat: Seat | None = None


Players: TypeAlias = tuple[Seat, ...]
HeldTiles: TypeAlias = tuple[Held, ...]
Value: TypeAlias = bool | int | str | tuple[Seat | Held, ...]


class Run(Struct, frozen=True):
    """A flow that has been triggered and has not ended."""

    rule: int  # its place among the table's rules
    outputs: dict[str, Value]  # by reference
    position: int = 1  # of the next action
    answers: tuple[int, ...] = ()  # given so far to that action


class PromptKind(StrEnum):
    CONFIRM = auto()
    TILE = auto()
    PLAYER = auto()


class Question(Struct, frozen=True):
    seat: Seat
    kind: PromptKind
    text: str
    choices: tuple[Tile | int, ...]  # tiles, seats, or 0 and 1 for yes and no
    default: int


class Prompt(Question, frozen=True):
    id: int
    rule: int


class Entry(Struct, frozen=True):
    """All that one rule has added to one seat's score, or has multiplied it by."""

    rule: int
    seat: Seat
    value: int


class Ledger(Struct, frozen=True):
    points: tuple[Entry, ...] = ()
    factors: tuple[Entry, ...] = ()


class BeforeOpening(Struct, frozen=True):
    """What to go back to if this turn's opening is taken back."""

    ledger: Ledger
    threshold: int
    fired: tuple[int, ...] = ()  # the rules that have done something since


class HouseState(Struct, frozen=True, omit_defaults=True):
    queue: tuple[Run, ...] = ()
    prompt: Prompt | None = None  # asked by the first run in the queue
    ledger: Ledger = Ledger()
    before_opening: BeforeOpening | None = None
    undone: tuple[int, ...] = ()  # rules whose undoing has yet to be announced
