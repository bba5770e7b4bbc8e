import secrets

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone

from games.models import Table
from games.table.log import read_options
from games.table.options import MAX_NAME_LENGTH, Options

PLAYER = settings.AUTH_USER_MODEL


def new_key() -> str:
    return secrets.token_hex(8)


class StandingTable(models.Model):
    """Knowing its link is all that it takes to come."""

    key = models.CharField(max_length=16, unique=True, default=new_key, editable=False)
    name = models.CharField(max_length=MAX_NAME_LENGTH)
    options_json = models.TextField(editable=False)
    # The circle keeps its table when its maker goes.
    owner = models.ForeignKey(PLAYER, models.SET_NULL, null=True, related_name="standing_tables")
    used_at = models.DateTimeField(default=timezone.now)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("standing_table", args=[self.key])

    @property
    def options(self) -> Options:
        return read_options(self.options_json)


class Match(models.Model):
    """The newest is the current one."""

    standing = models.ForeignKey(StandingTable, models.CASCADE, related_name="matches")
    table = models.OneToOneField(Table, models.CASCADE, related_name="+")

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"{self.table_id} at {self.standing_id}"


class Member(models.Model):
    """A line of the tally. It outlasts the matches that it counts."""

    standing = models.ForeignKey(
        StandingTable, models.CASCADE, related_name="members", db_index=False
    )
    player = models.ForeignKey(PLAYER, models.CASCADE, related_name="+")
    played = models.PositiveIntegerField(default=0)
    won = models.PositiveIntegerField(default=0)
    listed = models.BooleanField(default=True)  # among the player's own standing tables

    class Meta:
        default_permissions = ()
        constraints = [models.UniqueConstraint(fields=["standing", "player"], name="one_member")]

    def __str__(self) -> str:
        return f"{self.player_id} at {self.standing_id}"
