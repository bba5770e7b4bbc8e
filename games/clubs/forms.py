from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from accounts import names
from accounts.pasted import PastedNamesField
from games.clubs.codes import MAX_NAMES_AT_ONCE
from games.clubs.models import MAX_NOTICE_LENGTH, Club, Season
from games.scoresheets.forms import RulesForm
from games.table.options import MAX_NAME_LENGTH


class NoticeField(forms.CharField):
    def to_python(self, value: Any) -> str:
        """A browser counts a line break as one character, and sends two."""
        return (super().to_python(value) or "").replace("\r\n", "\n")


class NewClubForm(forms.ModelForm):  # type: ignore[type-arg]
    class Meta:
        model = Club
        fields = ["name", "is_listed"]


class ClubForm(forms.ModelForm):  # type: ignore[type-arg]
    notice = NoticeField(
        label=_("Pinned notice"),
        help_text=_("Members see it at the top of the club's page."),
        max_length=MAX_NOTICE_LENGTH,
        required=False,
        widget=forms.Textarea({"rows": 4}),
    )

    class Meta:
        model = Club
        fields = ["name", "notice", "is_listed"]


class MembersForm(forms.Form):
    names = PastedNamesField(
        label=_("Names, one on each line"), most=MAX_NAMES_AT_ONCE, longest=names.MAX_NAME_LENGTH
    )

    def clean_names(self) -> list[str]:
        given: list[str] = self.cleaned_data["names"]
        for name in given:
            try:
                names.validate_username(name)
                names.refuse_reserved(name)
            except forms.ValidationError as fault:
                self.add_error("names", f"“{name}”: {fault.messages[0]}")
        return given


class PresetForm(RulesForm):
    name = forms.CharField(label=_("A name for these rules"), max_length=MAX_NAME_LENGTH)


class SeasonForm(forms.ModelForm):  # type: ignore[type-arg]
    class Meta:
        model = Season
        fields = ["name", "first_day", "last_day", "best_nights"]
        widgets = dict.fromkeys(
            ["first_day", "last_day"], forms.DateInput({"type": "date"}, "%Y-%m-%d")
        )

    def clean(self) -> None:
        first, last = self.cleaned_data.get("first_day"), self.cleaned_data.get("last_day")
        if first and last and last < first:
            self.add_error("last_day", _("The last day is before the first."))
        if self.cleaned_data.get("best_nights") == 0:
            self.add_error("best_nights", _("At least one night must count."))
