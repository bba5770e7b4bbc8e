"""A table's log as staff may read it. Staff may be players too, so a running round stays shut."""

from datetime import UTC, datetime
from typing import Any, NamedTuple

from django.core.paginator import Page, Paginator
from msgspec import json

from games.models import Table
from games.storage.duplicates import shown_results
from games.table.log import Entry, read_entry

ENTRIES_PER_PAGE = 100


class ShownEntry(NamedTuple):
    seq: int
    at: datetime
    events: list[tuple[str, str]]  # name, and details if they may be seen
    replay: int | None  # the deal's number, on the first entry of a finished round


def log_page(table: Table, number: str | None) -> tuple[Page[Any], list[ShownEntry]]:
    ended = shown_results(table).order_by("-deal").values_list("last_seq", flat=True).first() or 0
    rows = table.entries.order_by("seq").values_list("body", "format", "deal")
    page = Paginator(rows, ENTRIES_PER_PAGE).get_page(number)
    return page, [_shown(read_entry(body, version), deal, ended) for body, version, deal in page]


def _shown(entry: Entry, deal: int | None, open_until: int) -> ShownEntry:
    at = datetime.fromtimestamp(entry.at / 1000, UTC)
    if entry.seq > open_until:
        # Even an event's name can tell: a house rule may fire on what is in a rack.
        return ShownEntry(entry.seq, at, [], None)
    events = [json.decode(json.encode(event)) for event in entry.events]
    described = [(event.pop("type"), json.encode(event).decode()) for event in events]
    return ShownEntry(entry.seq, at, described, deal)
