"""Who has blocked whom, for whatever brings people together."""

from collections.abc import Collection

from games.friends.models import Block


def blocked_pairs(player_pks: Collection[int]) -> set[frozenset[int]]:
    """The pairs among these players in which either has blocked the other. One query."""
    rows = Block.objects.filter(player__in=player_pks, blocked__in=player_pks)
    return set(map(frozenset, rows.values_list("player", "blocked")))
