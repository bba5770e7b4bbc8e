from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

MAX_ANNOUNCEMENT_LENGTH = 500


class Notice(models.Model):
    """Something that every worker must do to its open sockets. Workers poll for these."""

    class Kind(models.TextChoices):
        CLOSE = "close"
        MUTE = "mute"
        ANNOUNCE = "announce"
        PERSON = "person"  # what others see of the player has changed: read it again

    created_at = models.DateTimeField(_("created"), default=timezone.now, db_index=True)
    kind = models.CharField(max_length=8, choices=Kind)
    public_id = models.CharField(max_length=12, blank=True)
    credential = models.CharField(max_length=48, blank=True)
    until = models.DateTimeField(null=True, blank=True)
    text = models.CharField(_("text"), max_length=MAX_ANNOUNCEMENT_LENGTH)

    class Meta:
        verbose_name = _("announcement")
        verbose_name_plural = _("announcements")

    def __str__(self) -> str:
        return self.text or f"{self.kind} {self.public_id}"
