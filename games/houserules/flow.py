"""A house rule as it is written down. Everything here is data; nothing is ever evaluated."""

import re
from typing import TypeAlias

from msgspec import Struct

MAX_RULES = 20
MAX_ACTIONS = 50
MAX_NUMBER = 1_000_000

# A list of seats is the only collection written as a list: tiles are written in notation.
Written: TypeAlias = bool | int | str | tuple[int, ...]

_REFERENCE = re.compile(r"\{([^{}.\s]+)\.([^{}\s]+)\}")


class Action(Struct, frozen=True):
    id: int
    type: str
    params: dict[str, Written] = {}


Flow: TypeAlias = tuple[Action, ...]


class Rule(Struct, frozen=True):
    name: str
    flow: Flow


def reference_in(written: object) -> tuple[str, str] | None:
    """The action's id and the output's name, if this is `{ID.output}`."""
    found = _REFERENCE.fullmatch(written) if isinstance(written, str) else None
    return (found[1], found[2]) if found else None


def reference_to(action: Action, output: str) -> str:
    return f"{{{action.id}.{output}}}"


def clamp(number: int) -> int:
    return max(-MAX_NUMBER, min(MAX_NUMBER, number))
