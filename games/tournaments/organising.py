"""What an organiser does on the night. Everything here blocks."""

from collections.abc import Sequence

from django.utils import timezone
from django.utils.translation import gettext_noop

from accounts.models import Player
from games.okey.refusal import Refusal, RefusedError
from games.protocol.arguments import bad_request
from games.scoresheets import sheets
from games.scoresheets.models import Sheet
from games.tournaments import results, tables, tours
from games.tournaments.changing import changing, check_unfinished
from games.tournaments.models import Match, Tournament
from games.tournaments.refusal import TournamentRefusal

Stage = Tournament.Stage


def start(tournament_id: int, organiser: Player) -> None:
    with changing(tournament_id, organiser) as tournament:
        check_unfinished(tournament)
        if tournament.stage == Stage.OPEN:
            if len(tours.active_entrants(tournament)) < tours.FEWEST_ENTRANTS:
                raise RefusedError(TournamentRefusal.TOO_FEW_ENTRANTS)
            tournament.stage, tournament.due_at = Stage.RUNNING, timezone.now()
            tournament.paused = False


def go_on(tournament_id: int, organiser: Player, after_tour: int) -> None:
    """Seats the next tour now. It names the tour, so that a second press skips nothing."""
    with changing(tournament_id, organiser) as tournament:
        if tournament.stage != Stage.RUNNING or tournament.tour != after_tour:
            return
        tours.lock_sheets(tournament)
        if late := tournament.matches.filter(ended=False).first():
            sentence = gettext_noop("Table %(number)s has no result yet.")
            raise RefusedError(Refusal.WRONG_PHASE, sentence, number=late.number)
        tournament.paused = False
        tours.end_tour(tournament)


def set_paused(tournament_id: int, organiser: Player, *, paused: bool) -> None:
    """Matches that have begun are played to their end."""
    with changing(tournament_id, organiser) as tournament:
        check_unfinished(tournament)
        tournament.paused = paused


def stop(tournament_id: int, organiser: Player) -> None:
    """The tours that are complete decide it. Without any, it is called off."""
    with changing(tournament_id, organiser) as tournament:
        if not tournament.is_unfinished:
            return
        tours.lock_sheets(tournament)
        unfinished = tournament.matches.filter(tour=tournament.tour)
        if not unfinished.filter(ended=False).exists():
            unfinished = unfinished.none()
        table_ids = list(unfinished.values_list("table_id", flat=True))
        tournament.tour -= bool(table_ids)
        Sheet.objects.filter(pk__in=unfinished.values("sheet")).update(is_managed=False)
        unfinished.delete()
        tours.finish(tournament, Stage.OVER if tournament.tour else Stage.CANCELLED)
    tables.close(table_ids)


def correct(
    match: Match, organiser: Player, totals: Sequence[int] | None, reason: str = ""
) -> None:
    """Sets a match's totals, or without any makes it a draw. A table that still plays is closed."""
    with changing(match.tournament_id, organiser) as tournament:
        if (current := tournament.matches.filter(pk=match.pk).first()) is None:
            raise bad_request(gettext_noop("This match no longer counts."))
        after = None if totals is None else list(totals)
        if current.ended and current.totals == after:
            return
        current.corrections.create(by=organiser, before=current.totals, after=after, reason=reason)
        current.totals, current.ended, current.corrected = after, True, True
        current.save()
        if current.sheet:
            sheets.update(current.sheet, is_locked=True)
        if tournament.stage == Stage.OVER:
            results.store_places(tournament)
    tables.close([current.table_id])
