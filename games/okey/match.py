"""When a match ends, and who is ahead."""

from games.okey.classic_scoring import COUNTDOWN_GOAL
from games.okey.rules import GameType, Rules
from games.okey.score import Points
from games.okey.seats import SEATS

MAX_ROUNDS = 99


def starting_totals(rules: Rules) -> Points:
    return (rules.start_points if rules.game_type is GameType.TRADITIONAL else 0,) * 4


def ends_on_points(rules: Rules) -> bool:
    return rules.game_type in (GameType.COUNTDOWN, GameType.TRADITIONAL)


def is_over(rules: Rules, totals: Points, played: int, rounds: int) -> bool:
    if not ends_on_points(rules):
        return played >= rounds
    if rules.game_type is GameType.COUNTDOWN:
        return max(totals) >= COUNTDOWN_GOAL or played >= MAX_ROUNDS
    return min(totals) <= 0 or played >= MAX_ROUNDS


def places(rules: Rules, totals: Points) -> tuple[int, ...]:
    """Each seat's place, from 1. Equal totals share one, and so do partners."""
    sign = -1 if rules.is_yuzbir else 1
    scores = [sign * sum(totals[s] for s in rules.side_of(seat)) for seat in SEATS]
    sides = scores[:2] if rules.partners else scores
    return tuple(1 + sum(side > score for side in sides) for score in scores)
