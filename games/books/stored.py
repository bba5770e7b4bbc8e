"""Books of the rounds in the database. A round that has not ended is never loaded."""

from collections.abc import Sequence

from games.books.book import Book, Entries, book_of, indexed_steps
from games.okey.seats import Seat
from games.protocol.players import People
from games.storage.store import load_round
from games.table.events import ChairChanged
from games.table.log import Step, steps_of


def finished_round(table_id: int, deal: int) -> Book | None:
    found = _replayed(table_id, deal)
    return book_of(table_id, *found) if found else None


def finished_steps(table_id: int, deal: int) -> list[tuple[int, Step]] | None:
    """For the review, which points from a step of the log to its place in the book."""
    found = _replayed(table_id, deal)
    return indexed_steps(table_id, *found) if found else None


def seat_in_round(table_id: int, deal: int, people: Sequence[str]) -> Seat | None:
    """Where the first of these people to have played the round sat. Seats change hands."""
    stored = load_round(table_id, deal)
    if stored is None:
        return None
    table, entries, _ = stored
    seats = {chair.person: seat for seat, chair in enumerate(table.chairs)}
    changes = (e for entry in entries for e in entry.events if type(e) is ChairChanged)
    seats |= {change.person: change.seat for change in changes}
    return next((seats[person] for person in people if person in seats), None)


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
