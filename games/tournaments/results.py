"""The stored matches of a tournament, as standings. Everything here blocks."""

from collections import defaultdict
from collections.abc import Sequence

from django.db.models import Q

from games.okey.seats import SEATS
from games.tournaments.models import Entrant, Match, Tournament
from games.tournaments.seating import Seats
from games.tournaments.standings import Result, Standing, standings


def matches_of(tournament: Tournament) -> list[Match]:
    return list(tournament.matches.prefetch_related("assignments"))


def seats_at(match: Match) -> Seats:
    entrants = {assigned.seat: assigned.entrant_id for assigned in match.assignments.all()}
    return tuple(map(entrants.get, SEATS))


def ranked(tournament: Tournament, matches: Sequence[Match]) -> list[tuple[Entrant, Standing]]:
    """Whoever has withdrawn keeps what they played for."""
    counted = Q(withdrawn=False) | Q(assignments__isnull=False)
    entrants = tournament.entrants.filter(counted).distinct().select_related("player").in_bulk()
    # In duplicate the rivals sit at the other tables, so a tour counts only as a whole.
    incomplete = {match.tour for match in matches if tournament.duplicate and not match.ended}
    tours = defaultdict(list)
    for match in matches:
        if match.ended and match.tour not in incomplete:
            totals = tuple(match.totals) if match.totals else None
            tours[match.tour].append(Result(seats_at(match), totals))
    (final,) = tours.pop(tournament.tours + 1, None) or (None,)
    rules, duplicate = tournament.options.rules, tournament.duplicate
    rows = standings(entrants, tours.values(), rules, duplicate=duplicate, final=final)
    return [(entrants[row.entrant], row) for row in rows]


def store_places(tournament: Tournament) -> None:
    rows = ranked(tournament, matches_of(tournament))
    for entrant, standing in rows:
        entrant.place = standing.place
    Entrant.objects.bulk_update([entrant for entrant, _ in rows], ["place"])
