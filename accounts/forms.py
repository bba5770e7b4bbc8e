from typing import Any, cast

from django import forms
from django.contrib.auth import forms as auth_forms
from django.core.exceptions import ValidationError
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from accounts import names
from accounts.access import player_of
from accounts.models import Player
from accounts.models.token import MAX_LABEL_LENGTH
from accounts.passwords import confirm_password, password_attempt

EMAIL_HELP = _("Optional. Only used to reset a forgotten password.")


class NameField(forms.CharField):
    def to_python(self, value: Any) -> str:
        return names.tidy(super().to_python(value) or "")


class SignInForm(auth_forms.AuthenticationForm):
    error_messages = {"invalid_login": _("The name or the password is wrong.")}

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        # On a phone the keyboard would open over the guest button.
        self.fields["username"].widget.attrs["autofocus"] = False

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
        _shorten_help(self, "password")

    def clean_username(self) -> str:
        return free_name(self.cleaned_data["username"], self.instance)


def free_name(name: str, player: Player) -> str:
    names.refuse_reserved(name)
    if Player.objects.known_as(name).exclude(pk=player.pk).exists():
        raise ValidationError(_("This name is taken."), code="taken")
    return name


class ProfileForm(forms.ModelForm):  # type: ignore[type-arg]
    """The e-mail address can reset the password, so changing it takes the password."""

    password = forms.CharField(
        label=_("Password"),
        help_text=_("Needed only to change the e-mail address."),
        required=False,
        strip=False,
        widget=forms.PasswordInput({"autocomplete": "current-password"}),
    )

    class Meta:
        model = Player
        fields = ["display_name", "email"]
        field_classes = {"display_name": NameField}
        help_texts = {"display_name": _("What others see at the table."), "email": EMAIL_HELP}

    def __init__(self, request: HttpRequest, data: Any = None) -> None:
        # A copy, so that a refused name does not show on the page.
        super().__init__(data, instance=Player.objects.get(pk=player_of(request).pk))
        self.request = request

    def clean_display_name(self) -> str:
        name: str = self.cleaned_data["display_name"]
        return free_name(name, self.instance) if "display_name" in self.changed_data else name

    def clean_password(self) -> None:
        if "email" in self.changed_data:
            confirm_password(self.request, self.cleaned_data["password"])


class ChangePasswordForm(auth_forms.PasswordChangeForm):
    def __init__(self, request: HttpRequest, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.request = request
        _shorten_help(self, "new_password")

    def clean_old_password(self) -> str:
        confirm_password(self.request, self.cleaned_data["old_password"])
        return ""


class NewPasswordForm(auth_forms.SetPasswordForm):  # type: ignore[type-arg]
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        _shorten_help(self, "new_password")


class TokenForm(forms.Form):
    label = forms.CharField(label=_("What is it for?"), max_length=MAX_LABEL_LENGTH)


class DeletionForm(forms.Form):
    password = forms.CharField(
        label=_("Password"),
        strip=False,
        widget=forms.PasswordInput({"autocomplete": "current-password"}),
    )

    def __init__(self, request: HttpRequest) -> None:
        super().__init__(request.POST if request.method == "POST" else None)
        self.request = request
        if player_of(request).is_guest:
            del self.fields["password"]

    def clean_password(self) -> None:
        confirm_password(self.request, self.cleaned_data["password"])


def _shorten_help(form: forms.BaseForm, prefix: str) -> None:
    form.fields[f"{prefix}1"].help_text = _("At least 8 characters, and not a common password.")
    form.fields[f"{prefix}2"].help_text = ""
