from django import forms
from django.utils.translation import gettext_lazy as _

from games.okey.rules import GameType, Rules
from games.table.options import MAX_NAME_LENGTH, Options

GAMES = {
    "standard": (_("Classic Okey"), Rules()),
    "yuzbir": (_("101 Okey"), Rules(GameType.YUZBIR)),
    "pairs": (_("101 in pairs"), Rules(GameType.YUZBIR, partners=True)),
    "katlamali": (_("Katlamalı 101"), Rules(GameType.YUZBIR, katlamali=True)),
}


class NameForm(forms.Form):
    name = forms.CharField(label=_("Table name"), max_length=MAX_NAME_LENGTH)


class NewForm(NameForm):
    game = forms.ChoiceField(
        label=_("Game"),
        choices=[(key, label) for key, (label, _rules) in GAMES.items()],
        help_text=_("For other rules, create a table and press “Make it a standing table”."),
    )

    def options(self) -> Options:
        return Options(GAMES[self.cleaned_data["game"]][1], late_entry=True)
