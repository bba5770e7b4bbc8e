"""The state of the database, for commands that run before or beside the server."""

from django.core.management import CommandError, call_command
from django.db import DatabaseError, connection
from django.db.migrations.executor import MigrationExecutor


def is_embedded() -> bool:
    return connection.vendor == "sqlite"


def is_empty() -> bool:
    try:
        return not connection.introspection.table_names()
    except DatabaseError as error:
        raise CommandError(f"Cannot open the database: {error}") from error


def prepare_database() -> None:
    """Migrates SQLite. A shared database may be in use by older workers, so it is only checked."""
    if is_empty() or _is_behind():
        if not is_embedded():
            raise CommandError("The database is out of date. Run the migrate command first.")
        call_command("migrate", interactive=False, verbosity=0)
    connection.close()


def _is_behind() -> bool:
    executor = MigrationExecutor(connection)
    return bool(executor.migration_plan(executor.loader.graph.leaf_nodes()))
