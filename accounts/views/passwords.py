"""Changing a password, and resetting a forgotten one by e-mail."""

from typing import Any
from urllib.parse import urlsplit

from django.conf import settings
from django.contrib.auth import views
from django.contrib.auth.forms import PasswordResetForm
from django.contrib.messages.views import SuccessMessageMixin
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.urls import reverse, reverse_lazy
from django.utils.translation import gettext_lazy as _

from accounts.access import next_page, player_of
from accounts.forms import ChangePasswordForm, NewPasswordForm
from accounts.mail import ResetForm, can_send_mail
from accounts.names import name_key
from accounts.passwords import MAY_SET_PASSWORD
from accounts.throttles import RESETS_PER_ADDRESS, RESETS_PER_MAILBOX, Throttled, address_of

CAME_FOR = "reset_came_for"  # in the session, because the way back leads through an e-mail


class ChangeView(SuccessMessageMixin, views.PasswordChangeView):  # type: ignore[type-arg]
    template_name = "accounts/new_password.html"
    success_url = reverse_lazy("account_settings")
    success_message = _("Your password is changed.")

    def get_form(self, form_class: Any = None) -> Any:
        has_password = player_of(self.request).has_usable_password()
        if has_password and not self.request.session.get(MAY_SET_PASSWORD):
            return ChangePasswordForm(self.request, **self.get_form_kwargs())
        return NewPasswordForm(**self.get_form_kwargs())

    def form_valid(self, form: Any) -> HttpResponse:
        self.request.session.pop(MAY_SET_PASSWORD, None)
        return super().form_valid(form)


class ResetView(views.PasswordResetView):
    form_class = ResetForm
    template_name = "accounts/reset.html"

    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        if not can_send_mail():
            return render(request, "accounts/no_reset.html")
        return super().dispatch(request, *args, **kwargs)

    def form_valid(self, form: PasswordResetForm) -> HttpResponse:
        try:
            RESETS_PER_ADDRESS.spend(address_of(self.request))
            RESETS_PER_MAILBOX.spend(name_key(form.cleaned_data["email"]))
        except Throttled as refusal:
            form.add_error(None, str(refusal))
            return self.form_invalid(form)
        self.request.session[CAME_FOR] = next_page(self.request)
        site = urlsplit(settings.SITE_URL or self.request.build_absolute_uri("/"))
        form.save(domain_override=site.netloc, use_https=site.scheme == "https")
        return redirect("password_reset_done")


class ResetConfirmView(SuccessMessageMixin, views.PasswordResetConfirmView):  # type: ignore[type-arg]
    form_class = NewPasswordForm
    template_name = "accounts/new_password.html"
    success_message = _("Your password is changed.")

    def get_success_url(self) -> str:
        return reverse("login", query={"next": self.request.session.pop(CAME_FOR, "/")})
