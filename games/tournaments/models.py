"""A tournament, its entrants, and who sat where with what result."""

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from games.models import Table
from games.models.labels import GAME_TYPES
from games.scoresheets.models import Sheet
from games.table.log import read_options
from games.table.options import MAX_NAME_LENGTH, Options


class Tournament(models.Model):
    class Stage(models.TextChoices):
        OPEN = "open", _("Open for entries")
        RUNNING = "running", _("Under way")
        OVER = "over", _("Played")
        CANCELLED = "cancelled", _("Called off")

    class Seating(models.TextChoices):
        SWISS = "swiss", _("By standing (Swiss)")
        ROTATION = "rotation", _("New rivals every tour")

    id = models.BigIntegerField(primary_key=True)  # a private tournament's key
    name = models.CharField(_("name"), max_length=MAX_NAME_LENGTH)
    organiser = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        models.SET_NULL,
        null=True,
        related_name="tournaments_organised",
        verbose_name=_("Organiser"),
    )
    # No foreign key, because clubs build on tournaments. See `clubs.py`.
    club_id = models.BigIntegerField(null=True, blank=True, db_index=True)
    private = models.BooleanField(default=False)
    options_json = models.TextField()
    tours = models.PositiveSmallIntegerField()
    seating = models.CharField(max_length=16, choices=Seating)
    final = models.BooleanField(default=False)
    duplicate = models.BooleanField(default=False)
    real_tables = models.BooleanField(default=False)
    interval_ms = models.PositiveIntegerField()
    no_show_ms = models.PositiveIntegerField()
    starts_at = models.DateTimeField(null=True, blank=True)

    stage = models.CharField(
        _("stage"), max_length=16, choices=Stage, default=Stage.OPEN, db_index=True
    )
    tour = models.PositiveSmallIntegerField(default=0)  # the last one seated; the final is one more
    due_at = models.DateTimeField(null=True, blank=True)  # of the start, or of the next tour
    paused = models.BooleanField(default=False)
    deal_seed = models.CharField(max_length=64, blank=True)  # of this tour, in duplicate; secret
    version = models.PositiveIntegerField(default=0)  # rises with every change
    created_at = models.DateTimeField(_("created"), default=timezone.now)
    finished_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        verbose_name = _("tournament")
        verbose_name_plural = _("tournaments")

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("tournaments:detail", args=(self.id,))

    def name_of_tour(self, tour: int) -> str:
        if tour > self.tours:
            return gettext("Final")
        return gettext("Tour %(number)s") % {"number": tour}

    @property
    def game(self) -> str:
        return str(dict(GAME_TYPES)[self.options.rules.game_type])

    @property
    def options(self) -> Options:
        return read_options(self.options_json)

    @property
    def last_tour(self) -> int:
        return self.tours + self.final

    @property
    def is_unfinished(self) -> bool:
        return self.stage in (self.Stage.OPEN, self.Stage.RUNNING)

    @property
    def takes_entries(self) -> bool:
        return self.is_unfinished and self.tour < self.tours


class Entrant(models.Model):
    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="entrants")
    player = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="tournament_entries"
    )
    name = models.CharField(max_length=MAX_NAME_LENGTH, blank=True)  # at real tables only
    partner = models.OneToOneField("self", models.SET_NULL, null=True, related_name="+")
    withdrawn = models.BooleanField(default=False)
    removed = models.BooleanField(default=False)  # by an organiser, who alone can undo it
    place = models.PositiveSmallIntegerField(null=True)  # once the tournament is over

    class Meta:
        ordering = ("pk",)
        constraints = (
            models.UniqueConstraint(fields=["tournament", "player"], name="one_entry_per_player"),
        )

    def __str__(self) -> str:
        return self.player.display_name if self.player else self.name or gettext("A former player")


class Match(models.Model):
    """One table of one tour."""

    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="matches")
    tour = models.PositiveSmallIntegerField()
    number = models.PositiveSmallIntegerField()
    table = models.OneToOneField(Table, models.SET_NULL, null=True, related_name="+")
    sheet = models.OneToOneField(Sheet, models.SET_NULL, null=True, related_name="+")
    sheet_version = models.PositiveIntegerField(default=0)  # when it was last read
    opened = models.BooleanField(default=False)  # its table or score sheet has been made
    ended = models.BooleanField(default=False)
    totals = models.JSONField(null=True)  # by seat. A match that ended without any is a draw
    corrected = models.BooleanField(default=False)

    class Meta:
        ordering = ("tour", "number")
        constraints = (
            models.UniqueConstraint(
                fields=["tournament", "tour", "number"], name="one_match_per_number"
            ),
        )

    def __str__(self) -> str:
        return f"{self.tournament_id}, tour {self.tour}, table {self.number}"


class Assignment(models.Model):
    """An entrant's seat in one tour."""

    match = models.ForeignKey(Match, models.CASCADE, related_name="assignments")
    entrant = models.ForeignKey(Entrant, models.CASCADE, related_name="assignments")
    tour = models.PositiveSmallIntegerField()
    seat = models.PositiveSmallIntegerField()

    class Meta:
        constraints = (
            models.UniqueConstraint(fields=["entrant", "tour"], name="one_seat_per_tour"),
            models.UniqueConstraint(fields=["match", "seat"], name="one_entrant_per_seat"),
        )

    def __str__(self) -> str:
        return f"{self.entrant_id}, tour {self.tour}"


class Correction(models.Model):
    match = models.ForeignKey(Match, models.CASCADE, related_name="corrections")
    by = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="tournament_corrections"
    )
    at = models.DateTimeField(default=timezone.now)
    before = models.JSONField(null=True)
    after = models.JSONField(null=True)
    reason = models.CharField(max_length=200, blank=True)

    class Meta:
        ordering = ("pk",)

    def __str__(self) -> str:
        return f"{self.before} → {self.after}"
