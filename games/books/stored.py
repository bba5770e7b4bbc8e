"""Books of the rounds in the database. A round that has not ended is never loaded."""

from games.books.book import Book, Entries, book_of, indexed_steps
from games.protocol.players import People
from games.storage.store import load_round
from games.table.log import Step, steps_of


def finished_round(table_id: int, deal: int) -> Book | None:
    found = _replayed(table_id, deal)
    return book_of(table_id, *found) if found else None


def finished_steps(table_id: int, deal: int) -> list[tuple[int, Step]] | None:
    """For the review, which points from a step of the log to its place in the book."""
    found = _replayed(table_id, deal)
    return indexed_steps(table_id, *found) if found else None


def _replayed(table_id: int, deal: int) -> tuple[Entries, People] | None:
    stored = load_round(table_id, deal)
    if stored is None:
        return None
    table, entries, people = stored
    replayed = []
    for entry in entries:
        replayed.append(steps_of(table, entry))
        table = replayed[-1][-1][2]
    return replayed, people
