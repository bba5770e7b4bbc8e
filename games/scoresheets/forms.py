from typing import Any

from django import forms
from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from accounts.names import name_key, tidy
from games.okey.option import Section
from games.okey.rules import GameType, Rules
from games.okey.seats import SEATS
from games.table.declared import DECLARED, Declared, differences, options_from
from games.table.options import Options

MAX_NAME_LENGTH = 40
GAME_NAMES = {
    GameType.YUZBIR: _("101 Okey"),
    GameType.TRADITIONAL: _("Coffee-house"),
    GameType.STANDARD: _("Classic Okey"),
    GameType.COUNTDOWN: _("Countdown"),
    GameType.EVENODD: _("Odd and even"),
    GameType.COLOR: pgettext_lazy("game type", "Colour"),
}
_RULES = [d for d in DECLARED if d.owner is Rules and d.name != "game_type"]
_ASKED = [*(d for d in DECLARED if d.name == "rounds"), *_RULES]


class RulesForm(forms.Form):
    """The game, its length and its switches. Fields have the options' names on the wire."""

    game_type = forms.ChoiceField(
        label=_("Game"), choices=[(game.value, name) for game, name in GAME_NAMES.items()]
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields.update({declared.name: _field(declared) for declared in _ASKED})

    def rule_fields(self) -> dict[str, list[tuple[forms.BoundField, str]]]:
        """Each with the games that it applies to."""
        parts: dict[str, list[tuple[forms.BoundField, str]]] = {"main": [], "switches": []}
        for d in _ASKED:
            part = "switches" if d.option.section is Section.SWITCHES else "main"
            parts[part].append((self[d.name], " ".join(d.option.games)))
        return parts

    def chosen(self) -> dict[str, Any]:
        """Those that have an effect in the chosen game."""
        game, given = GameType(self.cleaned_data["game_type"]), self.cleaned_data
        return {"game_type": game} | {
            d.name: given[d.name]
            for d in _ASKED
            if given[d.name] is not None and game in (d.option.games or (game,))
        }

    def options(self) -> Options:
        return options_from(self.chosen())


class NamesForm(forms.Form):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for seat in SEATS:
            self.fields[f"name{seat}"] = forms.CharField(
                label=gettext("Player %(number)d") % {"number": seat + 1},
                max_length=MAX_NAME_LENGTH,
                widget=forms.TextInput({"autocapitalize": "words", "autocomplete": "off"}),
            )

    def name_fields(self) -> list[forms.BoundField]:
        return [self[f"name{seat}"] for seat in SEATS]

    def names(self) -> list[str]:
        return [tidy(self.cleaned_data.get(f"name{seat}", "")) for seat in SEATS]

    def clean(self) -> None:
        keys = [name_key(name) for name in self.names()]
        for seat, key in enumerate(keys):
            if key and key in keys[:seat]:
                self.add_error(f"name{seat}", _("Two players have this name. Add a surname."))


class NewSheetForm(NamesForm, RulesForm):
    pass


class EditSheetForm(NamesForm):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["rounds"] = _field(_ASKED[0])


def values_of(rules: Rules, rounds: int) -> dict[str, Any]:
    """What a `RulesForm` starts with."""
    options = Options(rules, rounds)
    return {"game_type": rules.game_type} | {d.name: d.value_in(options) for d in _ASKED}


def in_words(rules: Rules) -> list[str]:
    """The game, and how these rules differ from the default."""
    changed = differences(Options(rules))
    words = [
        gettext(d.option.changed) % {"value": changed[d.name]} for d in _RULES if d.name in changed
    ]
    return [str(GAME_NAMES[rules.game_type]), *words]


def _field(declared: Declared) -> forms.Field:
    option = declared.option
    shared: dict[str, Any] = {
        "label": gettext(option.label),
        "help_text": option.sentence and gettext(option.sentence),
        "initial": declared.default,
        "required": False,
    }
    if declared.type is bool:
        return forms.BooleanField(**shared)
    return forms.IntegerField(min_value=option.least, max_value=option.most, **shared)
