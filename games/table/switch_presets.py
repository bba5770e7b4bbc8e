"""Common choices of switches, which the form offers with one tap. None is the official game."""

from collections.abc import Mapping

from msgspec import Struct

from games.okey.rules import GameType
from games.okey.translatable import N_


class SwitchPreset(Struct, frozen=True):
    label: str
    values: Mapping[str, bool | int]  # by name on the wire; other switches are at their defaults
    games: tuple[str, ...] = ()  # that it is offered for, if not all


_YUZBIR = (GameType.YUZBIR,)
_PENALTIES = ("feeding_penalty", "okey_taken_penalty", "wrong_opening_penalty")

SWITCH_PRESETS = (
    SwitchPreset(N_("Plain"), {}),
    SwitchPreset(N_("Katlamalı"), {"katlamali": True}, _YUZBIR),
    SwitchPreset(N_("With penalties"), dict.fromkeys(_PENALTIES, True), _YUZBIR),
    SwitchPreset(N_("Easy opening"), {"opening_points": 51}, _YUZBIR),
    SwitchPreset(N_("Short match"), {"start_points": 10}, (GameType.TRADITIONAL,)),
    SwitchPreset(N_("As at a real table"), {"aids": False, "hidden_discards": True}),
)
