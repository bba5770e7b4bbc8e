from django.db import models


class GuestBrowser(models.Model):
    """A session that a guest signed in with. Django cannot look sessions up by their player."""

    guest = models.ForeignKey("accounts.Player", models.CASCADE, related_name="browsers")
    session_key = models.CharField(max_length=40)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"A browser of guest {self.guest_id}"
