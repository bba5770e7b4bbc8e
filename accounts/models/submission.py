from django.db import models
from django.utils import timezone


class Submission(models.Model):
    """A form that was sent lately, and its outcome, which a repeat is given too."""

    digest = models.CharField(primary_key=True, max_length=64)
    created_at = models.DateTimeField(default=timezone.now, db_index=True)
    location = models.TextField(blank=True)  # empty while the form is being carried out
    session_key = models.CharField(max_length=40, blank=True)
    messages = models.TextField(default="[]")

    def __str__(self) -> str:
        return f"form of {self.created_at}"
