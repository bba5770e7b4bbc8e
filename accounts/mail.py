"""The site's one e-mail: the link that resets a password."""

import logging
from typing import Any

from django.conf import settings
from django.contrib.auth.forms import PasswordResetForm
from django.core.mail import send_mail
from django.template.loader import render_to_string
from django.utils.translation import gettext_lazy as _

from accounts.fields import EmailField
from accounts.models import FailedMail

logger = logging.getLogger(__name__)

UNDELIVERED = (
    "django.core.mail.backends.console.EmailBackend",  # would put live links in the log
    "django.core.mail.backends.dummy.EmailBackend",
)


def can_send_mail() -> bool:
    return settings.EMAIL_BACKEND not in UNDELIVERED


class ResetForm(PasswordResetForm):
    email = EmailField(label=_("E-mail address"))

    def send_mail(  # type: ignore[override]
        self, subject: str, body: str, context: dict[str, Any], sender: str, to: str, **_html: Any
    ) -> None:
        """Telling the visitor of a failure would show that the address has an account."""
        player = context["user"]
        player.failed_mails.all().delete()
        try:
            title = "".join(render_to_string(subject, context).splitlines())
            send_mail(title, render_to_string(body, context), sender, [to])
        except (OSError, ValueError) as error:  # smtplib's and ssl's errors are OSErrors
            logger.warning("An e-mail could not be sent: %s", type(error).__name__)
            FailedMail.objects.create(player=player, error=f"{type(error).__name__}: {error}")
