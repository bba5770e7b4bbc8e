"""Deleting an account, so that other people's games stay whole."""

from django.contrib.admin.models import LogEntry
from django.contrib.contenttypes.models import ContentType
from django.db import models, transaction
from django.utils import timezone

from accounts.models import Player


@transaction.atomic
def delete_account(player: Player) -> None:
    """Removes all that is the player's own and empties their row.

    The row stays because a worker may be about to store something that refers to it.
    """
    for relation in Player._meta.get_fields(include_hidden=True):
        if isinstance(relation, models.ManyToOneRel) and relation.on_delete is models.CASCADE:
            model = relation.field.model
            if model is not LogEntry:  # what an admin did stays on record
                model._base_manager.filter(**{relation.field.name: player}).delete()

    now, name = timezone.now(), f"deleted-{player.public_id}"
    emptied = Player(
        pk=player.pk,
        public_id=player.public_id,
        username=name,
        is_guest=player.is_guest,
        is_active=False,
        joined_at=now,
        deleted_at=now,
    )
    emptied.set_unusable_password()
    emptied._state.adding = False
    emptied.save()
    LogEntry.objects.filter(
        content_type=ContentType.objects.get_for_model(Player), object_id=str(player.pk)
    ).update(object_repr=name)
