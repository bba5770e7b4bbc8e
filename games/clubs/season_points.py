"""The points of a season."""

from collections.abc import Mapping, Sequence

from msgspec import Struct


class Standing(Struct, frozen=True):
    person: str
    place: int
    total: int
    points: tuple[int | None, ...]  # by night; None for a missed one
    counted: frozenset[int]  # the nights in the total


def standings(nights: Sequence[Mapping[str, int]], best: int | None = None) -> list[Standing]:
    """Each night gives everyone's place. Equal totals share a place."""
    scored = [
        {who: 1 + sum(other > place for other in night.values()) for who, place in night.items()}
        for night in nights
    ]
    rows = []
    for person in dict.fromkeys(who for night in scored for who in night):
        came = {at: night[person] for at, night in enumerate(scored) if person in night}
        counted = sorted(came, key=lambda at: -came[at])[:best]
        points = tuple(night.get(person) for night in scored)
        rows.append((person, sum(came[at] for at in counted), points, frozenset(counted)))
    rows.sort(key=lambda row: -row[1])
    places: dict[int, int] = {}
    return [
        Standing(person, places.setdefault(total, at), total, points, counted)
        for at, (person, total, points, counted) in enumerate(rows, start=1)
    ]
