"""Chat is kept for a while, for those who come back to it and for reports."""

from django.conf import settings
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from accounts.models.player import PUBLIC_ID_LENGTH
from games.models.tables import Table


class ChatMessage(models.Model):
    table = models.ForeignKey(
        Table, models.CASCADE, null=True, blank=True, verbose_name=_("table")
    )  # None in global chat
    player = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="messages", verbose_name=_("player")
    )
    text = models.TextField(_("text"))
    # The public ids of the players, if a spectator said it during a round.
    unheard_by = models.TextField(default="", editable=False)
    # Chosen by the sender, so that a line which is sent again is stored once.
    ref = models.BigIntegerField(null=True, editable=False)
    created_at = models.DateTimeField(_("created"), default=timezone.now, db_index=True)

    class Meta:
        verbose_name = _("chat message")
        verbose_name_plural = _("chat messages")
        constraints = (models.UniqueConstraint(fields=["player", "ref"], name="one_line_per_ref"),)

    def __str__(self) -> str:
        return self.text


class ChatListener(models.Model):
    """Since when someone has been at a private table. What was said before is not for them."""

    table = models.ForeignKey(Table, models.CASCADE, related_name="+", db_index=False)
    public_id = models.CharField(max_length=PUBLIC_ID_LENGTH)
    since = models.DateTimeField()

    class Meta:
        default_permissions = ()
        constraints = (models.UniqueConstraint(fields=["table", "public_id"], name="one_listener"),)

    def __str__(self) -> str:
        return f"{self.public_id} at {self.table_id}"
