from django.db import models
from django.utils import timezone


class LayerMessage(models.Model):
    """What a command has sent to the worker of a site without Redis."""

    body = models.BinaryField()
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"#{self.pk}"
