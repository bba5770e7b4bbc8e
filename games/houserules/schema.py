"""How an action type is described. The validator, the editor and the reference all read this."""

from collections.abc import Callable, Mapping
from enum import StrEnum
from typing import TypeAlias, TypeVar

from msgspec import Struct

from games.houserules.flow import MAX_NUMBER
from games.houserules.state import Value


class Kind(StrEnum):
    TRIGGER = "trigger"
    ACCUMULATOR = "accumulator"
    PROMPT = "server-prompt"
    ALTERATION = "alteration"


class Type(StrEnum):
    NUMBER = "number"
    BOOLEAN = "boolean"
    TEXT = "text"
    PLAYERS = "player-collection"
    TILES = "tile-collection"


class Option(Struct, frozen=True):
    label: str
    phrase: str = ""  # read back instead of the action's own sentence or phrase
    aliases: tuple[str | int, ...] = ()


class Param(Struct, frozen=True):
    type: Type
    description: str
    optional: bool = False
    options: Mapping[str, Option] = {}
    least: int = -MAX_NUMBER
    most: int = MAX_NUMBER
    # How an optional param is read back when given, around %(it)s: what was said without it.
    clause: str = ""
    clause_if_false: str = ""


class Output(Struct, frozen=True):
    type: Type
    phrase: str  # how a later action's sentence refers to it; may mention the params
    secret: bool = False  # it tells of tiles that not everyone can see


Outputs: TypeAlias = tuple[Value, ...]  # in the schema's order
# A trigger is called with the round after an event, and the event. Any other action is called
# with a Scene, and its params by name. None means that the flow does not start, or ends here.
Handler: TypeAlias = Callable[..., Outputs | None]
H = TypeVar("H", bound=Handler)


class ActionType(Struct, frozen=True):
    kind: Kind
    title: str
    description: str
    sentence: str  # its line in the read-back; empty if it only works something out
    params: Mapping[str, Param]
    outputs: Mapping[str, Output]
    not_after: tuple[str, ...]  # triggers whose flows may not use it
    handler: Handler

    @property
    def has_consequences(self) -> bool:
        """It does more than work out outputs, as an accumulator with none must."""
        return self.kind is not Kind.ACCUMULATOR or not self.outputs


class Catalogue(dict[str, ActionType]):
    def add(
        self,
        name: str,
        kind: Kind,
        title: str,
        description: str,
        *,
        sentence: str = "",
        params: Mapping[str, Param] | None = None,
        outputs: Mapping[str, Output] | None = None,
        not_after: tuple[str, ...] = (),
    ) -> Callable[[H], H]:
        """Decorates a handler with its schema."""

        def register(handler: H) -> H:
            self[name] = ActionType(
                kind, title, description, sentence, params or {}, outputs or {}, not_after, handler
            )
            return handler

        return register
