"""Changing a password, and resetting a forgotten one by e-mail."""

from typing import Any
from urllib.parse import urlsplit

from django.conf import settings
from django.contrib.auth import views
from django.contrib.auth.forms import PasswordResetForm
from django.contrib.messages.views import SuccessMessageMixin
from django.http import HttpResponse
from django.shortcuts import redirect
from django.urls import reverse_lazy
from django.utils.translation import gettext_lazy as _

from accounts.forms import ChangePasswordForm, NewPasswordForm
from accounts.names import name_key
from accounts.throttles import RESETS_PER_ADDRESS, RESETS_PER_MAILBOX, Throttled, address_of


class ChangeView(SuccessMessageMixin, views.PasswordChangeView):  # type: ignore[type-arg]
    form_class = ChangePasswordForm
    template_name = "accounts/new_password.html"
    success_url = reverse_lazy("account_settings")
    success_message = _("Your password is changed.")

    def get_form_kwargs(self) -> dict[str, Any]:
        return {**super().get_form_kwargs(), "request": self.request}


class ResetView(views.PasswordResetView):
    template_name = "accounts/reset.html"

    def form_valid(self, form: PasswordResetForm) -> HttpResponse:
        try:
            RESETS_PER_ADDRESS.spend(address_of(self.request))
            RESETS_PER_MAILBOX.spend(name_key(form.cleaned_data["email"]))
        except Throttled as refusal:
            form.add_error(None, str(refusal))
            return self.form_invalid(form)
        site = urlsplit(settings.SITE_URL or self.request.build_absolute_uri("/"))
        form.save(domain_override=site.netloc, use_https=site.scheme == "https")
        return redirect("password_reset_done")


class ResetConfirmView(SuccessMessageMixin, views.PasswordResetConfirmView):  # type: ignore[type-arg]
    form_class = NewPasswordForm
    template_name = "accounts/new_password.html"
    success_url = reverse_lazy("login")
    success_message = _("Your password is changed.")
