"""A contest of four bots. Each deal is played in every rotation of the seats, to cancel luck."""

import os
import signal
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from random import Random

from msgspec import Struct

from games.bots.authors import player_named
from games.bots.selfplay import Player, play_out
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
    entrants: tuple[str, ...]  # in the order of play, so the first and third may be partners
    seed: str


class Result(Struct, frozen=True):
    """One round, by entrant and not by seat."""

    ending: Ending
    winner: int | None
    points: Points
    seconds: tuple[Sequence[float], ...]  # of each decision, if there was a clock


def play_deals(
    contest: Contest, clock: Callable[[], float] | None, count: int, jobs: int | None
) -> Iterator[list[Result]]:
    """The first `count` deals in order, played in `jobs` processes or on every core."""
    for name in contest.entrants:
        player_named(name)  # a wrong name fails before any process starts
    play, jobs = partial(play_deal, contest, clock), min(count, jobs or _cores())
    if jobs == 1:
        yield from map(play, range(count))
        return
    # Ctrl-C is the parent's to handle.
    pool = ProcessPoolExecutor(
        jobs, initializer=signal.signal, initargs=(signal.SIGINT, signal.SIG_IGN)
    )
    try:
        yield from pool.map(play, range(count))
    finally:
        pool.shutdown(cancel_futures=True)


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def play_deal(contest: Contest, clock: Callable[[], float] | None, number: int) -> list[Result]:
    """The rounds of one deal. They depend on the seed and the number alone."""
    rules, entrants = contest.rules, list(map(player_named, contest.entrants))
    deal = shuffled_deal(rules.rack_size, 0, Random(f"{contest.seed}/{number}"))
    results = []
    for rotation in range(ROTATIONS):
        seconds: tuple[list[float], ...] = ([], [], [], [])
        seated = [(seat - rotation) % ROTATIONS for seat in SEATS]
        players = [partial(_decide, entrants[who], clock, seconds[who]) for who in seated]
        chance = Random(f"{contest.seed}/{number}/{rotation}")
        outcome = play_out(new_round(rules, deal, starting_totals(rules)), players, chance).outcome
        assert outcome is not None
        by_seat = points_by_seat(outcome.lines)
        points = tuple(by_seat[seated.index(entrant)] for entrant in SEATS)
        winner = None if outcome.winner is None else seated[outcome.winner]
        results.append(Result(outcome.ending, winner, points, seconds))
    return results


def _decide(
    player: Player,
    clock: Callable[[], float] | None,
    log: list[float],
    view: SeatView,
    chance: Random,
) -> Move:
    if clock is None:
        return player(view, chance)
    start = clock()
    move = player(view, chance)
    log.append(clock() - start)
    return move
