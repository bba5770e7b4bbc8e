from typing import Any, cast

from django import forms
from django.contrib.auth import forms as auth_forms
from django.core.exceptions import ValidationError
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from accounts import names
from accounts.models import Player
from accounts.passwords import password_attempt

EMAIL_HELP = _("Optional. Only used to reset a forgotten password.")


class NameField(forms.CharField):
    def to_python(self, value: Any) -> str:
        return names.tidy(super().to_python(value) or "")


class SignInForm(auth_forms.AuthenticationForm):
    error_messages = {"invalid_login": _("The name or the password is wrong.")}

    def clean(self) -> dict[str, Any]:
        if self.errors:
            return self.cleaned_data
        with password_attempt(cast(HttpRequest, self.request), self.cleaned_data["username"]):
            return super().clean()


class SignUpForm(auth_forms.BaseUserCreationForm):  # type: ignore[type-arg]
    """Makes an account, or turns the guest given as `instance` into one."""

    class Meta:
        model = Player
        fields = ["username", "email"]
        field_classes = {"username": NameField}
        help_texts = {"email": EMAIL_HELP}
        widgets = {"username": forms.TextInput({"autocomplete": "username"})}

    field_order = ["username", "password1", "password2", "email"]

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.initial["username"] = ""
        self.instance.display_name, self.instance.is_guest = "", False
        self.fields["password1"].help_text = _("At least 8 characters, and not a common password.")
        self.fields["password2"].help_text = ""

    def clean_username(self) -> str:
        return free_name(self.cleaned_data["username"], self.instance)


def free_name(name: str, player: Player) -> str:
    names.refuse_reserved(name)
    if Player.objects.known_as(name).exclude(pk=player.pk).exists():
        raise ValidationError(_("This name is taken."), code="taken")
    return name
