"""Tables and who sits at them."""

from datetime import timedelta
from typing import ClassVar

from django.conf import settings
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext

from games.models.labels import GAME_TYPES, STAGES
from games.table.log import read_options
from games.table.options import Options
from games.table.state import UNFINISHED, Stage

LIVELY_FOR = timedelta(minutes=15)


class TableManager(models.Manager["Table"]):
    def lively(self) -> models.QuerySet["Table"]:
        """Those at which a game can happen."""
        return self.filter(deserted=False, active_at__gt=timezone.now() - LIVELY_FOR)


class Table(models.Model):
    id = models.BigIntegerField(primary_key=True)
    options_json = models.TextField(editable=False)
    name = models.CharField(_("name"), max_length=60, blank=True)
    game_type = models.CharField(_("game"), max_length=16, choices=GAME_TYPES)
    private = models.BooleanField(_("private"), default=False)
    # Set while a table of the lobby game is open. Unique, so two workers cannot both open the next.
    lobby_number = models.PositiveIntegerField(null=True, blank=True, unique=True)
    stage = models.CharField(
        _("stage"),
        max_length=16,
        choices=STAGES,
        default=Stage.WAITING.value,
    )
    rated = models.BooleanField(_("rated"), default=False)
    creator = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        models.SET_NULL,
        null=True,
        blank=True,
        related_name="+",
        verbose_name=_("creator"),
    )
    created_at = models.DateTimeField(_("created"), default=timezone.now, db_index=True)
    active_at = models.DateTimeField(default=timezone.now)
    paused = models.BooleanField(default=False)
    clockless = models.BooleanField(default=False)
    duplicate_group = models.CharField(max_length=32, blank=True)  # tables with the same deals
    deserted = models.BooleanField(default=False)  # people have come, and none is there now
    # Counted up by running workers, so that time in which the site was down is left out.
    idle_minutes = models.PositiveIntegerField(default=0)
    idle_counted_at = models.DateTimeField(default=timezone.now)
    finished_at = models.DateTimeField(_("finished"), null=True, blank=True)

    objects: ClassVar[TableManager] = TableManager()

    class Meta:
        verbose_name = _("table")
        verbose_name_plural = _("tables")
        indexes = (models.Index(fields=["stage", "active_at"]),)

    def __str__(self) -> str:
        return self.name or str(self.id)

    @property
    def status(self) -> str:
        if self.paused and self.stage in UNFINISHED:
            return pgettext("stage", "Paused")
        return self.get_stage_display()

    @property
    def options(self) -> Options:
        return read_options(self.options_json)

    @property
    def game_id(self) -> int:
        """What players call it on the wire and in links."""
        return self.id if self.lobby_number is None else self.options.kind.shared_id or self.id


class Seat(models.Model):
    table = models.ForeignKey(Table, models.CASCADE, related_name="seats", db_index=False)
    number = models.PositiveSmallIntegerField()  # 0-3
    player = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, blank=True, related_name="seats"
    )
    bot = models.BooleanField(default=False)  # with a player: a bot has taken over
    left = models.BooleanField(default=False)
    away = models.BooleanField(default=False)
    joined_late = models.BooleanField(default=False)  # the place and total are partly a bot's
    place = models.PositiveSmallIntegerField(null=True, blank=True)
    total = models.BigIntegerField(null=True, blank=True)

    class Meta:
        ordering = ("number",)
        constraints = (models.UniqueConstraint(fields=["table", "number"], name="one_per_seat"),)

    def __str__(self) -> str:
        return f"{self.table_id}, seat {self.number + 1}"
