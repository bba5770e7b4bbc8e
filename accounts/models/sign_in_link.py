from django.db import models
from django.utils import timezone


class SignInLink(models.Model):
    """Signs a browser in. Only a hash of the link's secret is stored."""

    class Purpose(models.TextChoices):
        DEVICE = "device"  # the player's own, for another device
        RECOVERY = "recovery"  # an admin's, for a player who has lost their password
        CLUB = "club"  # printed by the club that made the account; it works more than once

    player = models.ForeignKey("accounts.Player", models.CASCADE, related_name="sign_in_links")
    purpose = models.CharField(max_length=12, choices=Purpose)
    digest = models.CharField(max_length=64, unique=True)
    form_digest = models.CharField(max_length=64)  # recognises a repeat of the form that asked
    created_at = models.DateTimeField(default=timezone.now)
    expires_at = models.DateTimeField(db_index=True)

    def __str__(self) -> str:
        return f"{self.purpose} link until {self.expires_at}"
