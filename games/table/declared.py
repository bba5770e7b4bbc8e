"""The declared options as one list, for the wire, the form and "how this table differs"."""

from collections.abc import Iterator, Mapping
from typing import Any, get_type_hints

from msgspec import Struct
from msgspec.structs import fields

from games.okey import switches
from games.okey.option import Option
from games.okey.rules import Rules
from games.table.options import Options


class Declared(Struct, frozen=True):
    name: str  # on the wire
    field: str
    owner: type  # Rules or Options
    type: type
    default: Any
    option: Option

    def value_in(self, options: Options) -> Any:
        return getattr(options.rules if self.owner is Rules else options, self.field)


def _declared_in(owner: type[Struct]) -> Iterator[Declared]:
    hints = get_type_hints(owner, include_extras=True)
    for field in fields(owner):
        hint = hints[field.name]
        for option in getattr(hint, "__metadata__", ()):
            name = option.name or field.name
            yield Declared(name, field.name, owner, hint.__origin__, field.default, option)


DECLARED = (*_declared_in(Rules), *_declared_in(Options))
# Any other `turn_timeout` only adjusts the speed.
NO_CLOCK = Declared("turn_timeout", "timeouts", Options, bool, None, switches.NO_CLOCK)


def options_from(values: Mapping[str, Any]) -> Options:
    """Takes values by their names on the wire."""

    def of(owner: type) -> dict[str, Any]:
        return {d.field: values[d.name] for d in DECLARED if d.owner is owner and d.name in values}

    return Options(rules=Rules(**of(Rules)), **of(Options))


def differences(options: Options) -> dict[str, Any]:
    """The options that are not at their defaults, and have an effect in this game."""
    game, values = options.rules.game_type, {d.name: d.value_in(options) for d in DECLARED}
    changed = {
        declared.name: values[declared.name]
        for declared in DECLARED
        if game in (declared.option.games or (game,))
        and all(values[name] for name in declared.option.needs)
        and values[declared.name] != declared.default
    }
    return changed if options.has_clock else changed | {NO_CLOCK.name: 0}
