"""The site speaks English and every language that has a compiled catalogue."""

from gettext import GNUTranslations
from pathlib import Path

from django.utils.translation import to_language


def offered(locale: Path) -> list[tuple[str, str]]:
    """Each language's code and its name for itself, with the source language last."""
    languages = []
    for path in sorted(locale.glob("*/LC_MESSAGES/django.mo")):
        with path.open("rb") as file:
            code, catalogue = to_language(path.parent.parent.name), GNUTranslations(file)
        name = catalogue.pgettext("this catalogue's language, in its own words", "Language name")
        languages.append((code, code if name == "Language name" else name))
    return [*languages, ("en", "English")]
