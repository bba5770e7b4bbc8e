"""`manage.py arena`: four bots play each other, without sockets or storage."""

import os
import signal
import time
from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from math import ceil
from typing import Any

import msgspec
from django.core.management.base import BaseCommand, CommandError
from tqdm import tqdm

from games.bots import LEVELS, Level
from games.bots.arena import ROTATIONS, Contest, Result, play_deal
from games.bots.standings import Interval, Standings, standings_of
from games.okey.rules import GameType, Rules

MOST_ROUNDS = 1_000_000
MOST_JOBS = 256
YUZBIR_OPTIONS = {
    "katlamali": "101: an opening must beat the round's best",
    "strict": "101: taking a play back costs 101",
    "no_islek_penalty": "101: an işlek discard is free",
}


class Command(BaseCommand):
    help = "Plays four bots against each other, each deal in every rotation of the seats."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        add = parser.add_argument
        add(
            "entrants",
            nargs=4,
            metavar="LEVEL",
            type=str.lower,
            choices=LEVELS,
            help=", ".join(LEVELS),
        )
        add("--game-type", type=_game_type, choices=list(map(str, GameType)), default="standard")
        add("--rounds", type=_count(MOST_ROUNDS), default=400, help="rounded up to a multiple of 4")
        add("--seed", default="1", help="any text; the same seed gives the same results")
        add("--json", action="store_true", help="print one JSON object")
        add("--jobs", type=_count(MOST_JOBS), help="processes to play in; one a core by default")
        add("--timing", action="store_true", help="measure each decision, in CPU time")
        add("--partners", action="store_true", help="the first and third play the other two")
        for name, meaning in YUZBIR_OPTIONS.items():
            add(_flag(name), action="store_true", help=meaning)

    def handle(self, *args: Any, **options: Any) -> None:
        contest = Contest(
            _rules(options), tuple(map(Level, options["entrants"])), str(options["seed"])
        )
        play = partial(play_deal, contest, time.process_time if options["timing"] else None)
        count = ceil(options["rounds"] / ROTATIONS)
        deals: list[list[Result]] = []
        # `disable=None` leaves the bar out of logs and pipes.
        hidden = None if options["verbosity"] else True
        try:
            with tqdm(total=count * ROTATIONS, unit="round", leave=False, disable=hidden) as bar:
                for deal in _played(play, count, min(count, options["jobs"] or _cores())):
                    deals.append(deal)
                    bar.update(ROTATIONS)
        except KeyboardInterrupt:
            self._report(standings_of(contest, deals), as_json=options["json"])
            done = len(deals) * ROTATIONS
            raise CommandError(f"interrupted after {done} rounds", returncode=130) from None
        self._report(standings_of(contest, deals), as_json=options["json"])

    def _report(self, standings: Standings, *, as_json: bool) -> None:
        lines = [msgspec.json.encode(standings).decode()] if as_json else _in_words(standings)
        self.stdout.write("\n".join(lines))


def _flag(name: str) -> str:
    return f"--{name.replace('_', '-')}"


def _game_type(text: str) -> str:
    return {"101": "yuzbir", "classic": "standard"}.get(text.lower(), text.lower())


def _count(most: int) -> Callable[[str], int]:
    def number(text: str) -> int:
        if not 1 <= int(text) <= most:
            raise ArgumentTypeError(f"{text} is not from 1 to {most:,}")
        return int(text)

    return number


def _rules(options: dict[str, Any]) -> Rules:
    game_type = GameType(options["game_type"])
    for name in YUZBIR_OPTIONS:
        if options[name] and game_type is not GameType.YUZBIR:
            raise CommandError(f"{_flag(name)} needs --game-type yuzbir")
    return Rules(
        game_type,
        partners=options["partners"],
        katlamali=options["katlamali"],
        strict=options["strict"],
        islek_penalty=not options["no_islek_penalty"],
    )


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _played(play: Callable[[int], list[Result]], count: int, jobs: int) -> Iterator[list[Result]]:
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


def _in_words(standings: Standings) -> Iterator[str]:
    endings = ", ".join(f"{n:,} {name.replace('_', ' ')}" for name, n in standings.endings.items())
    better = "lower" if standings.game_type == GameType.YUZBIR else "higher"
    yield f"{standings.game_type}, seed {standings.seed}: {standings.rounds:,} rounds ({endings})"
    yield f"95% intervals in brackets; a {better} score is better\n"
    yield f"{'entrant':10}{'win share':26}{'mean score':28}gap to opponents"
    for at, level in enumerate(standings.entrants):
        share = _figure(standings.win_share[at], standings.win_share_interval[at], ".1%")
        score = _figure(standings.mean_score[at], standings.mean_score_interval[at], ".2f")
        gap = _figure(standings.score_gap[at], standings.score_gap_interval[at], "+.2f")
        yield f"{at + 1} {level:8}{share:26}{score:28}{gap}"
    if any(standings.timing):
        yield f"\n{'entrant':10}{'decisions':>10}{'median':>11}{'p99':>11}{'longest':>11}"
    for at, timing in enumerate(standings.timing):
        if timing:
            times = "".join(
                f"{ms:8.2f} ms" for ms in (timing.median_ms, timing.p99_ms, timing.max_ms)
            )
            yield f"{at + 1} {standings.entrants[at]:8}{timing.decisions:10,}{times}"


def _figure(value: float, interval: Interval, form: str) -> str:
    bounds = f" ({interval[0]:{form}} to {interval[1]:{form}})" if interval else ""
    return f"{value:{form}}{bounds}"
