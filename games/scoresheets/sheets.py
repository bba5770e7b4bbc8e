"""Opening a sheet, writing on it and reading its totals."""

from collections.abc import Sequence
from typing import Annotated

import msgspec
from django.db.models import F
from django.dispatch import Signal
from django.utils import timezone
from django.utils.translation import gettext as _
from msgspec import Meta, Struct

from accounts.models import Player
from games.okey.rules import Rules
from games.scoresheets.facts import Facts, fits
from games.scoresheets.models import MAX_TITLE_LENGTH, Sheet
from games.scoresheets.tally import Tally, tally
from games.storage.transactions import writing

MAX_ENTRIES = 500  # rounds and corrections together

# Sent inside the transaction that wrote on a sheet, with `sheet`.
sheet_changed = Signal()


class Change(Struct, frozen=True, forbid_unknown_fields=True):
    """It names the revision that it makes, so sending it twice writes it once."""

    row: Annotated[int, Meta(ge=1, le=2 * MAX_ENTRIES)]
    revision: Annotated[int, Meta(ge=1, le=MAX_ENTRIES)]
    facts: Facts | None


class NotWrittenError(Exception):
    """Its text is for the keeper."""


class ConflictError(NotWrittenError):
    """Another phone has written something else in that row."""


def open_sheet(
    names: Sequence[str],
    rules: Rules,
    rounds: int,
    *,
    title: str = "",
    owner: Player | None = None,
    is_managed: bool = False,
) -> Sheet:
    """`names` are by seat. A managed sheet is never pruned: whoever opened it deletes it."""
    if len(names) != 4:
        raise ValueError("A sheet has four names.")
    return Sheet.objects.create(
        names=list(names),
        stored_rules=msgspec.to_builtins(rules),
        rounds=rounds,
        title=title[:MAX_TITLE_LENGTH],
        owner=owner,
        is_managed=is_managed,
    )


def rows_of(sheet: Sheet) -> list[Change]:
    """The last revision of each row, in order."""
    entries = sorted(sheet.entries.all(), key=lambda entry: (entry.row, entry.revision))
    last = {entry.row: entry for entry in entries}.values()
    return [Change(e.row, e.revision, _facts(e.facts)) for e in last]


def tally_of(sheet: Sheet) -> Tally:
    """For many sheets, `prefetch_related("entries")` saves a query each."""
    return tally(sheet.rules, sheet.rounds, (row.facts for row in rows_of(sheet) if row.facts))


def write(sheet: Sheet, change: Change) -> None:
    if change.facts and not fits(change.facts, sheet.rules):
        raise NotWrittenError(_("This round does not fit the rules of the sheet."))
    with writing():
        sheet = Sheet.objects.select_for_update().get(pk=sheet.pk)
        revisions = list(sheet.entries.filter(row=change.row).order_by("revision"))
        if any(_facts(entry.facts) == change.facts for entry in revisions[change.revision - 1 :]):
            return
        if sheet.is_locked:
            raise NotWrittenError(_("This sheet is closed. Ask the organiser to correct it."))
        if change.revision != len(revisions) + 1:
            raise ConflictError(_("Someone else has written this round differently."))
        if sheet.entries.count() >= MAX_ENTRIES:
            raise NotWrittenError(_("This sheet is full. Start a new one."))
        facts = msgspec.to_builtins(change.facts)
        sheet.entries.create(row=change.row, revision=change.revision, facts=facts)
        update(sheet)
        sheet_changed.send(Sheet, sheet=sheet)


def update(sheet: Sheet, **fields: object) -> None:
    """Changes fields, such as `is_locked`, so that open pages notice."""
    changed = {"version": F("version") + 1, "changed_at": timezone.now()}
    Sheet.objects.filter(pk=sheet.pk).update(**fields, **changed)


def _facts(stored: object) -> Facts | None:
    return None if stored is None else msgspec.convert(stored, Facts)
