from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

MAX_LABEL_LENGTH = 40


class Token(models.Model):
    """Lets a socket in. A page's token expires; an API token lasts until it is revoked."""

    player = models.ForeignKey("accounts.Player", models.CASCADE, related_name="tokens")
    digest = models.CharField(max_length=64, unique=True, editable=False)
    credential = models.CharField(max_length=48, editable=False)
    label = models.CharField(_("label"), max_length=MAX_LABEL_LENGTH)
    created_at = models.DateTimeField(_("created"), default=timezone.now)
    expires_at = models.DateTimeField(null=True, editable=False)

    class Meta:
        verbose_name = _("API token")
        verbose_name_plural = _("API tokens")

    def __str__(self) -> str:
        return self.label
