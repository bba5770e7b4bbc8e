import tempfile
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError

from games.management import dumps
from games.management.database import is_empty


class Command(BaseCommand):
    help = "Copies the database to a new file. The site may be running."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, *args: Any, **options: Any) -> None:
        file: Path = options["file"]
        if file.exists():
            raise CommandError(f"{file} exists already.")
        if is_empty():
            raise CommandError("The database is empty. Check OKEY_DATA_DIR and DATABASE_URL.")
        try:
            with tempfile.TemporaryDirectory(dir=file.parent) as folder:
                unfinished = Path(folder, file.name)
                dumps.dump(unfinished)
                unfinished.chmod(0o600)  # it holds password hashes and racks
                unfinished.rename(file)
        except OSError as error:
            raise CommandError(f"Cannot write {file}: {error.strerror}.") from error
        self.stdout.write(f"Wrote {file}")
