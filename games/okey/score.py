"""Points, with the reasons for them."""

from collections.abc import Iterable
from enum import StrEnum, auto
from math import prod
from typing import TypeAlias

from msgspec import Struct

from games.okey.seats import Seat

Factor: TypeAlias = tuple[str, int]
Points: TypeAlias = tuple[int, ...]  # by seat


class Line(Struct, frozen=True):
    """One row of the score sheet."""

    seat: Seat
    reason: str
    base: int
    factors: tuple[Factor, ...] = ()
    label: str = ""  # the house rule behind it

    @property
    def points(self) -> int:
        return self.base * prod(times for _, times in self.factors)


class Ending(StrEnum):
    WIN = auto()
    STOCK_OUT = auto()
    GOSTERGE_FINISH = auto()
    FOUR_PAIRS = auto()


class Outcome(Struct, frozen=True):
    """The built-in count of a round, its penalties included."""

    ending: Ending
    lines: tuple[Line, ...] = ()
    winner: Seat | None = None
    with_okey: bool = False
    with_pairs: bool = False
    chanak: int = 0  # the pot that the next round starts with

    @property
    def is_void(self) -> bool:
        return self.ending is Ending.FOUR_PAIRS


def doubled_for(**conditions: bool) -> tuple[Factor, ...]:
    return tuple((name, 2) for name, holds in conditions.items() if holds)


def points_by_seat(lines: Iterable[Line]) -> Points:
    points = [0, 0, 0, 0]
    for line in lines:
        points[line.seat] += line.points
    return tuple(points)
