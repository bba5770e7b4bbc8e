"""What the keeper of a sheet notes about a round. These are stored, so only add fields."""

from enum import StrEnum, auto
from typing import Annotated, TypeAlias

from msgspec import Meta, Struct

from games.okey.rules import Rules
from games.okey.seats import SEATS

MOST_RACK_POINTS = 21 * 13
MOST_MARKS = 60
MOST_OTHER_POINTS = 9_999

Seat: TypeAlias = Annotated[int, Meta(ge=0, le=3)]


class MarkKind(StrEnum):
    """The reasons of the engine's flat lines, and one for whatever else a table has agreed."""

    OKEY_DISCARDED = auto()
    ISLEK_DISCARDED = auto()
    LEFT_TAKEN = auto()
    COLLECTED = auto()
    WRONG_OPENING = auto()
    OKEY_TAKEN = auto()
    OPENING_BONUS = auto()
    FED_OPENING = auto()
    OTHER = auto()


class Mark(Struct, frozen=True, forbid_unknown_fields=True):
    seat: Seat
    kind: MarkKind
    # The number of the tile that fed an opening, or the points of `other`.
    number: Annotated[int, Meta(ge=-MOST_OTHER_POINTS, le=MOST_OTHER_POINTS)] = 0


class Rack(Struct, frozen=True, forbid_unknown_fields=True):
    """How a 101 player stands at the end."""

    opened: bool = False
    with_pairs: bool = False
    points: Annotated[int, Meta(ge=0, le=MOST_RACK_POINTS)] = 0
    okeys: Annotated[int, Meta(ge=0, le=2)] = 0
    declared_pairs: bool = False


class Facts(Struct, frozen=True, forbid_unknown_fields=True):
    winner: Seat | None = None
    with_okey: bool = False
    with_pairs: bool = False
    marks: Annotated[tuple[Mark, ...], Meta(max_length=MOST_MARKS)] = ()
    # Classic
    one_colour: bool = False
    gosterge_shown: Seat | None = None
    even_gosterge: bool = False
    red_or_black_gosterge: bool = False
    eight_tashes: Annotated[tuple[Seat, ...], Meta(max_length=4)] = ()
    # 101
    elden: bool = False
    four_pairs: bool = False
    racks: tuple[Rack, Rack, Rack, Rack] = (Rack(), Rack(), Rack(), Rack())


def mark_kinds(rules: Rules) -> list[MarkKind]:
    """Those that these rules know."""
    in_yuzbir = {
        MarkKind.OKEY_DISCARDED: True,
        MarkKind.ISLEK_DISCARDED: rules.islek_penalty,
        MarkKind.LEFT_TAKEN: rules.strict,
        MarkKind.COLLECTED: rules.strict,
        MarkKind.WRONG_OPENING: rules.wrong_opening_penalty,
        MarkKind.OKEY_TAKEN: rules.okey_taken_penalty,
        MarkKind.FED_OPENING: rules.feeding_penalty,
        MarkKind.OPENING_BONUS: rules.opening_bonus,
    }
    return [kind for kind, on in in_yuzbir.items() if on and rules.is_yuzbir] + [MarkKind.OTHER]


def fits(facts: Facts, rules: Rules) -> bool:
    """False if the facts need a rule that is not in force."""
    fed = [mark.number for mark in facts.marks if mark.kind is MarkKind.FED_OPENING]
    return (
        all(mark.kind in mark_kinds(rules) for mark in facts.marks)
        and all(1 <= number <= 13 for number in fed)
        and (rules.declared_pairs or not any(facts.racks[seat].declared_pairs for seat in SEATS))
        and (not facts.four_pairs or (rules.is_yuzbir and facts.winner is None))
    )
