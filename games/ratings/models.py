from django.conf import settings
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from games.models import Table
from games.ratings.skill import NEWCOMER, Skill

# Until then a rating says little, and the leaderboard lists it after the others.
ESTABLISHED_AFTER = 5


class Variant(models.TextChoices):
    CLASSIC = "classic", _("Classic")
    YUZBIR = "yuzbir", "101"


class Rating(models.Model):
    player = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="ratings", db_index=False
    )
    variant = models.CharField(max_length=8, choices=Variant)
    mu = models.FloatField(default=NEWCOMER.mu)
    sigma = models.FloatField(default=NEWCOMER.sigma)
    matches = models.PositiveIntegerField(default=0)

    class Meta:
        verbose_name = _("rating")
        verbose_name_plural = _("ratings")
        constraints = [models.UniqueConstraint(fields=["player", "variant"], name="one_rating")]

    def __str__(self) -> str:
        return f"{self.variant} {self.points}"

    @property
    def skill(self) -> Skill:
        return Skill(self.mu, self.sigma)

    @property
    def points(self) -> int:
        return self.skill.points

    @property
    def is_provisional(self) -> bool:
        return self.matches < ESTABLISHED_AFTER


class RatingChange(models.Model):
    """What one match did to one rating. Being unique, it keeps a match from counting twice."""

    rating = models.ForeignKey(Rating, models.CASCADE, related_name="changes")
    table = models.ForeignKey(Table, models.CASCADE, related_name="rating_changes", db_index=False)
    before = models.IntegerField()
    after = models.IntegerField()
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["table", "rating"], name="rated_once")]

    def __str__(self) -> str:
        return f"{self.after - self.before:+d}"


class PostponedMatch(models.Model):
    """It ended while its players' ratings were locked, and has yet to be rated."""

    table = models.OneToOneField(Table, models.CASCADE, related_name="+")

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"table {self.table_id}"
