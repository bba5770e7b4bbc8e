from django.conf import settings
from django.db import models


class Seek(models.Model):
    """A place in the queue. It is kept a moment after its end, for a page that reconnects."""

    class State(models.TextChoices):
        WAITING = "waiting"
        CALLED = "called"
        ACCEPTED = "accepted"
        SEATED = "seated"
        CANCELLED = "cancelled"
        NO_ANSWER = "no_answer"
        GONE = "gone"

    player = models.OneToOneField(
        settings.AUTH_USER_MODEL, models.CASCADE, primary_key=True, related_name="+"
    )
    game_type = models.CharField(max_length=16)
    since = models.DateTimeField()
    state = models.CharField(max_length=16, choices=State, default=State.WAITING)
    until = models.DateTimeField(null=True)  # when the offer lapses, or an ended seek is forgotten
    away_since = models.DateTimeField(null=True)
    offer = models.PositiveIntegerField(null=True)
    offer_is_rated = models.BooleanField(default=True)
    had_unrated_offer = models.BooleanField(default=False)
    game_id = models.BigIntegerField(null=True)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"{self.player_id} seeks {self.game_type}"

    @property
    def has_offer(self) -> bool:
        return self.state in (self.State.CALLED, self.State.ACCEPTED)

    @property
    def is_queued(self) -> bool:
        return self.has_offer or self.state == self.State.WAITING

    @property
    def is_available(self) -> bool:
        """For a rated match, which goes before an offer of an unrated one."""
        is_taken = self.has_offer and self.offer_is_rated
        return self.is_queued and not is_taken and self.away_since is None
