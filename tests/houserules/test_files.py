import json
import subprocess
import sys
from io import BytesIO

import pytest

from games.houserules.files import MAX_FILE_BYTES, read_set, write_file
from games.houserules.presets import PRESETS
from games.houserules.problem import InvalidRules
from games.houserules.validation import read_rules
from tests.houserules.tables import flow
from tests.support.programs import ROOT

FLOW = flow("on-open", ("announce", {"text": 'Şükrü’s "rule" // see http://x \\'}))
RULES = read_rules([{"name": "Çay", "flow": FLOW}]) + tuple(p.rule for p in PRESETS.values())
CLEAN = write_file("Köy kahvesi", RULES)
COMMENTED = "// our rules\n" + CLEAN.replace("\n", ' // a "comment", with [marks] \\\n')


def read(content):
    return read_set(BytesIO(content.encode() if isinstance(content, str) else content))


def refusal(content):
    with pytest.raises(InvalidRules) as refused:
        read(content)
    return str(refused.value.problems[0])


@pytest.mark.parametrize("text", [CLEAN, COMMENTED], ids=["clean", "commented"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32"])
def test_a_file_reads_the_same_however_it_was_saved(text, newline, encoding):
    file = read(text.replace("\n", newline).encode(encoding))

    assert (file.name, file.rules) == ("Köy kahvesi", RULES)


def test_whole_numbers_may_have_a_point():
    assert read(json.dumps(json.loads(CLEAN, parse_int=float))).rules == RULES


def test_an_export_says_what_it_is():
    assert json.loads(CLEAN).items() >= {"format": "okey-house-rules", "version": 1}.items()


@pytest.mark.parametrize(
    "document", [FLOW, [FLOW], {"flow": FLOW}, [{"flow": FLOW}], {"rules": [FLOW]}]
)
def test_looser_shapes(document):
    [rule] = read(json.dumps(document)).rules

    assert (rule.name, rule.flow) == ("Rule 1", RULES[0].flow)


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ("", "line 1, column 1"),
        ('// note\n[{"id": 1,\n "type" "on-open"}]', "line 3, column 9"),
        (CLEAN.encode("cp1254"), "not UTF-8"),
        (CLEAN.replace('"version": 1', '"version": 2'), "format version"),
        ('{"version": 2, "sets": []}', "format version"),
        (CLEAN.replace("okey-house-rules", "okey-book"), "neither"),
        (CLEAN.replace("Çay", "\\u001b[31m"), "cannot be shown"),
        ("7", "neither"),
        ('{"rules": []}', "no rules"),
        ('[{"id": 1, "id": 2}]', "“id” is given twice"),
        ("[" * 100_000, "nested too deeply"),
        ("9" * 100_000, "too many digits"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_file_is_refused_with_the_cause(content, words):
    assert words in refusal(content)


def test_a_file_past_the_limit_is_refused_unread():
    full = CLEAN.encode().ljust(MAX_FILE_BYTES)
    assert read(full).rules == RULES
    assert "larger than 512 KiB" in refusal(full + b" ")

    source = BytesIO(full * 4)
    with pytest.raises(InvalidRules):
        read_set(source)
    assert source.tell() == MAX_FILE_BYTES + 1


@pytest.mark.slow
def test_damaged_files_are_read_or_refused_within_a_cap_on_memory_and_processor_time():
    command = [sys.executable, "-m", "tests.houserules.fuzz"]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)

    assert done.returncode == 0, done.stderr[-3000:]
    counts = json.loads(done.stdout)
    assert counts["read"] > 100
    assert counts["refused"] > 2000
