"""What the pages show of a tournament."""

from typing import Any, NamedTuple

from django.http import HttpRequest
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import Player
from games.scoresheets.sheets import tally_of
from games.tournaments import results
from games.tournaments.changing import may_run
from games.tournaments.models import Correction, Entrant, Match, Tournament


class ShownSeat(NamedTuple):
    name: str
    total: int | None
    is_own: bool


class ShownMatch(NamedTuple):
    match: Match
    seats: list[ShownSeat]
    rounds_played: int | None  # on a sheet that is being kept


def names_at(match: Match, tournament: Tournament, entrants: dict[int, Entrant]) -> list[str]:
    nobody = _("Stand-in") if tournament.real_tables else _("Bot")
    return [str(entrants[entrant]) if entrant else nobody for entrant in results.seats_at(match)]


def entrants_of(tournament: Tournament) -> dict[int, Entrant]:
    return tournament.entrants.select_related("player", "partner__player").in_bulk()


def is_organiser(request: HttpRequest, tournament: Tournament) -> bool:
    return isinstance(request.user, Player) and may_run(tournament, request.user)


def context_of(request: HttpRequest, tournament: Tournament) -> dict[str, Any]:
    entrants, viewer = entrants_of(tournament), request.user.pk
    own = next((e for e in entrants.values() if viewer and e.player_id == viewer), None)
    matches = list(tournament.matches.select_related("sheet").prefetch_related("assignments"))
    current = [match for match in matches if match.tour == tournament.tour]
    is_played = all(match.ended for match in current)
    # In duplicate, one table's totals would tell the others what their tiles can do.
    hidden_tour = tournament.tour if tournament.duplicate and not is_played else None

    def shown(match: Match) -> ShownMatch:
        totals = match.totals if match.totals and match.tour != hidden_tour else [None] * 4
        played = None
        if match.sheet and not match.ended:
            tally = tally_of(match.sheet)
            totals, played = tally.totals if tally.played else totals, tally.played
        owned = [own is not None and entrant == own.pk for entrant in results.seats_at(match)]
        seats = map(ShownSeat, names_at(match, tournament, entrants), totals, owned)
        return ShownMatch(match, list(seats), played)

    tours = [
        (tournament.name_of_tour(tour), [shown(match) for match in matches if match.tour == tour])
        for tour in range(tournament.tour, 0, -1)
    ]
    standings = results.ranked(tournament, matches)
    is_over = tournament.stage == Tournament.Stage.OVER
    corrections = Correction.objects.filter(match__tournament=tournament).select_related("by")
    by_id = {match.pk: match for match in matches}
    return {
        "tournament": tournament,
        "is_organiser": is_organiser(request, tournament),
        "own": own,
        "own_match": next(
            (m for m in current if own and not m.ended and own.pk in results.seats_at(m)), None
        ),
        "tours": tours,
        "is_played": is_played,
        "tables_left": sum(not match.ended for match in current),
        "standings": standings,
        "podium": [(e, row) for e, row in standings if is_over and row.place <= 3],
        "corrections": [
            _described(correction, by_id[correction.match_id], tournament, entrants, hidden_tour)
            for correction in corrections.filter(match__in=list(by_id))
        ],
        "may_watch": tournament.options.spectators and not tournament.duplicate,
        "seconds_left": _seconds_left(tournament),
    }


def _described(
    correction: Correction,
    match: Match,
    tournament: Tournament,
    entrants: dict[int, Entrant],
    hidden_tour: int | None,
) -> dict[str, Any]:
    names, nothing = names_at(match, tournament, entrants), [None] * 4
    before, after = correction.before or nothing, correction.after or nothing
    changes = [row for row in zip(names, before, after, strict=True) if row[1] != row[2]]
    return {
        "correction": correction,
        "tour": tournament.name_of_tour(match.tour),
        "table": match.number,
        "changes": changes if correction.after and match.tour != hidden_tour else [],
    }


def _seconds_left(tournament: Tournament) -> int:
    if tournament.due_at is None or tournament.paused:
        return 0
    return max(0, round((tournament.due_at - timezone.now()).total_seconds()))
