"""Copying a whole database to a file and back, with each database's own tool."""

import os
import sqlite3
import subprocess
from contextlib import closing
from pathlib import Path

from django.core.management import CommandError
from django.db import connection
from psycopg.conninfo import make_conninfo

from games.management.database import is_embedded

SQLITE_MAGIC, PG_DUMP_MAGIC = b"SQLite format 3", b"PGDMP"
LIBPQ_OPTIONS = ("dbname", "user", "host", "port", "service", "passfile", "options")


def dump(file: Path) -> None:
    """One consistent moment, even while moves are being stored."""
    if is_embedded():
        _copy_sqlite(Path(connection.settings_dict["NAME"]), file, "mode=rw")
    else:
        _run_postgres_tool("pg_dump", "--format=custom", f"--file={file}")


def load(file: Path) -> None:
    """All of the file, or none of it."""
    magic, kind = (SQLITE_MAGIC, "SQLite") if is_embedded() else (PG_DUMP_MAGIC, "PostgreSQL")
    _check_kind(file, magic, kind)
    if is_embedded():
        connection.close()
        _copy_sqlite(file, Path(connection.settings_dict["NAME"]), _access_to(file))
    else:
        options = ["--single-transaction", "--no-owner", "--no-privileges"]
        _run_postgres_tool("pg_restore", *options, str(file.resolve()))


def copy_stopped_site(file: Path, target: Path) -> None:
    _check_kind(file, SQLITE_MAGIC, "SQLite")
    if _has_log(file):
        try:
            with closing(sqlite3.connect(file, timeout=1)) as database:
                database.executescript("PRAGMA locking_mode=EXCLUSIVE; BEGIN EXCLUSIVE")
        except sqlite3.Error as error:
            raise CommandError(
                f"Cannot have {file} alone ({error}). Stop the site, or later moves would be lost."
            ) from error
    _copy_sqlite(file, target, _access_to(file))
    with closing(sqlite3.connect(target)) as copy:
        if not copy.execute("SELECT 1 FROM sqlite_master WHERE name = 'games_entry'").fetchone():
            raise CommandError(f"{file} holds no Okey site.")


def _check_kind(file: Path, magic: bytes, kind: str) -> None:
    try:
        with file.open("rb") as stream:
            start = stream.read(len(magic))
    except OSError as error:
        raise CommandError(f"Cannot read {file}: {error.strerror}.") from error
    if start != magic:
        raise CommandError(f"{file} is not a backup of a {kind} database.")


def _has_log(file: Path) -> bool:
    """True while a site runs on the file, and after one was killed."""
    return Path(f"{file.resolve()}-wal").exists()


def _access_to(file: Path) -> str:
    """Opened as usual, a file with a WAL header needs to write in its folder."""
    return "mode=ro" if _has_log(file) else "immutable=1"


def _copy_sqlite(source: Path, target: Path, access: str) -> None:
    uri = f"{source.resolve().as_uri()}?{access}"
    try:
        with (
            closing(sqlite3.connect(uri, uri=True)) as old,
            closing(sqlite3.connect(target)) as new,
        ):
            if (verdict := old.execute("PRAGMA quick_check").fetchone()[0]) != "ok":
                raise CommandError(f"{source} is damaged: {verdict}")
            old.backup(new)
            new.execute("PRAGMA journal_mode=DELETE")  # one file, which any folder can hold
    except sqlite3.Error as error:
        raise CommandError(f"Cannot copy {source}: {error}.") from error


def _run_postgres_tool(program: str, *arguments: str) -> None:
    params = connection.get_connection_params()
    wanted = {key: params[key] for key in params if key in LIBPQ_OPTIONS or key.startswith("ssl")}
    command = [program, "--no-password", f"--dbname={make_conninfo(**wanted)}", *arguments]
    env = dict(os.environ)
    if password := params.get("password"):  # not an argument, which other users could read
        env["PGPASSWORD"] = password
    try:
        done = subprocess.run(command, env=env, capture_output=True, text=True, check=False)
    except FileNotFoundError:
        raise CommandError(f"{program} is not installed: it comes with PostgreSQL.") from None
    if done.returncode:
        raise CommandError(done.stderr.strip())
