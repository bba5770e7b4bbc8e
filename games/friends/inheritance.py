"""A guest's friends, requests and blocks pass to the account that they sign in to."""

from django.db import transaction
from django.db.models import Q

from accounts.models import Player
from games.friends import updates
from games.friends.blocks import blocked_pairs
from games.friends.models import Friendship
from games.friends.relations import between, remove


@transaction.atomic
def pass_on_relations(guest: Player, successor: Player | None, **_signal: object) -> None:
    """Even past the limits, which only stop new ones. A block outweighs a friendship."""
    if successor is None:
        return
    for block in guest.blocks.exclude(blocked=successor).select_related("blocked"):
        successor.blocks.get_or_create(blocked=block.blocked)
        remove(successor, block.blocked)
    for tie in Friendship.objects.filter(Q(asker=guest) | Q(asked=guest)):
        own_side, other = ("asker", tie.asked) if tie.asker_id == guest.pk else ("asked", tie.asker)
        existing = between(successor, other)
        if other == successor or blocked_pairs([successor.pk, other.pk]):
            tie.delete()
        elif existing.exists():
            if tie.accepted:
                existing.update(accepted=True)
            tie.delete()
        else:
            Friendship.objects.filter(pk=tie.pk).update(**{own_side: successor})
        updates.tell(successor, other)
