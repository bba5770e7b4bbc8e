"""`manage.py arena`: four bots play each other, without sockets or storage."""

import time
from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Callable
from math import ceil
from typing import Any

import msgspec
from django.core.management.base import BaseCommand, CommandError
from tqdm import tqdm

from games.bots import LEVELS
from games.bots.arena import ROTATIONS, Contest, Result, play_deals
from games.bots.authors import BotError
from games.bots.report import in_words
from games.bots.selfplay import StalledError
from games.bots.standings import Standings, standings_of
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
            help=f"{', '.join(LEVELS)}, or a function of your own, as in mybot:choose",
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
        names = (name if ":" in name else name.lower() for name in options["entrants"])
        contest = Contest(_rules(options), tuple(names), str(options["seed"]))
        clock = time.process_time if options["timing"] else None
        count = ceil(options["rounds"] / ROTATIONS)
        deals: list[list[Result]] = []
        # `disable=None` leaves the bar out of logs and pipes.
        hidden = None if options["verbosity"] else True
        try:
            with tqdm(total=count * ROTATIONS, unit="round", leave=False, disable=hidden) as bar:
                for deal in play_deals(contest, clock, count, options["jobs"]):
                    deals.append(deal)
                    bar.update(ROTATIONS)
        except (BotError, StalledError) as problem:
            raise CommandError(problem) from None
        except KeyboardInterrupt:
            self._report(standings_of(contest, deals), as_json=options["json"])
            done = len(deals) * ROTATIONS
            raise CommandError(f"interrupted after {done} rounds", returncode=130) from None
        self._report(standings_of(contest, deals), as_json=options["json"])

    def _report(self, standings: Standings, *, as_json: bool) -> None:
        lines = [msgspec.json.encode(standings).decode()] if as_json else in_words(standings)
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
