"""How a match moves four players' skill, by openskill's Plackett-Luce model."""

from collections.abc import Iterator, Sequence
from itertools import permutations
from statistics import fmean
from typing import NamedTuple

from openskill.models import PlackettLuce

_MODEL = PlackettLuce()
STARTING_POINTS = 1500
POINTS_PER_MU = 40


class Skill(NamedTuple):
    mu: float
    sigma: float

    @property
    def points(self) -> int:
        return round(STARTING_POINTS + POINTS_PER_MU * (self.mu - _MODEL.mu))


NEWCOMER = Skill(_MODEL.mu, _MODEL.sigma)


class Finisher(NamedTuple):
    skill: Skill
    place: int
    left: bool = False


def after_match(seats: Sequence[Finisher], *, partners: bool) -> list[Skill]:
    """Whoever left is rated as if their side had come last alone, whatever their bot achieved.

    Their partner, who played on, is rated on the real result.
    """
    sides = [(0, 2), (1, 3)] if partners else [(0,), (1,), (2,), (3,)]
    behind_all = len(seats) + 1
    places = [
        behind_all if all(seats[seat].left for seat in side) else seats[side[0]].place
        for side in sides
    ]
    teams = [[_MODEL.rating(*seats[member].skill) for member in side] for side in sides]

    def skill_of(seat: int) -> Skill:
        own = seat % len(sides)
        ranks = list(places)
        if seats[seat].left:
            ranks[own] = behind_all + 1
        # The model's own treatment of ties can give a worse place as much as a better one.
        outcomes = [
            _MODEL.rate(teams, ranks=order)[own][sides[own].index(seat)] for order in _untied(ranks)
        ]
        return Skill(fmean(one.mu for one in outcomes), fmean(one.sigma for one in outcomes))

    return [skill_of(seat) for seat in range(len(seats))]


def _untied(places: Sequence[int]) -> Iterator[list[float]]:
    """Every way to settle the ties, as each side's rank."""
    sides = range(len(places))
    for order in permutations(sides):
        if [places[side] for side in order] == sorted(places):
            yield [order.index(side) for side in sides]
