from django.conf import settings
from django.db import models
from django.db.models.functions import Greatest, Least
from django.utils import timezone

from games.models import Table

PLAYER = settings.AUTH_USER_MODEL


class Friendship(models.Model):
    """A request until it is accepted. Two people have one, whoever asked."""

    asker = models.ForeignKey(PLAYER, models.CASCADE, related_name="+")
    asked = models.ForeignKey(PLAYER, models.CASCADE, related_name="+")
    accepted = models.BooleanField(default=False)
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        default_permissions = ()
        constraints = [
            models.UniqueConstraint(
                Least("asker", "asked"), Greatest("asker", "asked"), name="one_friendship"
            )
        ]

    def __str__(self) -> str:
        return f"{self.asker_id} asked {self.asked_id}"


class Block(models.Model):
    player = models.ForeignKey(PLAYER, models.CASCADE, related_name="blocks", db_index=False)
    blocked = models.ForeignKey(PLAYER, models.CASCADE, related_name="+")

    class Meta:
        default_permissions = ()
        constraints = [models.UniqueConstraint(fields=["player", "blocked"], name="one_block")]

    def __str__(self) -> str:
        return f"{self.player_id} blocks {self.blocked_id}"


class Invitation(models.Model):
    """While it lasts, the table holds a seat for the guest."""

    host = models.ForeignKey(PLAYER, models.CASCADE, related_name="+")
    guest = models.ForeignKey(PLAYER, models.CASCADE, related_name="invitations", db_index=False)
    table = models.ForeignKey(Table, models.CASCADE, related_name="+")
    expires_at = models.DateTimeField(db_index=True)

    class Meta:
        default_permissions = ()
        constraints = [models.UniqueConstraint(fields=["guest", "table"], name="one_invitation")]

    def __str__(self) -> str:
        return f"{self.host_id} invites {self.guest_id} to {self.table_id}"
