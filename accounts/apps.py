from typing import Any

from django.apps import AppConfig
from django.contrib.auth.signals import user_logged_out
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _


class AccountsConfig(AppConfig):
    name = "accounts"
    verbose_name = _("Accounts")

    def ready(self) -> None:
        user_logged_out.connect(_close_the_browsers_sockets)


def _close_the_browsers_sockets(request: HttpRequest, user: Any, **_signal: Any) -> None:
    from accounts.tokens import end_session  # models cannot be imported before the apps are

    if user and request.session.session_key:
        end_session(user, request.session.session_key)
