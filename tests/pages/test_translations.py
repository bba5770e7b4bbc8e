import gettext
import re

import pytest

from scripts import translations
from scripts.translations import ROOT, SOURCES, extracted, forms, messages, problems, stored

TURKISH = translations.po_file("tr", "django")


@pytest.mark.parametrize("language", translations.languages())
@pytest.mark.parametrize("domain", SOURCES)
def test_every_string_is_translated(language, domain):
    assert list(problems(extracted(domain), stored(language, domain))) == []


@pytest.mark.parametrize("language", translations.languages())
@pytest.mark.parametrize("domain", SOURCES)
def test_the_compiled_catalogue_is_up_to_date(language, domain):
    with (ROOT / translations.po_file(language, domain)).with_suffix(".mo").open("rb") as file:
        compiled = gettext.GNUTranslations(file)._catalog
    expected = {}
    for message in messages(stored(language, domain)):
        key = (f"{message.context}\x04" if message.context else "") + forms(message.id)[0]
        if message.pluralizable:
            expected |= {(key, index): form for index, form in enumerate(message.string)}
        else:
            expected[key] = message.string

    assert {key: text for key, text in compiled.items() if key} == expected


def test_no_call_in_a_script_escapes_extraction():
    """A computed string would stay English, and so would one that Babel's lexer overlooks."""
    literal = r'"(?:[^"\\]|\\.)*"|' + r"'(?:[^'\\]|\\.)*'"
    missed = []
    for path in set(ROOT.glob("static/js/**/*.js")) - {ROOT / "static/js/i18n.js"}:
        text = path.read_text("utf-8")
        calls = len(re.findall(r"\b[np]?gettext\(", text))
        plain = len(re.findall(rf"\b[np]?gettext\(\s*(?:(?:{literal})\s*\+?\s*)+[,)]", text))
        if not calls == plain == len(list(translations.strings_in(path))):
            missed.append(path.name)

    assert missed == []


def write(root, name, text):
    (root / name).parent.mkdir(parents=True, exist_ok=True)
    (root / name).write_text(text, "utf-8")


def test_strings_are_found_in_python_templates_and_scripts(tmp_path):
    write(tmp_path, "games/a.py", 'N_("Draw")\npgettext_lazy("verb", "Open")\n_(name)\n')
    write(
        tmp_path,
        "templates/a.html",
        '{% translate "It\'s 100% gösterge" %}{% include "b" with c=_("Rack") %}'
        "{% blocktranslate count n=2 %}{{ n }} run{% plural %}{{ n }} runs{% endblocktranslate %}",
    )
    write(tmp_path, "static/js/a.js", 'f(`${gettext("Pair")}`, ngettext("bot", "bots", n));')

    found = [(m.context, m.id) for domain in SOURCES for m in messages(extracted(domain, tmp_path))]

    assert found == [
        (None, "Draw"),
        ("verb", "Open"),
        (None, "It's 100%% gösterge"),
        (None, "Rack"),
        (None, ("%(n)s run", "%(n)s runs")),
        (None, "Pair"),
        (None, ("bot", "bots")),
    ]


@pytest.mark.parametrize(
    ("entry", "problem"),
    [
        ('msgid "<b>%(n)s</b> {x}"\nmsgstr ""', "untranslated"),
        ('#, fuzzy\nmsgid "<b>%(n)s</b> {x}"\nmsgstr "<b>%(n)s</b> {x}"', "untranslated"),
        ('msgid "<b>%(n)s</b> {x}"\nmsgstr "<b>%(m)s</b> {x}"', "placeholders differ"),
        ('msgid "<b>%(n)s</b> {x}"\nmsgstr "<b>%(n)s</b> {y}"', "placeholders differ"),
        ('msgid "<b>%(n)s</b> {x}"\nmsgstr "<b>%(n)s {x}"', "placeholders differ"),
        ('msgid "Gone"\nmsgstr "Gitti"', "no longer used"),
    ],
)
def test_a_faulty_entry_is_reported(tmp_path, entry, problem):
    write(tmp_path, "games/a.py", '_("<b>%(n)s</b> {x}")')
    write(tmp_path, TURKISH, translations.header("tr", "django", tmp_path) + entry)

    found = list(problems(extracted("django", tmp_path), stored("tr", "django", tmp_path)))

    assert found[-1].startswith(problem)


def test_updating_keeps_translations_and_compiles_them(tmp_path):
    write(tmp_path, "games/a.py", '_("Rack")\n_("New")')
    old = 'msgid "Rack"\nmsgstr "Istaka"\n\nmsgid "Gone"\nmsgstr "Gitti"\n'
    write(tmp_path, TURKISH, translations.header("tr", "django", tmp_path) + old)

    assert translations.update("tr", "django", tmp_path) == ["untranslated: 'New' (games/a.py)"]
    turkish = gettext.translation("django", tmp_path / "locale", ["tr"])
    assert [turkish.gettext(text) for text in ("Rack", "Gone")] == ["Istaka", "Gone"]
