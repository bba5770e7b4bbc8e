"""`manage.py analyze`: the solver's answer for each rack in a file."""

import sys
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from games.coach.analysis import analyse
from games.coach.question import QuestionError, read_question
from games.coach.report import as_json, in_words, racks_in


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
        name = options["file"]
        try:
            racks = racks_in(sys.stdin.buffer.read() if name == "-" else Path(name).read_bytes())
        except OSError as error:
            raise CommandError(f"cannot read {name}: {error.strerror}") from error
        if not racks:
            raise CommandError(f"there are no racks in {name}")
        write, refused = as_json if options["json"] else in_words, 0
        for number, line in racks:
            try:
                self.stdout.write(write(analyse(read_question(line))))
            except QuestionError as error:
                refused += 1
                self.stderr.write(f"line {number}: {error}")
                if options["json"]:
                    self.stdout.write(as_json({"error": str(error), "line": number}))
        if refused:
            raise CommandError(f"{refused} of {len(racks)} racks could not be analysed")
