from django.db import models
from django.utils import timezone


class Worker(models.Model):
    """A server process. Its players count as online for as long as it renews this lease."""

    id = models.CharField(primary_key=True, max_length=64)
    renewed_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.id


class Presence(models.Model):
    """The player has at least one socket on the worker."""

    player = models.ForeignKey("accounts.Player", models.CASCADE, related_name="presences")
    worker = models.ForeignKey(Worker, models.CASCADE, related_name="presences")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "worker"], name="one_presence")]

    def __str__(self) -> str:
        return f"{self.player_id} on {self.worker_id}"
