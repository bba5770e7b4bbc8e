import secrets
from typing import Any

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.http import urlencode
from django.utils.translation import gettext_lazy as _

from games.okey.rules import GameType
from games.standing.models import StandingTable
from games.table.declared import options_from
from games.table.options import MAX_NAME_LENGTH, Options
from games.tournaments.models import Tournament

MAX_NOTICE_LENGTH = 1_000


def new_key() -> str:
    return secrets.token_hex(8)


class Club(models.Model):
    key = models.CharField(max_length=16, unique=True, default=new_key, editable=False)
    name = models.CharField(_("name of the club"), max_length=MAX_NAME_LENGTH)
    notice = models.TextField(_("pinned notice"), max_length=MAX_NOTICE_LENGTH, blank=True)
    is_listed = models.BooleanField(
        _("show it in the list of clubs"),
        default=False,
        help_text=_("Anyone can then find it and ask to join."),
    )
    # Whoever has it joins without approval.
    join_key = models.CharField(max_length=16, unique=True, default=new_key, editable=False)
    created_at = models.DateTimeField(default=timezone.now, editable=False)

    class Meta:
        verbose_name = _("club")
        verbose_name_plural = _("clubs")

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("clubs:detail", args=[self.key])

    @property
    def join_url(self) -> str:
        return reverse("clubs:join", args=[self.join_key])

    @property
    def members(self) -> models.QuerySet["Membership"]:
        return self.memberships.exclude(role=Membership.Role.ASKING).select_related("player")

    @property
    def tournaments(self) -> models.QuerySet[Tournament]:
        return Tournament.objects.filter(club_id=self.pk)


class Membership(models.Model):
    class Role(models.TextChoices):
        ASKING = "asking", _("Asks to join")
        MEMBER = "member", _("Member")
        ORGANISER = "organiser", _("Organiser")

    club = models.ForeignKey(Club, models.CASCADE, related_name="memberships")
    player = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        models.CASCADE,
        related_name="memberships",
        verbose_name=_("player"),
    )
    role = models.CharField(_("role"), max_length=12, choices=Role, default=Role.MEMBER)
    # As on the organiser's list, since the account may have had to take a number.
    listed_name = models.CharField(max_length=MAX_NAME_LENGTH, blank=True, editable=False)
    # This club made the account, and its owner has never set a password.
    uses_code = models.BooleanField(default=False, editable=False)
    joined_at = models.DateTimeField(default=timezone.now, editable=False)

    class Meta:
        verbose_name = _("member")
        verbose_name_plural = _("members")
        constraints = [models.UniqueConstraint(fields=["club", "player"], name="one_membership")]

    def __str__(self) -> str:
        return self.player.display_name

    @property
    def is_organiser(self) -> bool:
        return self.role == self.Role.ORGANISER


class Preset(models.Model):
    """Rules that the club plays by."""

    club = models.ForeignKey(Club, models.CASCADE, related_name="presets")
    name = models.CharField(max_length=MAX_NAME_LENGTH)
    values = models.JSONField()  # options, by their names on the wire

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return self.name

    @property
    def options(self) -> Options:
        return options_from(self.values | {"game_type": GameType(self.values["game_type"])})

    @property
    def query(self) -> str:
        """Fills in the form for a sheet or a tournament."""
        values: dict[str, Any] = self.values
        return urlencode({name: "" if value is False else value for name, value in values.items()})


class ClubTable(models.Model):
    club = models.ForeignKey(Club, models.CASCADE, related_name="tables")
    standing = models.OneToOneField(StandingTable, models.CASCADE, related_name="+")

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return self.standing.name


class Weekly(models.Model):
    """A tournament that is held again every week. It moves on to each new one."""

    tournament = models.OneToOneField(Tournament, models.CASCADE, related_name="+")
    club = models.ForeignKey(Club, models.CASCADE, related_name="weeklies")
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.tournament.name


class Season(models.Model):
    club = models.ForeignKey(Club, models.CASCADE, related_name="seasons")
    name = models.CharField(_("name of the season"), max_length=MAX_NAME_LENGTH)
    first_day = models.DateField(_("first day"))
    last_day = models.DateField(_("last day"), null=True, blank=True)
    best_nights = models.PositiveSmallIntegerField(
        _("nights that count"),
        null=True,
        blank=True,
        help_text=_("Only so many of a player's best nights count. Leave it empty to count all."),
    )

    class Meta:
        ordering = ["-first_day", "-pk"]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("clubs:season", args=[self.club.key, self.pk])
