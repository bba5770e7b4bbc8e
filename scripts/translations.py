"""Update and compile every language's catalogues: `python -m scripts.translations [NEW_LANGUAGE]`.

Babel does the work of GNU gettext, so that nothing has to be installed outside Python.
"""

import argparse
import ast
import io
import re
import sys
from collections.abc import Iterator
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

import django.conf
from babel import Locale, localedata
from babel.messages.catalog import Catalog, Message
from babel.messages.extract import extract
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po
from django.utils.translation import to_language, to_locale
from django.utils.translation.template import templatize

ROOT = Path(__file__).resolve().parent.parent
SOURCES = {
    "django": ("accounts/**/*.py", "games/**/*.py", "okeysite/**/*.py", "templates/**/*.html"),
    "djangojs": ("static/js/**/*.js",),
}
HEADER = r"""# {name} for the site. Corrections are welcome.
msgid ""
msgstr ""
"Language: {language}\n"
"Content-Type: text/plain; charset=utf-8\n"
"Plural-Forms: {plural}\n"

"""
SINGULAR = ("_", "N_", "gettext", "gettext_lazy", "gettext_noop")
LITERAL = r"""u?(?:'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*")"""
TEMPLATE_CALL = re.compile(rf"\b(_|n?p?gettext)\(({LITERAL}(?:, {LITERAL})*)")
PLACEHOLDER = re.compile(r"%%|%\(\w+\)[-+.\d]*[sdfr]|%[sdr]|\{\w*(?:[:!][^{}]*)?\}|</?\w+[^<>]*>")


class Source(NamedTuple):
    """A string as the code asks for it."""

    context: str | None
    text: str | tuple[str, str]


def source_of(function: str, arguments: tuple[str, ...]) -> Source:
    context = None
    if "pgettext" in function:
        context, arguments = arguments[0], arguments[1:]
    is_plural = function.startswith("n")
    return Source(context, (arguments[0], arguments[1]) if is_plural else arguments[0])


def strings_in(path: Path) -> Iterator[Source]:
    if path.suffix == ".html":
        # templatize() gives gettext calls amid filler that is not valid Python.
        for call in TEMPLATE_CALL.finditer(templatize(path.read_text("utf-8"))):
            yield source_of(call[1], ast.literal_eval(f"({call[2]},)"))
        return
    with path.open("rb") as file:
        for _line, text, _comments, context in extract(
            "python" if path.suffix == ".py" else "javascript",
            file,
            keywords={
                **dict.fromkeys(SINGULAR),
                **dict.fromkeys(("ngettext", "ngettext_lazy"), (1, 2)),
                **dict.fromkeys(("pgettext", "pgettext_lazy"), ((1, "c"), 2)),
                **dict.fromkeys(("npgettext", "npgettext_lazy"), ((1, "c"), 2, 3)),
            },
            options={"parse_template_string": True, "jsx": False},
        ):
            yield Source(context, text if isinstance(text, str) else (text[0], text[1]))


def languages(root: Path = ROOT) -> list[str]:
    return sorted(path.parent.parent.name for path in root.glob("locale/*/LC_MESSAGES/django.po"))


def po_file(language: str, domain: str) -> Path:
    return Path("locale", language, "LC_MESSAGES", f"{domain}.po")


def header(language: str, domain: str, root: Path = ROOT) -> str:
    """The catalogue's own, which is its translator's to edit, or else a new one."""
    if (path := root / po_file(language, domain)).exists():
        return path.read_text("utf-8-sig").partition("\n\n")[0].rstrip() + "\n\n"
    # Ours are merged into Django's own catalogues, and so take their plural rule.
    djangos = Path(django.conf.__file__).parent / po_file(language, "django")
    known = read_po(io.BytesIO(djangos.read_bytes())) if djangos.exists() else Catalog(language)
    name = Locale.parse(language).english_name
    return HEADER.format(name=name, language=language, plural=known.plural_forms)


