"""A list of people, as it is typed or pasted from a messenger, a document or a spreadsheet."""

import csv
import re
import unicodedata
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from accounts.names import name_key, tidy

MAX_PASTED_LENGTH = 20_000

_NUMBERING = re.compile(r"(?:[-–•*·]\s*|(\d{1,3})(?:\s*[-–.):]+\s*|\s+))(?=\D)")
_NO_NAME = re.compile(r"[\W\d_]*")  # a row's number, a phone number, a ruled line
_WORDS = "ad|adi|isim|isimler|name|names|first name|oyuncu|oyuncular|player|players|üye|üyeler"
_HEADING = re.compile(rf"{_WORDS}|ad[i]? soyad[i]?|isim soyisim|full name|katilimci(?:lar)?")
_SURNAME = re.compile(r"soyad[i]?|soyisim|surname|last name")


def read_names(text: str) -> list[str]:
    """One name a line, or all on one line with commas. Numbering and headings are left out."""
    if len(text) > MAX_PASTED_LENGTH:
        raise ValidationError(_("This list is too long."), code="too_long")
    visible = "".join(c for c in text if c.isspace() or unicodedata.category(c) not in ("Cc", "Cf"))
    if visible.count('"') % 2:
        raise ValidationError(_("A quotation mark in the list is not closed."), code="quote")
    separator = max("\t;|,", key=lambda mark: sum(mark in line for line in visible.splitlines()))
    table = csv.reader([f"{line}\n" for line in visible.splitlines()], delimiter=separator)
    rows = _under_heading([row for cells in table if any(row := [tidy(cell) for cell in cells])])
    rows = [[_cell(part) for cell in row for part in re.split("[,;|]", cell)] for row in rows]
    rows = [cells for row in rows if (cells := [c for c in row if not _NO_NAME.fullmatch(c)])]
    if len(rows) > 1 and (crowded := next((row for row in rows if len(row) > 1), None)):
        advice = _("“%(line)s” may be one name or several. Put each name on a line of its own.")
        raise ValidationError(advice, params={"line": ", ".join(crowded)[:80]}, code="ambiguous")
    names = _unnumbered([cell for row in rows for cell in row if not cell.endswith(":")])
    _refuse_repeats(names)
    return names


class PastedNamesField(forms.CharField):
    """Cleans to a list of at most `most` names, each at most `longest` characters."""

    widget = forms.Textarea({"rows": 8, "autocapitalize": "words", "spellcheck": "false"})

    def __init__(self, *, most: int, longest: int, **options: Any) -> None:
        super().__init__(strip=False, **options)  # a first cell may be empty
        self.most, self.longest = most, longest

    def clean(self, value: Any) -> list[str]:
        names = read_names(super().clean(value))
        if self.required and not names:
            raise ValidationError(self.error_messages["required"], code="required")
        if len(names) > self.most:
            counts = {"count": len(names), "most": self.most}
            raise ValidationError(_("That is %(count)d names. The most is %(most)d.") % counts)
        if long := next((name for name in names if len(name) > self.longest), None):
            words = _("“%(name)s” is longer than %(most)d characters. Shorten it.")
            raise ValidationError(words, params={"name": long[:80], "most": self.longest})
        return names


def _cell(text: str) -> str:
    """Without the quotes, or a messenger's marks for bold and italics, around it."""
    return tidy(re.sub(r'^["“*_]{1,2}(\w.*[\w.])["”*_]{1,2}$', r"\1", tidy(text)))


def _under_heading(rows: list[list[str]]) -> list[list[str]]:
    """A heading says which columns hold the name, and what stands above it is a title."""
    for at, row in enumerate(rows):
        keys = [name_key(cell) for cell in row]
        columns = [n for n, key in enumerate(keys) if _HEADING.fullmatch(key)][:1]
        if columns:
            columns += [n for n, key in enumerate(keys) if _SURNAME.fullmatch(key)]
            below = [other for other in rows[at + 1 :] if other != row]
            if len(row) == 1:
                return below
            return [[tidy(" ".join(r[n] for n in columns if n < len(r)))] for r in below]
    return rows


def _unnumbered(lines: list[str]) -> list[str]:
    marks = [_NUMBERING.match(line) for line in lines]
    # What stands above number 1 is a title.
    first = next((at for at, mark in enumerate(marks) if mark), 0)
    start = first if marks and (mark := marks[first]) and mark[1] == "1" else 0
    return [line[m.end() if m else 0 :] for line, m in zip(lines, marks, strict=True)][start:]


def _refuse_repeats(names: list[str]) -> None:
    seen = set()
    for name in names:
        if name_key(name) in seen:
            advice = _("“%(name)s” is there twice. If they are two people, add a surname.")
            raise ValidationError(advice, params={"name": name[:80]}, code="twice")
        seen.add(name_key(name))
