"""How a match moves four players' skill, by openskill's Plackett-Luce model."""

from collections.abc import Sequence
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

    def skill_of(seat: int) -> Skill:
        own = seat % len(sides)
        ranks = [float(place) for place in places]
        if seats[seat].left:
            ranks[own] = behind_all + 1
        teams = [[_MODEL.rating(*seats[member].skill) for member in side] for side in sides]
        rated = _MODEL.rate(teams, ranks=ranks)[own][sides[own].index(seat)]
        return Skill(rated.mu, rated.sigma)

    return [skill_of(seat) for seat in range(len(seats))]