def extracted(domain: str, root: Path = ROOT) -> Catalog:
    """Every string of a domain, untranslated, with the files that use it."""
    found = Catalog()
    for path in sorted(path for pattern in SOURCES[domain] for path in root.glob(pattern)):
        for context, text in strings_in(path):
            if "migrations" not in path.parts:
                place = (path.relative_to(root).as_posix(), 0)
                found.add(text, locations=[place], context=context)
    return found


def stored(language: str, domain: str, root: Path = ROOT) -> Catalog:
    path = root / po_file(language, domain)
    text = path.read_text("utf-8-sig") if path.exists() else header(language, domain, root)
    return read_po(io.StringIO(text), abort_invalid=True)


def messages(catalog: Catalog) -> list[Message]:
    return [message for message in catalog if message.id]


def forms(text: str | tuple[str, ...] | list[str] | None) -> list[str]:
    return [text or ""] if text is None or isinstance(text, str) else list(text)


def problems(wanted: Catalog, translated: Catalog) -> Iterator[str]:
    """What is untranslated or stale, or has other placeholders or tags than its source."""
    for message in messages(wanted):
        found = translated.get(forms(message.id)[0], message.context)
        if not found or found.id != message.id or found.fuzzy or not all(forms(found.string)):
            yield f"untranslated: {message.id!r} ({message.locations[0][0]})"
            continue
        expected = set(PLACEHOLDER.findall(forms(message.id)[-1]))
        if any(set(PLACEHOLDER.findall(form)) != expected for form in forms(found.string)):
            yield f"placeholders differ: {message.id!r} and {found.string!r}"
    for message in messages(translated):
        if not wanted.get(forms(message.id)[0], message.context):
            yield f"no longer used: {message.id!r}"


def compile_to(path: Path, catalog: Catalog) -> None:
    # Babel stamps the time into the header; a fixed one keeps unchanged files unchanged.
    catalog.creation_date = datetime.fromtimestamp(0, UTC)
    with path.open("wb") as file:
        write_mo(file, catalog)


def save(language: str, domain: str, catalog: Catalog, root: Path = ROOT) -> None:
    """Write the .po file, with its header unchanged, and compile it."""
    path = root / po_file(language, domain)
    path.parent.mkdir(parents=True, exist_ok=True)
    body = io.BytesIO()
    write_po(body, catalog, width=0, omit_header=True, include_lineno=False)
    path.write_bytes(header(language, domain, root).encode() + body.getvalue().rstrip() + b"\n")
    compile_to(path.with_suffix(".mo"), catalog)


def update(language: str, domain: str, root: Path = ROOT) -> list[str]:
    """Add new strings, drop unused ones, compile, and return what is left to do."""
    old, new = stored(language, domain, root), read_po(io.StringIO(header(language, domain, root)))
    for wanted in messages(extracted(domain, root)):
        message = new.add(wanted.id, locations=wanted.locations, context=wanted.context)
        found = old.get(forms(message.id)[0], message.context)
        if found and found.id == message.id:
            message.string, message.user_comments = found.string, found.user_comments
            message.flags |= found.flags & {"fuzzy"}
    save(language, domain, new, root)
    return list(problems(new, new))


def locale_name(code: str) -> str:
    """As Django names the folder: `pt-br` and `PT_BR` are `pt_BR`."""
    name = to_locale(to_language(code))
    if not localedata.exists(name):
        raise argparse.ArgumentTypeError(f"{code!r} is not a language's code, such as de or pt-br")
    return name


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("new", nargs="*", type=locale_name, metavar="NEW_LANGUAGE")
    left = [
        f"{po_file(language, domain)}: {line}"
        for language in sorted({*languages(), *parser.parse_args().new})
        for domain in SOURCES
        for line in update(language, domain)
    ]
    print("\n".join(left) or "Every string is translated and compiled.")
    return 1 if left else 0


if __name__ == "__main__":
    sys.exit(main())
