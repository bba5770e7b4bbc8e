"""`manage.py bot`: a function of yours plays a match on a site."""

import os
from argparse import ArgumentParser, ArgumentTypeError
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from games.bots.authors import BotError, player_named
from games.protocol.terms import Atom, Term
from games.remotebots.address import read_address
from games.remotebots.connection import SiteRefused
from games.remotebots.match import RemoteMatch

TOKEN_VARIABLE = "BOT_TOKEN"
NAME_LENGTH = 40
GAME_TYPES = {"101": "yuzbir", "classic": "standard"}


class Command(BaseCommand):
    help = "Plays one match on a site. It reconnects, and resumes its match when started again."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        add = parser.add_argument
        add("function", help="as in mybot:choose, or a level")
        add("address", help="a table's link to join it, or the site's address to make a table")
        add("--token", help=f"from the bot's profile page; ${TOKEN_VARIABLE} by default")
        add("--game-type", type=str.lower, help="of a new table: standard, yuzbir and so on")
        add("--rounds", type=int, help="of a new table")
        add("--bots", type=int, help="of the site's own, at a new table; 3 by default")
        add(
            "--option",
            type=_option,
            action="append",
            default=[],
            metavar="NAME=VALUE",
            help="any other option of a new table, as in bot_level=strong",
        )

    def handle(self, *args: Any, **options: Any) -> None:
        token = (options["token"] or os.environ.get(TOKEN_VARIABLE, "")).strip()
        if not token:
            raise CommandError(f"give the bot's token with --token or in {TOKEN_VARIABLE}")
        try:
            address = read_address(options["address"])
        except ValueError as problem:
            raise CommandError(problem) from None
        chosen = _chosen_options(options)
        if chosen and address.table:
            raise CommandError("a table's link takes no options: give the site's address instead")
        usual = {"table_name": options["function"][-NAME_LENGTH:], "private": True, "bots": 3}
        try:
            player = player_named(options["function"])
            RemoteMatch(player, address, [*(usual | chosen).items()], self._say).play(token)
        except (BotError, SiteRefused) as problem:
            raise CommandError(problem) from None
        except KeyboardInterrupt:
            raise CommandError("stopped; the same command resumes", returncode=130) from None

    def _say(self, line: str) -> None:
        self.stdout.write(line)
        self.stdout.flush()


def _chosen_options(options: dict[str, Any]) -> dict[str, Term]:
    chosen = {name: options[name] for name in ("rounds", "bots") if options[name] is not None}
    if game_type := options["game_type"]:
        chosen |= [_option(f"game_type={GAME_TYPES.get(game_type, game_type)}")]
    return chosen | dict(options["option"])


def _option(text: str) -> tuple[str, Term]:
    name, _, value = (part.strip() for part in text.partition("="))
    name = name.lower()
    if not (name.isascii() and name and value):
        raise ArgumentTypeError(f"{text} is not NAME=VALUE")
    if name == "house_rules":
        return name, [rule.strip() for rule in value.split(",")]
    if name == "table_name" or not value.isascii():
        return name, value
    return name, int(value) if value.isdigit() else Atom(value.lower())
