from typing import Any, cast

from django import forms
from django.contrib.auth import forms as auth_forms
from django.core.exceptions import ValidationError
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from accounts import names
from accounts.access import player_of
from accounts.fields import EmailField, NameField
from accounts.guests import chosen_name
from accounts.mail import can_send_mail
from accounts.models import Player
from accounts.models.token import MAX_LABEL_LENGTH
from accounts.passwords import confirm_password, password_attempt
from accounts.throttles import RENAMES, Throttled

EMAIL_HELP = _("Optional. Only used to reset a forgotten password.")
BANNED = _("This account is banned. If you think that is a mistake, ask the site's admin.")


class SignInForm(auth_forms.AuthenticationForm):
    error_messages = {"invalid_login": _("The name or the password is wrong.")}

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        # On a phone the keyboard would open over the guest button.
        self.fields["username"].widget.attrs["autofocus"] = False

    def clean(self) -> dict[str, Any]:
        if self.errors:
            return self.cleaned_data
        player = Player.objects.known_as(self.cleaned_data["username"]).first()
        if player:  # people remember the name that they see at the table
            self.cleaned_data["username"] = player.username
        with password_attempt(cast(HttpRequest, self.request), self.cleaned_data["username"]):
            if not player or player.is_active:
                return super().clean()
            if not player.check_password(self.cleaned_data["password"]):
                raise self.get_invalid_login_error()
        raise ValidationError(BANNED, code="banned")


class GuestNameForm(forms.Form):
    name = NameField(
        label=_("What is your name?"),
        help_text=_("Others see it with “guest” beside it."),
        required=False,
        validators=[names.refuse_reserved],
        widget=forms.TextInput({"autocomplete": "given-name", "autocapitalize": "words"}),
    )


class SignUpForm(auth_forms.BaseUserCreationForm):  # type: ignore[type-arg]
    """Makes an account, or turns the guest given as `instance` into one."""

    class Meta:
        model = Player
        fields = ["username", "email"]
        field_classes = {"username": NameField, "email": EmailField}
        help_texts = {"email": EMAIL_HELP}
        widgets = {"username": forms.TextInput({"autocomplete": "username"})}

    field_order = ["username", "password1", "password2", "email"]

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.initial["username"] = chosen_name(self.instance)
        self.fields["username"].widget.attrs["autocapitalize"] = "words"
        if not can_send_mail():
            del self.fields["email"]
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
        field_classes = {"display_name": NameField, "email": EmailField}
        help_texts = {"display_name": _("What others see at the table."), "email": EMAIL_HELP}

    def __init__(self, request: HttpRequest, data: Any = None) -> None:
        # A copy, so that a refused name does not show on the page.
        super().__init__(data, instance=Player.objects.get(pk=player_of(request).pk))
        self.request = request
        self.initial["display_name"] = names.unmarked(self.instance.display_name)
        if not can_send_mail() and not self.instance.email:
            del self.fields["email"], self.fields["password"]

    def clean_display_name(self) -> str:
        name: str = self.cleaned_data["display_name"]
        if "display_name" not in self.changed_data:
            return name
        try:
            RENAMES.spend(self.instance.public_id)
        except Throttled as refusal:
            raise ValidationError(str(refusal), code="throttled") from refusal
        return free_name(name, self.instance)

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
    account = forms.CharField(required=False, widget=forms.HiddenInput)
    password = forms.CharField(
        label=_("Password"),
        strip=False,
        widget=forms.PasswordInput({"autocomplete": "current-password"}),
    )

    def __init__(self, request: HttpRequest) -> None:
        super().__init__(request.POST if request.method == "POST" else None)
        self.request = request
        if not player_of(request).has_usable_password():
            del self.fields["password"]
        self.fields["account"].initial = player_of(request).public_id

    def clean_account(self) -> None:
        if self.cleaned_data["account"] not in ("", player_of(self.request).public_id):
            raise ValidationError(_("Somebody else has signed in since this page was opened."))

    def clean_password(self) -> None:
        confirm_password(self.request, self.cleaned_data["password"])


def _shorten_help(form: forms.BaseForm, prefix: str) -> None:
    form.fields[f"{prefix}1"].help_text = _("At least 8 characters, and not a common password.")
    form.fields[f"{prefix}2"].help_text = ""
