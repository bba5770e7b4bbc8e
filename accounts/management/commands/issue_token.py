from argparse import ArgumentParser
from typing import Any

from django.contrib.auth.hashers import make_password
from django.core.exceptions import ValidationError
from django.core.management.base import BaseCommand, CommandError
from django.db import transaction

from accounts import names
from accounts.models import Player
from accounts.tokens import issue_api_tokens


class Command(BaseCommand):
    help = "Prints a new API token for each player, one a line, in the order given."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("names", nargs="+", metavar="NAME")
        parser.add_argument(
            "--create", action="store_true", help="make missing players, without a password"
        )

    def handle(self, *args: Any, **options: Any) -> None:
        wanted = [names.tidy(name) for name in options["names"]]
        keys = [names.name_key(name) for name in wanted]
        with transaction.atomic():
            players = Player.objects.in_bulk(keys, field_name="username_key")
            if banned := [player for player in players.values() if not player.is_active]:
                raise CommandError(f"{banned[0]} is banned or deleted.")
            missing: dict[str, str] = {}
            for key, name in zip(keys, wanted, strict=True):
                if key not in players:
                    missing.setdefault(key, name)
            if missing and not options["create"]:
                name = next(iter(missing.values()))
                raise CommandError(f"There is no player called {name!r}. --create makes one.")
            players |= {player.username_key: player for player in _create(missing)}
            secrets = issue_api_tokens([players[key] for key in keys], label="issue_token")
        self.stdout.write("\n".join(secrets))


def _create(name_by_key: dict[str, str]) -> list[Player]:
    shown = Player.objects.in_bulk(list(name_by_key), field_name="display_key")
    no_password = make_password(None)
    players = []
    for key, name in name_by_key.items():
        try:
            names.validate_username(name)
        except ValidationError as error:
            raise CommandError(f"{name!r} cannot be a name. {error.messages[0]}") from error
        if key in shown:
            raise CommandError(f"{name!r} is the display name of {shown[key]}.")
        player = Player(username=name, password=no_password)
        player.derive_names()
        players.append(player)
    return Player.objects.bulk_create(players)
