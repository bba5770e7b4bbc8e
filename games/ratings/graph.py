"""The coordinates of a rating's graph, which a template draws as SVG."""

from collections.abc import Sequence
from typing import NamedTuple

from games.ratings.models import Rating

MATCHES_SHOWN = 100
WIDTH, HEIGHT = 300, 100
GRID_STEP = 50


class Graph(NamedTuple):
    line: str  # for the `points` of a <polyline>
    low: int
    high: int
    first: int


def graph_of(rating: Rating) -> Graph:
    changes = list(rating.changes.order_by("-pk")[:MATCHES_SHOWN])[::-1]
    if not changes:
        return plot([rating.points])
    return plot([changes[0].before, *(change.after for change in changes)])


def plot(points: Sequence[int]) -> Graph:
    """The axis ends on round numbers strictly beyond the data, so a flat line has room too."""
    low = (min(points) - 1) // GRID_STEP * GRID_STEP
    high = (max(points) // GRID_STEP + 1) * GRID_STEP
    matches = len(points) - 1
    line = " ".join(
        f"{WIDTH * index / max(matches, 1):.1f},{HEIGHT * (high - value) / (high - low):.1f}"
        for index, value in enumerate(points)
    )
    return Graph(line, low, high, points[0])
