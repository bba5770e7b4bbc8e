"""The figures of a contest, with 95% intervals.

The rounds of one deal share its luck, so the deal is the unit of every interval.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from math import ceil, sqrt
from typing import TypeAlias

from msgspec import Struct

from games.bots.arena import Contest, Result
from games.okey.score import Ending
from games.okey.seats import SEATS

FEWEST_DEALS_FOR_AN_INTERVAL = 5

Interval: TypeAlias = tuple[float, float] | None
Deals: TypeAlias = Sequence[Sequence[Result]]


class Timing(Struct, frozen=True):
    decisions: int
    median_ms: float
    p99_ms: float
    max_ms: float


class Standings(Struct, frozen=True):
    """Each list is by entrant. Void rounds count for nothing."""

    game_type: str
    seed: str
    entrants: list[str]
    rounds: int
    endings: dict[str, int]
    win_share: list[float]  # of the rounds that had a winner
    win_share_interval: list[Interval]
    mean_score: list[float]
    mean_score_interval: list[Interval]
    score_gap: list[float]  # the mean score less that of the entrant's opponents
    score_gap_interval: list[Interval]
    timing: list[Timing | None]


def standings_of(contest: Contest, deals: Deals) -> Standings:
    results = [result for deal in deals for result in deal]
    counted = [[r for r in deal if r.ending is not Ending.FOUR_PAIRS] for deal in deals]
    won = [[r for r in deal if r.winner is not None] for deal in deals]

    def score(entrant: int) -> tuple[float, Interval]:
        return _mean(counted, lambda result: result.points[entrant])

    def gap(entrant: int) -> tuple[float, Interval]:
        rivals = contest.rules.opponents_of(entrant)
        return _mean(
            counted, lambda r: r.points[entrant] - sum(r.points[i] for i in rivals) / len(rivals)
        )

    shares = [_share(won, entrant) for entrant in SEATS]
    scores, gaps = list(map(score, SEATS)), list(map(gap, SEATS))
    return Standings(
        game_type=str(contest.rules.game_type),
        seed=contest.seed,
        entrants=list(contest.entrants),
        rounds=len(results),
        endings=dict(sorted(Counter(str(result.ending) for result in results).items())),
        win_share=[share for share, _ in shares],
        win_share_interval=[interval for _, interval in shares],
        mean_score=[mean for mean, _ in scores],
        mean_score_interval=[interval for _, interval in scores],
        score_gap=[mean for mean, _ in gaps],
        score_gap_interval=[interval for _, interval in gaps],
        timing=[_timing([s for r in results for s in r.seconds[entrant]]) for entrant in SEATS],
    )


def _estimate(deals: Deals, measure: Callable[[Result], float]) -> tuple[float, float | None]:
    """The mean of the rounds and, if there are deals enough, its standard error."""
    sums = [(sum(map(measure, deal)), len(deal)) for deal in deals]
    rounds = sum(count for _, count in sums)
    if not rounds:
        return 0, None
    mean = sum(total for total, _ in sums) / rounds
    if len(deals) < FEWEST_DEALS_FOR_AN_INTERVAL:
        return mean, None
    squares = sum((total - mean * count) ** 2 for total, count in sums)
    return mean, sqrt(squares * len(deals) / (len(deals) - 1)) / rounds


def _t_value(deals: int) -> float:
    """Student's t for 95%, by a series that is within 1% from five deals on."""
    return 1.96 + 2.372 / (deals - 1) + 2.823 / (deals - 1) ** 2 + 2.556 / (deals - 1) ** 3


def _mean(deals: Deals, measure: Callable[[Result], float]) -> tuple[float, Interval]:
    mean, error = _estimate(deals, measure)
    if error is None:
        return mean, None
    margin = _t_value(len(deals)) * error
    return mean, (mean - margin, mean + margin)


def _share(deals: Deals, entrant: int) -> tuple[float, Interval]:
    """Wilson's interval, which stays within 0 and 1 and is not empty for one who never won."""
    share, error = _estimate(deals, lambda result: result.winner == entrant)
    if error is None:
        return share, None
    rounds = share * (1 - share) / error**2 if error else sum(map(len, deals))
    pull = _t_value(len(deals)) ** 2 / rounds
    centre, margin = share + pull / 2, sqrt(pull * share * (1 - share) + pull**2 / 4)
    return share, (max(0, (centre - margin) / (1 + pull)), min(1, (centre + margin) / (1 + pull)))


def _timing(seconds: list[float]) -> Timing | None:
    if not seconds:
        return None
    seconds.sort()
    median, p99, most = (1000 * seconds[ceil(part * len(seconds)) - 1] for part in (0.5, 0.99, 1))
    return Timing(len(seconds), median, p99, most)
