"""The one way to change a tournament, and who may. Everything here blocks."""

from collections.abc import Iterator
from contextlib import contextmanager

from accounts.models import Player
from games.okey.refusal import RefusedError
from games.storage.transactions import writing
from games.tournaments.clubs import clubs
from games.tournaments.models import Tournament
from games.tournaments.refusal import TournamentRefusal


def find(tournament_id: int, *, lock: bool = False) -> Tournament:
    rows = Tournament.objects.select_for_update(no_key=True) if lock else Tournament.objects.all()
    if (tournament := rows.filter(id=tournament_id).first()) is None:
        raise RefusedError(TournamentRefusal.TOURNAMENT_NOT_FOUND)
    return tournament


@contextmanager
def changing(tournament_id: int, organiser: Player | None = None) -> Iterator[Tournament]:
    """Holds its row, so that changes follow each other on all workers, and then saves it."""
    with writing():
        tournament = find(tournament_id, lock=True)
        if organiser and not may_run(tournament, organiser):
            raise RefusedError(TournamentRefusal.NOT_ALLOWED)
        yield tournament
        tournament.version += 1
        tournament.save()


def may_run(tournament: Tournament, player: Player) -> bool:
    if player.is_superuser:
        return True
    if tournament.club_id is not None and clubs().link(tournament.club_id):
        return clubs().is_organiser(tournament.club_id, player)
    return tournament.organiser_id == player.pk


def check_unfinished(tournament: Tournament) -> None:
    if not tournament.is_unfinished:
        raise RefusedError(TournamentRefusal.TOURNAMENT_OVER)
