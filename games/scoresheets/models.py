import secrets

import msgspec
from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone

from games.okey.rules import Rules

MAX_TITLE_LENGTH = 100


def new_key() -> str:
    return secrets.token_hex(10)


class Sheet(models.Model):
    """Whoever has `keeper_key` may write on it, and whoever has `watch_key` may read it."""

    keeper_key = models.CharField(max_length=20, unique=True, default=new_key)
    watch_key = models.CharField(max_length=20, unique=True, default=new_key)
    title = models.CharField(max_length=MAX_TITLE_LENGTH, blank=True)
    names = models.JSONField()  # by seat
    stored_rules = models.JSONField()
    rounds = models.PositiveSmallIntegerField()
    owner = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, null=True, related_name="score_sheets"
    )
    # A tournament's: its keeper can neither delete it nor change its names or length.
    is_managed = models.BooleanField(default=False)
    is_locked = models.BooleanField(default=False)  # takes no more entries
    version = models.PositiveIntegerField(default=0)
    changed_at = models.DateTimeField(default=timezone.now, db_index=True)

    def __str__(self) -> str:
        return self.title or ", ".join(self.names)

    @property
    def rules(self) -> Rules:
        return msgspec.convert(self.stored_rules, Rules)

    @property
    def keeper_url(self) -> str:
        return reverse("keep_sheet", args=[self.keeper_key])

    @property
    def watch_url(self) -> str:
        return reverse("watch_sheet", args=[self.watch_key])


class Entry(models.Model):
    """One writing of a row. A correction is a later revision, so nothing is overwritten."""

    sheet = models.ForeignKey(Sheet, models.CASCADE, related_name="entries")
    row = models.PositiveSmallIntegerField()
    revision = models.PositiveSmallIntegerField()
    facts = models.JSONField(null=True)  # None strikes the row out
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["sheet", "row", "revision"], name="one_entry_a_revision"
            )
        ]

    def __str__(self) -> str:
        return f"row {self.row}, revision {self.revision}"
