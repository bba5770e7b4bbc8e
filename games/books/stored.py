"""Reads finished rounds from the database. A round without a result is never read."""

from accounts.people import people_by_id
from games.books.book import Book, Entries, book_of, indexed_steps
from games.models import Entry, RoundResult
from games.protocol.players import People
from games.table.log import Step, read_checkpoint, read_entry, steps_of


def finished_round(table_id: int, deal: int) -> Book | None:
    entries = _finished_entries(table_id, deal)
    return book_of(table_id, entries, _people_in(entries)) if entries else None


def finished_steps(table_id: int, deal: int) -> list[tuple[int, Step]] | None:
    """For the review, which points from a step of the log to its place in the book."""
    entries = _finished_entries(table_id, deal)
    return indexed_steps(table_id, entries, _people_in(entries)) if entries else None


def _finished_entries(table_id: int, deal: int) -> Entries:
    results = RoundResult.objects.select_related("table")
    result = results.filter(table__pk=table_id, deal=deal).first()
    if result is None:
        return []
    log = Entry.objects.filter(table_id=table_id)
    first = log.get(deal=deal)
    table = read_checkpoint(first.checkpoint, result.table.options)
    bodies = log.filter(seq__range=(first.seq, result.last_seq)).order_by("seq")
    entries = []
    for body in bodies.values_list("body", flat=True):
        entries.append(steps_of(table, read_entry(body)))
        table = entries[-1][-1][2]
    return entries


def _people_in(entries: Entries) -> People:
    chairs = (chair for steps in entries for _, _, table in steps for chair in table.chairs)
    return people_by_id(chair.person for chair in chairs if chair.person)
