"""The forms of an organiser. A table's options are taken from where they are declared."""

from datetime import datetime, timedelta
from typing import Any

from django import forms
from django.utils import timezone
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from msgspec.structs import replace

from accounts.pasted import PastedNamesField
from games.models.labels import GAME_TYPES
from games.okey.option import Section
from games.okey.rules import GameType, Rules
from games.table.declared import DECLARED, Declared, options_from
from games.table.options import MAX_NAME_LENGTH, TIMEOUTS, Options
from games.tournaments.creating import INTERVALS_MS, MAX_TOURS, NO_SHOW_WAITS_MS, Setup
from games.tournaments.entries import MAX_ENTRANTS
from games.tournaments.models import Tournament

LARGEST_TOTAL = 1_000_000
MINUTE_MS = 60_000

_ASKED = ("rounds", "pairs", "speed", "bot_level", "rated")
_TABLE_OPTIONS = [
    declared
    for declared in DECLARED
    if declared.name in _ASKED
    or declared.option.section is Section.SWITCHES
    or (declared.owner is Rules and declared.name != "game_type")
]
_FIRST = ("name", "place", "game_type", "rounds", "pairs", "tours", "seating", "final", "starts_at")
_ONLINE = ("speed", "bot_level", "rated", "aids", "duplicate", "interval", "no_show")


class TournamentForm(forms.Form):
    name = forms.CharField(label=_("Name of the tournament"), max_length=MAX_NAME_LENGTH)
    place = forms.ChoiceField(
        label=_("Where do you play?"),
        choices=(("online", _("Online, on this site")), ("real", _("At real tables, with tiles"))),
    )
    game_type = forms.ChoiceField(label=_("Game"), choices=GAME_TYPES, initial="yuzbir")
    tours = forms.IntegerField(
        label=_("Tours"),
        help_text=_("A tour is one match at every table. Then everyone changes seats."),
        min_value=1,
        max_value=MAX_TOURS,
        initial=3,
    )
    seating = forms.ChoiceField(label=_("Seating"), choices=Tournament.Seating.choices)
    final = forms.BooleanField(label=_("The best four play a final"), required=False)
    starts_at = forms.DateTimeField(
        label=_("Start time"),
        required=False,
        widget=forms.DateTimeInput({"type": "datetime-local"}, "%Y-%m-%dT%H:%M"),
        help_text=_("Leave it empty to start whenever you are ready."),
    )
    # The browser's, in minutes behind UTC on that day. Without it the site's zone is meant.
    zone_offset = forms.IntegerField(
        required=False, min_value=-900, max_value=900, widget=forms.HiddenInput
    )
    private = forms.BooleanField(
        label=_("Private: only people with the link can come"), required=False
    )
    duplicate = forms.BooleanField(
        label=_("Duplicate: every table gets the same tiles"),
        help_text=_("You are compared with those in your seat at the other tables."),
        required=False,
    )
    interval = forms.IntegerField(
        label=_("Minutes between tours"),
        min_value=1,
        max_value=INTERVALS_MS[1] // MINUTE_MS,
        initial=1,
    )
    no_show = forms.IntegerField(
        label=_("Minutes that a table waits for a player"),
        min_value=1,
        max_value=NO_SHOW_WAITS_MS[1] // MINUTE_MS,
        initial=2,
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for declared in _TABLE_OPTIONS:
            self.fields[declared.name] = field = _field_for(declared)
            if declared.option.games:
                field.widget.attrs["data-games"] = " ".join(declared.option.games)
        for name in self.fields.keys() & _ONLINE:
            self.fields[name].widget.attrs["data-online"] = True

    def first_fields(self) -> list[forms.BoundField]:
        return [self[name] for name in _FIRST]

    def rule_fields(self) -> list[forms.BoundField]:
        return [self[d.name] for d in _TABLE_OPTIONS if d.name not in _ASKED]

    def more_fields(self) -> list[forms.BoundField]:
        shown = {field.name for field in self.first_fields() + self.rule_fields()}
        return [field for field in self.visible_fields() if field.name not in shown]

    def clean(self) -> None:
        values = self.cleaned_data
        start: datetime | None = values.get("starts_at")
        if start and values.get("zone_offset") is not None:
            zone = timezone.get_fixed_timezone(-values["zone_offset"])
            start = values["starts_at"] = start.replace(tzinfo=zone)
        now = timezone.now()
        if start and not now < start < now + timedelta(days=366):
            self.add_error("starts_at", gettext("Choose a time within the coming year."))

    def setup(self) -> Setup:
        values = self.cleaned_data
        is_real = values["place"] == "real"
        return Setup(
            name=values["name"],
            options=self._options(),
            tours=values["tours"],
            seating=values["seating"],
            final=values["final"],
            duplicate=values["duplicate"] and not is_real,
            real_tables=is_real,
            private=values["private"],
            interval_ms=values["interval"] * MINUTE_MS,
            no_show_ms=values["no_show"] * MINUTE_MS,
            starts_at=values["starts_at"],
        )

    def _options(self) -> Options:
        game = GameType(self.cleaned_data["game_type"])
        applying = (d for d in _TABLE_OPTIONS if game in (d.option.games or (game,)))
        values = {d.name: d.type(self.cleaned_data[d.name]) for d in applying}
        options = options_from(values | {"game_type": game})
        return replace(options, timeouts=TIMEOUTS[options.speed])


def _field_for(declared: Declared) -> forms.Field:
    option = declared.option
    words: dict[str, Any] = {
        "label": gettext(option.label),
        "help_text": gettext(option.sentence),
        "initial": declared.default,
    }
    if declared.type is bool:
        return forms.BooleanField(required=False, **words)
    if declared.type is int:
        return forms.IntegerField(min_value=option.least, max_value=option.most, **words)
    choices = [(choice, gettext(label)) for choice, label in option.choices.items()]
    return forms.ChoiceField(choices=choices, **words)


class NamesForm(forms.Form):
    names = PastedNamesField(
        label=_("Names, one on each line"), most=MAX_ENTRANTS, longest=MAX_NAME_LENGTH
    )


class CorrectionForm(forms.Form):
    is_draw = forms.BooleanField(label=_("Not played out: count it as a draw"), required=False)
    reason = forms.CharField(
        label=_("Reason"), help_text=_("Everyone sees it."), max_length=200, required=False
    )

    def __init__(self, names: list[str], *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._seats = [f"total{seat}" for seat in range(len(names))]
        for seat, name in zip(self._seats, names, strict=True):
            self.fields[seat] = forms.IntegerField(
                label=name, min_value=-LARGEST_TOTAL, max_value=LARGEST_TOTAL, required=False
            )
        self.order_fields(self._seats)

    def clean(self) -> None:
        if not self.errors and None in (self.totals() or ()):
            raise forms.ValidationError(gettext("Write all four totals."))

    def totals(self) -> list[int] | None:
        values = self.cleaned_data
        return None if values["is_draw"] else [values[seat] for seat in self._seats]
