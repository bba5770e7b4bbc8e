"""The declared options, for the form that creates a table and for scripts that describe one."""

from enum import StrEnum
from typing import Any

from django import template
from django.utils.html import json_script
from django.utils.translation import gettext

from games.okey.option import Section
from games.table.declared import DECLARED, Declared

MOST_IN_A_ROW = 4  # a smaller range of numbers is offered as buttons

register = template.Library()


@register.inclusion_tag("lobby/options.html")
def option_controls(section: str) -> dict[str, Any]:
    controls = [_control(d) for d in DECLARED if d.option.section is Section(section)]
    return {
        "fields": [control for control in controls if control["type"] != "flag"],
        "flags": [control for control in controls if control["type"] == "flag"],
    }


@register.simple_tag
def option_words() -> str:
    """What `static/js/game/options.js` reads."""
    words = [
        (d.name, d.default, d.option.games, gettext(d.option.changed))
        for d in DECLARED
        if d.option.changed
    ]
    return json_script(words, "option-words")


def _control(declared: Declared) -> dict[str, Any]:
    option = declared.option
    value: Any = declared.default if option.in_form is None else option.in_form
    control = {
        "name": declared.name,
        "label": gettext(option.label),
        "games": " ".join(option.games),
        "value": value,
    }
    if declared.type is bool:
        return control | {"type": "flag"}
    if issubclass(declared.type, StrEnum):
        choices = [(choice, gettext(label)) for choice, label in option.choices.items()]
        return control | {"type": "choice", "choices": choices}
    if declared.type is str:
        return control | {"type": "text", "most": option.most}
    if len(numbers := range(option.least, option.most + 1)) <= MOST_IN_A_ROW:
        return control | {"type": "count", "choices": numbers}
    limits = {"value": value, "least": option.least, "most": option.most}
    scaled = {name: f"{number / option.unit:g}" for name, number in limits.items()}
    return control | scaled | {"type": "number", "unit": str(option.unit)}
