"""The results as a file that a spreadsheet opens with a double click."""

import csv
from io import StringIO

from django.utils.translation import gettext as _

from games.tournaments import results
from games.tournaments.models import Tournament


def results_csv(tournament: Tournament) -> bytes:
    """Turkish Excel parts columns at semicolons, and reads UTF-8 only after a byte-order mark."""
    matches = results.matches_of(tournament)
    totals = {
        (entrant, match.tour): total
        for match in matches
        for entrant, total in zip(results.seats_at(match), match.totals or (), strict=False)
        if not (tournament.duplicate and tournament.is_unfinished and match.tour == tournament.tour)
    }
    played = range(1, tournament.tour + 1)
    text = StringIO()
    writer = csv.writer(text, delimiter=";")
    tours = [tournament.name_of_tour(tour) for tour in played]
    writer.writerow([_("Place"), _("Player"), _("Points"), _("Score"), *tours])
    for entrant, row in results.ranked(tournament, matches):
        own = [totals.get((entrant.pk, tour)) for tour in played]
        writer.writerow([row.place, _as_text(str(entrant)), row.points, row.score, *own])
    return text.getvalue().encode("utf-8-sig")


def _as_text(name: str) -> str:
    """What does not begin with a letter could be taken for a formula, a number or a date."""
    return name if name[:1].isalpha() else f"'{name}"
