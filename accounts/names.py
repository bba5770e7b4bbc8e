"""Which names are allowed, and when two of them are the same."""

import re
import unicodedata
from functools import cache

from django.conf import settings
from django.core.exceptions import ValidationError
from django.utils import translation
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

MIN_NAME_LENGTH = 2
MAX_NAME_LENGTH = 24
MAX_MARKED_LENGTH = 40  # with the mark of a guest or a bot

# The letters of Turkish and of Europe's other Latin alphabets. Another script would bring
# look-alikes, such as the Cyrillic a.
_WORD = "[0-9A-Za-zÀ-ÖØ-öø-žȘ-țƏə]+"
_NAME = re.compile(rf"{_WORD}(?:(?:\. |[ ._'-]){_WORD})*\.?")
_MARK = re.compile(r"^\(\w+(?: \d+)?\) | \(\w+(?: \d+)?\)$")
BOT_MARK = " (bot)"
# Pages decode these atoms and names alike into strings.
_ATOMS = ("null", "undefined", "true", "false")


def tidy(name: str) -> str:
    """The form in which a name is stored and shown."""
    name = " ".join(unicodedata.normalize("NFKC", name).split())
    # Phones curl the apostrophe, and lowering İ outside Turkish leaves its dot behind.
    name = name.replace("\N{RIGHT SINGLE QUOTATION MARK}", "'")
    return name.replace("i\N{COMBINING DOT ABOVE}", "i")


def name_key(name: str) -> str:
    """Equal for names that differ only by case or encoding.

    Turkish pairs I with ı and İ with i, and English pairs I with i, so all four are one letter.
    """
    # A key is also what a search sends to the database, and PostgreSQL refuses NUL.
    folded = tidy(name).casefold().replace("ı", "i").replace("\0", "\N{REPLACEMENT CHARACTER}")
    return unicodedata.normalize("NFC", folded.replace("i\N{COMBINING DOT ABOVE}", "i"))


def unmarked(name: str) -> str:
    """A display name without the "(guest)" or "(bot)" that the site has added."""
    return _MARK.sub("", name, count=1)


def validate_username(name: str) -> None:
    if not MIN_NAME_LENGTH <= len(name) <= MAX_NAME_LENGTH:
        raise ValidationError(
            _("A name has %(min)d to %(max)d characters."),
            params={"min": MIN_NAME_LENGTH, "max": MAX_NAME_LENGTH},
            code="length",
        )
    if not _NAME.fullmatch(name):
        advice = _("Use Latin or Turkish letters and digits, with a space or . _ - ' between them.")
        raise ValidationError(advice, code="invalid")


def validate_display_name(name: str) -> None:
    validate_username(unmarked(name))


@cache
def _reserved() -> re.Pattern[str]:
    """The site's own words for them, in each of its languages."""
    words = {"bot", "robot"}
    for language, _name in settings.LANGUAGES:
        with translation.override(language):
            words |= {_("Guest"), pgettext("reserved as a name", "deleted")}
    choices = "|".join(re.escape(name_key(word)) for word in words)
    return re.compile("|".join([rf"(?:{choices})(?:\d*|[ ._-].*)", *_ATOMS]))


def refuse_reserved(name: str) -> None:
    """Nobody may pose as a guest, a bot or a deleted player."""
    if _reserved().fullmatch(name_key(name)):
        raise ValidationError(_("This name is reserved."), code="reserved")
