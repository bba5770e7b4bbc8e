"""What house rules did. These are stored with their results, so replaying them runs no flow."""

from typing import TypeAlias

from msgspec import Struct

from games.houserules.state import Players, Prompt, Run
from games.okey.events import Stored
from games.okey.seats import Seat
from games.okey.tiles import Tiles


class _Effect(Struct, frozen=True, tag=True):
    pass


class PointsAdded(_Effect, frozen=True):
    seat: Seat
    amount: int


class ScoreMultiplied(_Effect, frozen=True):
    seat: Seat
    factor: int


class Handover(Struct, frozen=True):
    giver: Seat
    receiver: Seat
    tiles: Tiles


class TilesPassed(_Effect, frozen=True):
    handovers: tuple[Handover, ...]  # all at once


class TilesShown(_Effect, frozen=True):
    tiles: Tiles
    holder: Seat | None
    to: Players | None  # None is everyone, spectators too


class ThresholdSet(_Effect, frozen=True):
    points: int


class Announced(_Effect, frozen=True):
    text: str
    number: int | None
    players: Players


Effect: TypeAlias = (
    PointsAdded | ScoreMultiplied | TilesPassed | TilesShown | ThresholdSet | Announced
)


class RuleRan(Stored, frozen=True, omit_defaults=True):
    """The first run in the queue went on to its end, or as far as `prompt`."""

    rule: int
    effects: tuple[Effect, ...] = ()
    prompt: Prompt | None = None
    paused: Run | None = None


class PromptAnswered(Stored, frozen=True):
    prompt: int
    seat: Seat
    choice: int


class RulesUndone(Stored, frozen=True):
    """An opening was taken back, and with it what these rules had made of it."""

    rules: tuple[int, ...]


HouseEvent: TypeAlias = RuleRan | PromptAnswered | RulesUndone
