"""Who plays with whom: first come, first served, and nobody with someone they have blocked."""

from collections.abc import Sequence, Set

CONSIDERED = 24  # from the head of the queue, which bounds the search


def first_group(
    waiting: Sequence[int], size: int, apart: Set[frozenset[int]], chosen: tuple[int, ...] = ()
) -> tuple[int, ...] | None:
    """The earliest `size` players, counting those already `chosen`, who may sit together."""
    if len(chosen) == size:
        return chosen
    fitting = [p for p in waiting if all(frozenset((p, other)) not in apart for other in chosen)]
    del fitting[CONSIDERED:]
    for at, player in enumerate(fitting):
        if group := first_group(fitting[at + 1 :], size, apart, (*chosen, player)):
            return group
    return None


def company_for(player: int, waiting: Sequence[int], apart: Set[frozenset[int]]) -> tuple[int, ...]:
    """The player and up to two others, for a table with bots."""
    others = [other for other in waiting if other != player]
    groups = (first_group(others, size, apart, (player,)) for size in (3, 2))
    return next(filter(None, groups), (player,))
