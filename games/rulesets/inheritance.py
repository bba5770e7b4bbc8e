"""A guest's rule sets pass to the account that they sign in to."""

from typing import Any

from django.db import transaction

from accounts.models import Player
from games.rulesets.saving import free_name, names_locked


@transaction.atomic
def pass_on_rule_sets(guest: Player, successor: Player | None, **_signal: Any) -> None:
    """Even past the limit on their number, which only stops new ones. Their links keep working."""
    if successor is None:
        return
    taken = names_locked(successor)
    for saved in guest.rule_sets.all():
        saved.owner, saved.name = successor, free_name(saved.name, taken)
        saved.save(update_fields=["owner", "name"])
        taken.add(saved.name)
