"""Seats are 0-3 here and 1-4 wherever a person reads them."""

from typing import TypeAlias, TypeVar

Seat: TypeAlias = int
SEATS: tuple[Seat, ...] = (0, 1, 2, 3)

T = TypeVar("T")


def next_seat(seat: Seat) -> Seat:
    return (seat + 1) % 4


def previous_seat(seat: Seat) -> Seat:
    return (seat - 1) % 4


def partner_of(seat: Seat) -> Seat:
    return (seat + 2) % 4


def put(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    """A copy with one item changed."""
    return (*items[:index], item, *items[index + 1 :])
