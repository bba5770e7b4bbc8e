"""What can be done to a player. Saving the player is what tells their open sockets."""

from contextlib import suppress
from datetime import timedelta

from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from accounts.models import Player
from games.okey.refusal import RefusedError
from games.storage.offline import submit_now
from games.storage.seats import tables_held_by
from games.table.actions import Leave

LAST_SUPERUSER = _("This is the only superuser. Make someone else a superuser first.")


def mute(player: Player, duration: timedelta) -> None:
    """Never shortens a mute."""
    until = timezone.now() + duration
    player.muted_until = max(until, player.muted_until or until)
    player.save(update_fields=["muted_until"])


def unmute(player: Player) -> None:
    player.muted_until = None
    player.save(update_fields=["muted_until"])


def ban(player: Player) -> None:
    player.is_active = False
    player.save(update_fields=["is_active"])
    leave_all_tables(player)


def unban(player: Player) -> None:
    player.is_active = True
    player.save(update_fields=["is_active"])


def mark_as_bot(player: Player) -> None:
    player.is_bot = True
    player.save(update_fields=["is_bot"])


def leave_all_tables(player: Player) -> None:
    """For someone who cannot come back, so that nobody sits out their time-outs."""
    for table_id in tables_held_by(player.pk):
        with suppress(RefusedError):
            submit_now(table_id, Leave(player.public_id))


def is_last_superuser(player: Player) -> bool:
    """Without them nobody could sign in to the admin and grant rights."""
    able = Player.objects.filter(is_superuser=True, is_staff=True, is_active=True)
    return [one for one in able if one.has_usable_password()] == [player]
