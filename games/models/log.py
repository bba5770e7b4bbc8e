"""What was played."""

from django.conf import settings
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from games.models.labels import ENDINGS
from games.models.tables import Table
from games.table.log import FORMAT


class Entry(models.Model):
    """One entry of a table's log. It holds hidden tiles: never show that of a running round."""

    table = models.ForeignKey(Table, models.CASCADE, related_name="entries", db_index=False)
    seq = models.IntegerField()
    format = models.PositiveSmallIntegerField(default=FORMAT)
    body = models.TextField()
    # A deal's entry carries its number and the state before it, so loading costs one round.
    deal = models.IntegerField(null=True, blank=True)
    checkpoint = models.TextField(blank=True)

    class Meta:
        verbose_name_plural = "entries"
        constraints = (
            models.UniqueConstraint(fields=["table", "seq"], name="one_entry_per_seq"),
            models.UniqueConstraint(
                fields=["table", "deal"],
                condition=models.Q(deal__isnull=False),
                name="one_entry_per_deal",
            ),
        )

    def __str__(self) -> str:
        return f"{self.table_id} #{self.seq}"


class RoundResult(models.Model):
    """A finished round. Only rounds that have one may be replayed."""

    table = models.ForeignKey(Table, models.CASCADE, related_name="results", db_index=False)
    deal = models.IntegerField()
    round = models.IntegerField(
        _("round"),
    )
    last_seq = models.IntegerField()
    ending = models.CharField(_("ending"), max_length=16, choices=ENDINGS)
    winner_seat = models.PositiveSmallIntegerField(null=True, blank=True)
    winner = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        models.SET_NULL,
        null=True,
        blank=True,
        related_name="rounds_won",
        verbose_name=_("winner"),
    )
    # Seats of the lobby game change hands, so they do not tell who played a round.
    players = models.ManyToManyField(
        settings.AUTH_USER_MODEL, related_name="rounds_played", verbose_name=_("players")
    )
    with_okey = models.BooleanField(_("okey finish"), default=False)
    with_pairs = models.BooleanField(_("pairs finish"), default=False)
    deltas = models.JSONField(
        _("points"),
    )
    ended_at = models.DateTimeField(_("ended"), default=timezone.now)

    class Meta:
        verbose_name = _("round result")
        verbose_name_plural = _("round results")
        constraints = (
            models.UniqueConstraint(fields=["table", "deal"], name="one_result_per_deal"),
        )

    def __str__(self) -> str:
        return f"{self.table_id} / {self.round}"
