"""Django's forms for a user, kept from shutting the last superuser out."""

from typing import Any

from django.contrib.auth.forms import AdminPasswordChangeForm, UserChangeForm
from django.core.exceptions import ValidationError

from games.moderation.sanctions import LAST_SUPERUSER, is_last_superuser


class PlayerForm(UserChangeForm):  # type: ignore[type-arg]
    def clean(self) -> dict[str, Any] | None:
        rights = [self.cleaned_data.get(name, True) for name in ("is_staff", "is_superuser")]
        if not all(rights) and is_last_superuser(self.instance):
            raise ValidationError(LAST_SUPERUSER)
        return super().clean()


class PasswordForm(AdminPasswordChangeForm):  # type: ignore[type-arg]
    def clean(self) -> dict[str, Any] | None:
        if self.cleaned_data.get("usable_password") == "false" and is_last_superuser(self.user):
            raise ValidationError({"usable_password": LAST_SUPERUSER})
        return super().clean()
