"""Copying every row of every installed app from a SQLite file into PostgreSQL."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import psycopg
from django.apps import apps
from django.core.management import CommandError
from django.core.management.color import no_style
from django.db import DatabaseError, connection, connections, transaction
from django.db.migrations.recorder import MigrationRecorder
from django.db.models import Model

SOURCE = "source"
FILLED_BY_MIGRATE = ("auth", "contenttypes")


def holds_data() -> bool:
    """A database that has only been migrated holds none."""
    tables = set(connection.introspection.table_names())
    tables.discard(MigrationRecorder.Migration._meta.db_table)
    ours = {model._meta.db_table: model for model in _models()}
    return any(
        name not in ours
        or (ours[name]._meta.app_label not in FILLED_BY_MIGRATE and _rows(ours[name]).exists())
        for name in tables
    )


def copy_rows(file: Path) -> dict[str, int]:
    """All of them or none. Both sides must be migrated. Gives the count of each model."""
    models, style = _models(), no_style()
    tables = [model._meta.db_table for model in models]
    try:
        # Foreign keys are checked at the commit, so the order does not matter.
        with _attached(file), transaction.atomic(), connection.cursor() as cursor:
            for statement in connection.ops.sql_flush(style, tables):
                cursor.execute(statement)
            counts = {model._meta.label: _copy(model, cursor.cursor) for model in models}
            for statement in connection.ops.sequence_reset_sql(style, models):
                cursor.execute(statement)
    except (DatabaseError, psycopg.Error) as error:
        raise CommandError(f"Nothing was copied: {error}") from error
    return counts


def _models() -> list[type[Model]]:
    everything = apps.get_models(include_auto_created=True)
    return [model for model in everything if model._meta.managed and not model._meta.proxy]


def _rows(model: type[Model], database: str = "default") -> Any:
    return model._base_manager.using(database).order_by()


@contextmanager
def _attached(file: Path) -> Iterator[None]:
    sqlite = {"ENGINE": "django.db.backends.sqlite3", "NAME": str(file), "OPTIONS": {}}
    connections.settings[SOURCE] = connection.settings_dict | sqlite
    try:
        yield
    finally:
        connections[SOURCE].close()
        del connections.settings[SOURCE]


def _copy(model: type[Model], cursor: psycopg.Cursor[Any]) -> int:
    """Past `save`, which would send signals and put today's date on the rows."""
    quote, table = connection.ops.quote_name, model._meta.db_table
    fields = [field for field in model._meta.local_concrete_fields if not field.generated]
    columns = ", ".join(quote(str(field.column)) for field in fields)
    source, target = _rows(model, SOURCE), connections["default"]
    with cursor.copy(f"COPY {quote(table)} ({columns}) FROM STDIN") as copy:
        for row in source.values_list(*(field.attname for field in fields)).iterator():
            pairs = zip(fields, row, strict=True)
            copy.write_row([f.get_db_prep_save(_storable(value), target) for f, value in pairs])
    expected, copied = source.count(), _rows(model).count()
    if copied != expected:
        raise CommandError(f"Nothing was copied: {table} would have {copied} of {expected} rows.")
    return int(copied)


def _storable(value: Any) -> Any:
    """SQLite keeps a NUL in text, and PostgreSQL refuses it."""
    match value:
        case str():
            return value.replace("\0", "\N{REPLACEMENT CHARACTER}")
        case list():
            return [_storable(item) for item in value]
        case dict():
            return {_storable(key): _storable(item) for key, item in value.items()}
    return value
