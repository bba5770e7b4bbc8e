from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _


class FailedMail(models.Model):
    """The last e-mail to a player that could not be sent. Its text is not kept."""

    player = models.ForeignKey(
        "accounts.Player", models.CASCADE, related_name="failed_mails", verbose_name=_("player")
    )
    created_at = models.DateTimeField(_("created"), default=timezone.now)
    error = models.TextField(_("error"))

    class Meta:
        verbose_name = _("failed e-mail")
        verbose_name_plural = _("failed e-mails")

    def __str__(self) -> str:
        return self.error
