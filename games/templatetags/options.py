"""The declared options: for the form, for the guide, and for scripts that describe a table."""

import json
from enum import StrEnum
from typing import Any

from django import template
from django.utils.html import json_script
from django.utils.translation import gettext

from games.okey.option import Section
from games.table.declared import DECLARED, NO_CLOCK, Declared
from games.table.options import Speed
from games.table.switch_presets import SWITCH_PRESETS

MOST_IN_A_ROW = 4  # a smaller range of numbers is offered as buttons

register = template.Library()


@register.inclusion_tag("lobby/options.html")
def option_controls(section: str) -> dict[str, Any]:
    controls = _controls(Section(section))
    return {
        "fields": [control for control in controls if control["type"] != "flag"],
        "flags": [control for control in controls if control["type"] == "flag"],
    }


@register.inclusion_tag("lobby/switches.html")
def switch_controls() -> dict[str, Any]:
    """The presets, and the switches folded away under them."""
    presets = [
        {"label": gettext(p.label), "games": " ".join(p.games), "json": json.dumps(p.values)}
        for p in SWITCH_PRESETS
    ]
    return {"presets": presets, "switches": _controls(Section.SWITCHES)}


@register.inclusion_tag("rules/switches.html")
def switch_guide() -> dict[str, Any]:
    switches = [d for d in (*DECLARED, NO_CLOCK) if d.option.section is Section.SWITCHES]
    return {
        "groups": [
            (gettext("In 101"), [_control(d) for d in switches if "yuzbir" in d.option.games]),
            (
                gettext("In other games too"),
                [_control(d) for d in switches if "yuzbir" not in d.option.games],
            ),
        ]
    }


@register.simple_tag
def option_words(*, explained: bool = False) -> str:
    """What `static/js/game/options.js` reads."""
    words = [
        (
            d.name,
            d.default,
            d.option.games,
            gettext(d.option.changed),
            gettext(d.option.sentence) if explained else "",
        )
        for d in (*DECLARED, NO_CLOCK)
        if d.option.changed
    ]
    return json_script(words, "option-words")


def _controls(section: Section) -> list[dict[str, Any]]:
    return [_control(declared) for declared in DECLARED if declared.option.section is section]


def _control(declared: Declared) -> dict[str, Any]:
    option = declared.option
    value: Any = declared.default if option.in_form is None else option.in_form
    control = {
        "name": declared.name,
        "label": gettext(option.label),
        "games": " ".join(option.games),
        "needs": " ".join(option.needs),
        "sentence": gettext(option.sentence),
        "example": gettext(option.example),
        "value": value,
    }
    if declared.type is bool:
        return control | {"type": "flag"}
    if issubclass(declared.type, StrEnum):
        choices = [(choice, gettext(label)) for choice, label in option.choices.items()]
        if declared.type is Speed:
            choices.append(("no_clock", gettext(NO_CLOCK.option.label)))
        return control | {"type": "choice", "choices": choices}
    if declared.type is str:
        return control | {"type": "text", "most": option.most}
    if len(numbers := range(option.least, option.most + 1)) <= MOST_IN_A_ROW:
        return control | {"type": "count", "choices": numbers}
    limits = {"value": value, "least": option.least, "most": option.most}
    scaled = {name: f"{number / option.unit:g}" for name, number in limits.items()}
    return control | scaled | {"type": "number", "unit": str(option.unit)}
