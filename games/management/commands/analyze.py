"""`manage.py analyze`: the solver's answer for each rack in a file."""

import codecs
import sys
from argparse import ArgumentParser
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import msgspec
from django.core.management.base import BaseCommand, CommandError

from games.coach.analysis import Analysis, ClassicAnalysis, Outs, YuzbirAnalysis, analyse
from games.coach.question import QuestionError, is_blank, read_question
from games.okey.notation import write_groups

DISCARDS_SHOWN = 3


class Command(BaseCommand):
    help = (
        "Prints the best arrangement and discards for each line of a file: "
        "`classic|101 GÖSTERGE TILES`, or a FEN."
    )
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", metavar="FILE", help="a text file, or - for standard input")
        parser.add_argument("--json", action="store_true", help="print one JSON object a rack")

    def handle(self, *args: Any, **options: Any) -> None:
        lines = enumerate(_read(options["file"]).splitlines(), start=1)
        racks = [(number, line) for number, line in lines if not is_blank(line)]
        if not racks:
            raise CommandError(f"there are no racks in {options['file']}")
        refused = 0
        for number, line in racks:
            try:
                analysis = analyse(read_question(line))
            except QuestionError as error:
                refused += 1
                self.stderr.write(f"line {number}: {error}")
                if options["json"]:
                    self._write_json({"error": str(error), "line": number})
            else:
                if options["json"]:
                    self._write_json(analysis)
                else:
                    self.stdout.write("\n  ".join(_in_words(analysis)) + "\n\n")
        if refused:
            raise CommandError(f"{refused} of {len(racks)} racks could not be analysed")

    def _write_json(self, answer: object) -> None:
        self.stdout.write(msgspec.json.encode(answer).decode())


def _read(name: str) -> str:
    try:
        data = sys.stdin.buffer.read() if name == "-" else Path(name).read_bytes()
    except OSError as error:
        raise CommandError(f"cannot read {name}: {error.strerror}") from error
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", errors="replace")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        return data.decode("cp1254", errors="replace")  # what Turkish Windows calls ANSI


def _in_words(analysis: Analysis) -> Iterator[str]:
    if isinstance(analysis, ClassicAnalysis):
        return _classic(analysis)
    return _yuzbir(analysis)


def _classic(analysis: ClassicAnalysis) -> Iterator[str]:
    standing = f"needs {analysis.needs}" if analysis.needs else "wins"
    yield f"classic, okey {analysis.okey}: {standing}{' with pairs' * analysis.in_pairs}"
    groups = ("".join(tile or "_" for tile in group) for group in analysis.groups)
    yield f"{'pairs' if analysis.in_pairs else 'melds':8} {' '.join(groups)}"
    if analysis.spare:
        yield f"spare    {' '.join(analysis.spare)}"
    if analysis.outs and analysis.needs:
        yield f"draw     {_outs(analysis.outs)}"
    for discard in analysis.discards[:DISCARDS_SHOWN]:
        after = f"needs {discard.needs}, {_outs(discard.outs)}" if discard.needs else "wins"
        yield f"discard  {discard.tile:3} {after}"


def _yuzbir(analysis: YuzbirAnalysis) -> Iterator[str]:
    yield f"101, okey {analysis.okey}: {_worth(analysis.series_value, analysis.pairs)}"
    rows = {
        "series": write_groups(analysis.groups),
        "spare": " ".join(analysis.spare),
        "pairs": write_groups(analysis.pair_groups),
        "lay off": " ".join(analysis.islek),
        "draw": _outs(analysis.outs) if analysis.outs else "",
    }
    yield from (f"{label:8} {text}" for label, text in rows.items() if text)
    for discard in analysis.discards[:DISCARDS_SHOWN]:
        after = _worth(discard.series_value, discard.pairs)
        yield f"discard  {discard.tile:3} keeps {after}{', costs a penalty' * discard.penalty}"


def _worth(value: int, pairs: int) -> str:
    return f"{value} in series or {pairs} pair{'s' * (pairs != 1)}"


def _outs(outs: Outs) -> str:
    return f"{outs.live} live out{'s' * (outs.live != 1)}: {' '.join(outs.tiles) or 'none'}"
