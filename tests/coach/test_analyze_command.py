import io
import json
from pathlib import Path

import pytest
from django.core.management import CommandError, call_command

from games.coach.question import LONGEST_LINE

HANDS = Path(__file__).parents[1] / "okey/solver/hands.jsonl"
WAITING = "classic l6 r1r2r3 g5g6g7g8 r9b9g9l9 b11b12 l2"
OPENED = "n/20r10/r4r2  b5/r1 b2b3 g4 l5/r1r2r3 g7b7l7/r9r9 g3g3"


@pytest.fixture
def analyze(tmp_path):
    def run(content, *flags):
        path = tmp_path / "racks.txt"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        run.out, run.err = io.StringIO(), io.StringIO()
        call_command("analyze", *flags, str(path), stdout=run.out, stderr=run.err)
        return run.out.getvalue()

    return run


def answers(text):
    return [json.loads(line) for line in text.splitlines()]


def test_every_known_hand(analyze):
    cases = answers(HANDS.read_text())

    found = answers(analyze("\n".join(case.pop("line") for case in cases), "--json"))

    assert [
        {key: got[key] for key in case} for case, got in zip(cases, found, strict=True)
    ] == cases


def test_for_a_person(analyze):
    assert analyze(WAITING).strip().splitlines() == [
        "classic, okey l7: needs 1",
        "  melds    r1r2r3 g5g6g7g8 r9b9g9l9 b11b12_",
        "  spare    l2",
        "  draw     6 live outs: b10 b13 l7",
    ]


def test_best_discard_keeps_the_most_live_outs(analyze):
    [answer] = answers(analyze("classic l6 r1r2r3 g5g6g7g8 r9b9g9l9 b11b12 l2l4", "--json"))

    ranked = [(each["tile"], each["needs"], each["outs"]["live"]) for each in answer["discards"]]
    assert sorted(ranked[:2]) == [("l2", 1, 6), ("l4", 1, 6)]
    assert sorted(ranked[2:4]) == [("b11", 1, 4), ("b12", 1, 4)]


def test_finishing_with_the_okey_comes_first(analyze):
    [answer] = answers(analyze("classic l6 r1r2r3 g5g6g7g8 r9b9g9l9 b11b12b13 l7", "--json"))

    assert (answer["needs"], answer["spare"], answer["discards"][0]["tile"]) == (0, ["l7"], "l7")


def test_a_fen_counts_discards_as_seen(analyze):
    [answer] = answers(
        analyze("e/30l6/r1r2r3 g5g6g7g8 r9b9g9l9 b11b12 l2/b10b10 b13  //", "--json")
    )

    assert answer["outs"] == {"tiles": ["b13", "l7"], "live": 3}


def test_a_fen_with_melds_is_101_and_warns_of_islek_discards(analyze):
    [answer] = answers(analyze(OPENED, "--json"))

    assert (answer["variant"], answer["islek"]) == ("101", ["r4"])
    assert [(each["tile"], each["penalty"]) for each in answer["discards"]][-1] == ("r4", True)


@pytest.mark.parametrize(
    "content",
    [
        WAITING.upper(),
        WAITING.replace("classic", "CLASSİC"),
        WAITING.replace(" ", ", "),
        WAITING.replace(" ", "\t"),
        WAITING.replace(" ", "\u00a0"),
        WAITING.replace("r", " r"),
        '"' + WAITING.replace(" ", '";"') + '"',
        f"\ufeff\r\n\r\n  {WAITING}  \r\n,,\r\n",
        f"# gösterge l6\r{WAITING} # waiting\r",
        f"# gösterge l6\n{WAITING}".encode("cp1254"),
        WAITING.encode("utf-16"),
        f"\ufeff{WAITING}".encode("utf-16-be"),
        "KLASİK siyah 6, kırmızı 1 2 3, yeşil 5 6 7 8 k9m9y9l9 m11m12 l2".encode("cp1254"),
        WAITING.ljust(LONGEST_LINE),
    ],
)
def test_lines_as_people_save_them(analyze, content):
    assert analyze(content, "--json") == analyze(WAITING, "--json")


@pytest.mark.parametrize(
    ("line", "named"),
    [
        (WAITING.replace("l2", "r14"), "r14"),
        (WAITING.replace("b11b12", "r1r1"), "two of r1"),
        (WAITING.replace("b11b12", "l6l6"), "two of l6, and one is the gösterge"),
        (WAITING.replace("l6", "f1"), "numbered tile, not “f1”"),
        (WAITING.replace("l2", ""), "not 13"),
        (WAITING + "l3l4", "not 16"),
        ("101 l6", "not 0"),
        ("101 l6 " + "".join(f"r{n}b{n}" for n in range(1, 12)) + "g1", "not 23"),
        ("101", "must follow"),
        ("rummy l6 r1", "“rummy”"),
        ("e/20r10/r1", "six fields"),
        (OPENED.replace("r1r2r3", "r1r2r5"), "“r1r2r5”"),
        (OPENED.replace("b2b3", "r9"), "two of r9"),
        (f"classic {OPENED}", "no open melds"),
        (WAITING.ljust(LONGEST_LINE + 1), "longer than 1000"),
    ],
)
def test_an_impossible_rack_is_named_and_the_rest_are_answered(analyze, line, named):
    with pytest.raises(CommandError, match="1 of 3"):
        analyze(f"{WAITING}\n\n{line}\n{WAITING}\n", "--json")

    first, refused, last = answers(analyze.out.getvalue())
    assert first["needs"] == last["needs"] == 1
    assert refused["line"] == 3
    assert analyze.err.getvalue().startswith("line 3: ")
    assert named in analyze.err.getvalue()


def test_standard_input(monkeypatch, capsys):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(b"101 l6 r11r12r13 b1b1")))

    call_command("analyze", "-")

    assert "101, okey l7: 36 in series or 1 pair\n" in capsys.readouterr().out


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(CommandError, match=r"cannot read .*nowhere\.txt: No such file"):
        call_command("analyze", str(tmp_path / "nowhere.txt"))


@pytest.mark.parametrize("content", ["", "\ufeff", "\r\n# nothing\r\n"])
def test_an_empty_file_is_an_error(analyze, content):
    with pytest.raises(CommandError, match="no racks"):
        analyze(content)
