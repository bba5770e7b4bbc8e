"""A contest of four bots. Each deal is played in every rotation of the seats, to cancel luck."""

from collections.abc import Callable, Sequence
from functools import partial
from random import Random

from msgspec import Struct

from games.bots.levels import Level, choose
from games.bots.selfplay import play_out
from games.okey.deal import shuffled_deal
from games.okey.match import starting_totals
from games.okey.moves import Move
from games.okey.rules import Rules
from games.okey.score import Ending, Points, points_by_seat
from games.okey.seats import SEATS
from games.okey.state import new_round
from games.okey.view import SeatView

ROTATIONS = len(SEATS)


class Contest(Struct, frozen=True):
    rules: Rules
    entrants: tuple[Level, ...]  # in the order of play, so the first and third may be partners
    seed: str


class Result(Struct, frozen=True):
    """One round, by entrant and not by seat."""

    ending: Ending
    winner: int | None
    points: Points
    seconds: tuple[Sequence[float], ...]  # of each decision, if there was a clock


def play_deal(contest: Contest, clock: Callable[[], float] | None, number: int) -> list[Result]:
    """The rounds of one deal. They depend on the seed and the number alone."""
    rules = contest.rules
    deal = shuffled_deal(rules.rack_size, 0, Random(f"{contest.seed}/{number}"))
    results = []
    for rotation in range(ROTATIONS):
        seconds: tuple[list[float], ...] = ([], [], [], [])
        seated = [(seat - rotation) % ROTATIONS for seat in SEATS]
        players = [partial(_decide, contest.entrants[who], clock, seconds[who]) for who in seated]
        chance = Random(f"{contest.seed}/{number}/{rotation}")
        outcome = play_out(new_round(rules, deal, starting_totals(rules)), players, chance).outcome
        assert outcome is not None
        by_seat = points_by_seat(outcome.lines)
        points = tuple(by_seat[seated.index(entrant)] for entrant in SEATS)
        winner = None if outcome.winner is None else seated[outcome.winner]
        results.append(Result(outcome.ending, winner, points, seconds))
    return results


def _decide(
    level: Level,
    clock: Callable[[], float] | None,
    log: list[float],
    view: SeatView,
    chance: Random,
) -> Move:
    if clock is None:
        return choose(view, level, chance)
    start = clock()
    move = choose(view, level, chance)
    log.append(clock() - start)
    return move
