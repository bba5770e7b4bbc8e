"""Chat is kept for a while, so that a report can show what was said."""

from django.conf import settings
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from games.models.tables import Table


class ChatMessage(models.Model):
    table = models.ForeignKey(
        Table, models.CASCADE, null=True, blank=True, verbose_name=_("table")
    )  # None in global chat
    player = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="messages", verbose_name=_("player")
    )
    text = models.TextField(
        _("text"),
    )
    created_at = models.DateTimeField(_("created"), default=timezone.now, db_index=True)

    class Meta:
        verbose_name = _("chat message")
        verbose_name_plural = _("chat messages")

    def __str__(self) -> str:
        return self.text
