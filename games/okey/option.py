"""How a field of `Rules` or `Options` becomes an option of `create_game`."""

from collections.abc import Mapping
from enum import StrEnum, auto

from msgspec import Struct


class Section(StrEnum):
    """Where the form that creates a table shows an option."""

    MAIN = auto()
    MORE = auto()
    SWITCHES = auto()  # the rules on which tables differ, which the guide also teaches
    OWN = auto()  # the form has a control made for it


class Option(Struct, frozen=True, eq=False):
    """Annotates the field, which gives the option its name, its type and its default."""

    label: str  # in the form
    changed: str = ""  # what a table shows when it is not the default; may hold %(value)s
    name: str = ""  # on the wire, if not the field's
    games: tuple[str, ...] = ()  # the game types that it has an effect in, if not all
    needs: tuple[str, ...] = ()  # the options that must be on for it to have an effect
    least: int = 0
    most: int = 0  # of a number, or of a text's length
    unit: int = 1  # 1000 for milliseconds that the form asks for in seconds
    choices: Mapping[str, str] = {}  # labels, in the form's order
    section: Section = Section.MAIN
    in_form: object = None  # what the form starts with, if not the default
    sentence: str = ""  # of a switch: what it does
    example: str = ""
