"""Other people's bots: a function `choose(view)`, found by its name."""

import sys
from collections.abc import Callable, Iterable, Iterator
from functools import cache, cached_property, partial
from pathlib import Path
from pkgutil import resolve_name
from random import Random
from traceback import format_exception

from msgspec.structs import asdict, astuple

from games.bots.imagined import imagined_round
from games.bots.legal import legal_moves
from games.bots.levels import LEVELS, choose
from games.bots.selfplay import Player
from games.okey.moves import Move
from games.okey.notation import write_tiles
from games.okey.play import decide
from games.okey.refusal import RefusedError
from games.okey.view import SeatView


class BotError(Exception):
    """A bot cannot be loaded, or has failed to move. The message is for its author."""


class BotView(SeatView, frozen=True, dict=True, kw_only=True):
    """A seat's view, with what the author of a bot needs beside it."""

    chance: Random  # seeded in the arena

    @cached_property
    def legal_moves(self) -> list[Move]:
        return legal_moves(self)


@cache
def player_named(name: str) -> Player:
    """A level, `module:function`, or `path/to/file.py:function`."""
    if name.lower() in LEVELS:
        return lambda view, chance: choose(view, name.lower(), chance)
    return partial(_checked_move, name, _function_named(name))


def _function_named(name: str) -> Callable[[BotView], object]:
    module, _, function = name.rpartition(":")
    if not (module and function):
        levels = ", ".join(LEVELS)
        raise BotError(f"{name!r} is not a level ({levels}) or a function such as mybot:choose")
    folder = Path.cwd()
    if module.endswith(".py") or Path(module).name != module:
        folder, module = Path(module).resolve().parent, Path(module).stem
    # Last, so that the author's files hide none of ours.
    sys.path.append(str(folder))
    try:
        found = resolve_name(f"{module}:")
    except Exception as problem:
        if isinstance(problem, ValueError | ModuleNotFoundError) and module in str(problem):
            rule = "" if module.isidentifier() else " (use only letters, digits and _ in its name)"
            raise BotError(f"cannot import {module}.py from {folder}{rule}") from None
        raise BotError(f"{module} failed to load:\n{_trace(problem)}") from None
    chooser: Callable[[BotView], object] | None = getattr(found, function, None)
    if not callable(chooser):
        raise BotError(f"{getattr(found, '__file__', module)} has no function {function}")
    return chooser


def _checked_move(
    name: str, function: Callable[[BotView], object], view: SeatView, chance: Random
) -> Move:
    def fault(what: str) -> BotError:
        position = f"in the {view.phase} phase, with okey {view.okey} and {write_tiles(view.rack)}"
        return BotError(f"{name}, {position}, {what}")

    try:
        move = function(BotView(**asdict(view), chance=chance))
    except Exception as problem:
        raise fault(f"failed:\n{_trace(problem)}") from None
    if not isinstance(move, Move):
        raise fault(f"returned {move!r}, which is not a move such as view.legal_moves[0]")
    # A tile equals its notation, so plain text would pass the rules and fail later.
    if any(type(part) is str for part in _parts(astuple(move))):
        raise fault(f"chose {move}, whose tiles must come from view.rack, and not be text")
    try:
        decide(imagined_round(view, Random(0)), view.seat, move)
    except RefusedError as refusal:
        raise fault(f"chose {move}, which the rules refuse: {refusal.reason}") from None
    return move


def _parts(values: Iterable[object]) -> Iterator[object]:
    for value in values:
        yield from _parts(value) if isinstance(value, tuple | list) else [value]


def _trace(problem: Exception) -> str:
    """As text, since an exception loses its traceback on the way out of a process."""
    frames = problem.__traceback__ and problem.__traceback__.tb_next
    return "".join(format_exception(type(problem), problem, frames)).rstrip()
