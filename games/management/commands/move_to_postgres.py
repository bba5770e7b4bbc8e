import os
import subprocess
import sys
import tempfile
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError, call_command

from games.management import dumps, transfer
from games.management.database import PACKAGES, is_embedded, is_empty, sqlite_url


class Command(BaseCommand):
    help = (
        "Copies a stopped site from SQLite into the empty PostgreSQL database that DATABASE_URL "
        "names. The SQLite file is left as it is."
    )

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "file",
            nargs="?",
            type=Path,
            default=settings.DATA_DIR / "okey.sqlite3",
            help="a SQLite database or a backup of one (default: %(default)s)",
        )

    def handle(self, *args: Any, **options: Any) -> None:
        file: Path = options["file"]
        if is_embedded():
            raise CommandError("Set DATABASE_URL to the PostgreSQL database to move to.")
        if not is_empty() and transfer.holds_data():
            raise CommandError(
                "The PostgreSQL database is not empty, and nothing is ever overwritten. "
                "Point DATABASE_URL at a new one."
            )
        with tempfile.TemporaryDirectory(dir=settings.DATA_DIR) as folder:
            copy = Path(folder, "okey.sqlite3")
            dumps.copy_stopped_site(file, copy)
            _upgrade(copy)
            call_command("migrate", interactive=False, verbosity=0)
            counts = transfer.copy_rows(copy)
        for label, count in counts.items():
            self.stdout.write(f"{label}: {count}")
        self.stdout.write(f"Moved {file}. Every count is the same in both databases.")


def _upgrade(file: Path) -> None:
    """In another process, since migrations that change data write to the default database."""
    done = subprocess.run(
        [sys.executable, "-m", "django", "migrate", "--no-input"],
        cwd=PACKAGES,
        env=os.environ
        | {"DATABASE_URL": sqlite_url(file), "OKEY_DATA_DIR": str(settings.DATA_DIR)},
        capture_output=True,
        text=True,
        check=False,
    )
    if done.returncode:
        raise CommandError(f"Cannot upgrade the site: {done.stderr.strip().splitlines()[-1]}")
