"""Reads and writes tables' logs. Everything here blocks."""

from collections.abc import Iterable, Sequence

from django.db import connection
from msgspec import Struct
from msgspec.structs import replace

from accounts.identity import Person
from accounts.people import people_by_id
from games import models
from games.okey.refusal import RefusedError
from games.storage import metrics, summaries
from games.storage.duplicates import shown_results
from games.storage.transactions import writing
from games.table import log
from games.table.events import ChairChanged
from games.table.log import Entry, Step
from games.table.refusal import TableRefusal
from games.table.state import Table, new_table


class Write(Struct, frozen=True):
    table_id: int
    entry: Entry
    body: str
    steps: list[Step]
    checkpoint: str


def write_of(table_id: int, before: Table, entry: Entry, steps: list[Step]) -> Write:
    checkpoint = log.write_checkpoint(before) if entry.is_deal else ""
    return Write(table_id, entry, log.write_entry(entry), steps, checkpoint)


def append(writes: list[Write]) -> list[bool]:
    """Stores entries in one commit. False for one whose `seq` somebody else took first."""
    # A cancelled request leaves its write in the queue, so a table can have two here.
    firsts = {write.table_id: write for write in reversed(writes)}
    summarised = [write for write in firsts.values() if summaries.concern(write.entry)]
    with metrics.COMMIT.time(), writing(atomic=bool(summarised)):
        stored = _insert(list(firsts.values()))
        for write in summarised:
            if write.table_id in stored:
                summaries.update(write.table_id, write.steps)
    metrics.MOVES.inc(len(stored))
    metrics.CONFLICTS.inc(len(writes) - len(stored))
    return [write.table_id in stored and write is firsts[write.table_id] for write in writes]


def _insert(writes: list[Write]) -> set[int]:
    """Takes one entry per table. The ORM cannot say which rows a conflict left out."""
    values: list[int | str | None] = []
    # In one order on every worker, so that two batches cannot deadlock.
    for write in sorted(writes, key=lambda write: write.table_id):
        deal = write.steps[-1][2].deal_number if write.checkpoint else None
        values += (write.table_id, write.entry.seq, write.body, deal, write.checkpoint)
    rows = ",".join([f"({log.FORMAT},%s,%s,%s,%s,%s)"] * len(writes))
    with connection.cursor() as cursor:
        cursor.execute(
            'INSERT INTO games_entry (format, table_id, seq, body, deal, "checkpoint") '
            f"VALUES {rows} ON CONFLICT DO NOTHING RETURNING table_id",
            values,
        )
        return {table_id for (table_id,) in cursor.fetchall()}


def load(table_id: int) -> tuple[Table, dict[str, Person]]:
    """The table as it stands, from its last deal on."""
    row = models.Table.objects.filter(id=table_id).first()
    if row is None:
        raise RefusedError(TableRefusal.GAME_NOT_FOUND)
    deals = models.Entry.objects.filter(table_id=table_id, deal__isnull=False)
    checkpoint = deals.order_by("-deal").values_list("checkpoint", flat=True).first()
    table = log.read_checkpoint(checkpoint, row.options) if checkpoint else new_table(row.options)
    for entry in _entries(table_id, table.seq):
        table = log.after(table, entry)
    table = replace(table, rated=table.rated or row.rated)  # the logs of 1.0.0 do not say
    return table, people_by_id(_seated(table))


def load_round(table_id: int, deal: int) -> tuple[Table, list[Entry], dict[str, Person]] | None:
    """The table before a deal, and that round's entries. None unless it may be shown."""
    row = models.Table.objects.filter(id=table_id).first()
    result = shown_results(row).filter(deal=deal).first() if row else None
    if result is None:
        return None
    checkpoint = models.Entry.objects.get(table_id=table_id, deal=deal).checkpoint
    table = replace(log.read_checkpoint(checkpoint, result.table.options), rated=result.table.rated)
    entries = _entries(table_id, table.seq, result.last_seq)
    return table, entries, people_by_id(_seated(table) | newcomers(entries))


def news_since(table_id: int, seq: int) -> tuple[list[Entry], dict[str, Person]]:
    entries = _entries(table_id, seq)
    arrived = newcomers(entries)
    return entries, people_by_id(arrived) if arrived else {}


def heads(table_ids: Sequence[int]) -> dict[int, int]:
    """The last `seq` of each table: one index probe each, however long its log."""
    metrics.LOG_CHECKS.inc(len(table_ids))
    ids = ",".join(str(int(table_id)) for table_id in table_ids)
    with connection.cursor() as cursor:
        cursor.execute(
            "SELECT id, (SELECT COALESCE(MAX(seq), 0) FROM games_entry WHERE table_id = t.id) "
            f"FROM games_table t WHERE id IN ({ids})"
        )
        return dict(cursor.fetchall())


def last_entry_id() -> int:
    return models.Entry.objects.order_by("-id").values_list("id", flat=True).first() or 0


def heads_after(entry_id: int) -> tuple[dict[int, int], int]:
    """The last `seq` of each table with a newer entry than this one, and the newest entry's id."""
    with connection.cursor() as cursor:
        cursor.execute(
            # Or SQLite would walk the whole index of tables, for its order.
            "WITH new AS MATERIALIZED (SELECT id, table_id, seq FROM games_entry WHERE id > %s) "
            "SELECT table_id, MAX(seq), MAX(id) FROM new GROUP BY table_id",
            [entry_id],
        )
        rows = cursor.fetchall()
    return {table: seq for table, seq, _ in rows}, max((row[2] for row in rows), default=entry_id)


def newcomers(entries: Iterable[Entry]) -> set[str]:
    changes = (e for entry in entries for e in entry.events if type(e) is ChairChanged)
    return {change.person for change in changes if change.person}


def _seated(table: Table) -> set[str]:
    return {chair.person for chair in table.chairs if chair.person}


def _entries(table_id: int, after: int, last: int | None = None) -> list[Entry]:
    rows = models.Entry.objects.filter(table_id=table_id, seq__gt=after)
    if last is not None:
        rows = rows.filter(seq__lte=last)
    stored = rows.order_by("seq").values_list("format", "body")
    return [log.read_entry(body, version) for version, body in stored]
