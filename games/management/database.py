"""The state of the database, for commands that run before or beside the server."""

from pathlib import Path
from urllib.parse import quote

import psycopg
from django.core.management import CommandError, call_command
from django.db import DatabaseError, connection
from django.db.migrations.executor import MigrationExecutor

# Python imports from its working folder, so that of a child process must be ours.
PACKAGES = Path(__file__).parents[2]
HOLD_ANY_TEXT = ("UTF8", "SQL_ASCII")


def is_embedded() -> bool:
    return connection.vendor == "sqlite"


def sqlite_url(file: Path | str) -> str:
    return f"sqlite:///{quote(str(file))}"


def is_empty() -> bool:
    try:
        if not is_embedded():
            _check_postgres()
        return not connection.introspection.table_names()
    except (DatabaseError, psycopg.Error) as error:
        raise CommandError(f"Cannot open the database: {error}") from error


def prepare_database() -> None:
    """Migrates SQLite. A shared database may be in use by older workers, so it is only checked."""
    if is_empty() or _is_behind():
        if not is_embedded():
            raise CommandError("The database is out of date. Run the migrate command first.")
        call_command("migrate", interactive=False, verbosity=0)
    connection.close()


def _check_postgres() -> None:
    """Past the pool, which reports every failure as a time-out."""
    with psycopg.connect(**{"connect_timeout": 10, **connection.get_connection_params()}) as direct:
        encoding = direct.info.parameter_status("server_encoding")
    if encoding not in HOLD_ANY_TEXT:
        raise CommandError(
            f"The database's encoding is {encoding}, which cannot hold every name and chat line. "
            "Create it with --encoding UTF8."
        )


def _is_behind() -> bool:
    executor = MigrationExecutor(connection)
    return bool(executor.migration_plan(executor.loader.graph.leaf_nodes()))
