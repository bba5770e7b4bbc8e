from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError

from games.management import dumps
from games.management.database import is_empty


class Command(BaseCommand):
    help = "Fills an empty database from a file that the backup command wrote."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, *args: Any, **options: Any) -> None:
        file: Path = options["file"]
        if not is_empty():
            raise CommandError(
                "The database is not empty, and restore never overwrites. "
                "Point OKEY_DATA_DIR or DATABASE_URL at a new one."
            )
        dumps.load(file)
        self.stdout.write(f"Restored {file}")
