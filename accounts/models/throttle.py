from django.db import models


class Attempts(models.Model):
    """A throttle's count, in the database so that all workers share it."""

    key = models.CharField(primary_key=True, max_length=64)
    count = models.PositiveIntegerField(default=0)
    resets_at = models.DateTimeField(db_index=True)

    def __str__(self) -> str:
        return f"{self.count} until {self.resets_at}"
