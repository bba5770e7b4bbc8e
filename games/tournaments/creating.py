"""Setting up a tournament. Everything here blocks."""

from datetime import datetime
from secrets import SystemRandom

from django.utils.translation import gettext_noop
from msgspec import Struct

from accounts.models import Player
from games.okey.refusal import Refusal, RefusedError
from games.storage.transactions import writing
from games.table.ids import new_table_id
from games.table.log import write_options
from games.table.options import Options
from games.tournaments.clubs import clubs
from games.tournaments.models import Tournament
from games.tournaments.refusal import TournamentRefusal

MAX_TOURS = 20
MAX_UNFINISHED = 10  # of one organiser, outside clubs and in each club
INTERVALS_MS = (1_000, 3_600_000)
NO_SHOW_WAITS_MS = (1_000, 900_000)


class Setup(Struct, frozen=True):
    """Its fields have the names of the tournament's."""

    name: str
    options: Options = Options()
    tours: int = 3
    seating: str = "swiss"
    final: bool = False
    duplicate: bool = False
    real_tables: bool = False
    private: bool = False
    interval_ms: int = 60_000
    no_show_ms: int = 60_000
    starts_at: datetime | None = None  # an online tournament then starts by itself
    club_id: int | None = None


def setup_of(tournament: Tournament) -> Setup:
    """To hold it again: `create(replace(setup_of(last), starts_at=next_week), organiser)`."""
    return Setup(**{name: getattr(tournament, name) for name in Setup.__struct_fields__})


def club_run_by(key: str, player: Player) -> int:
    club_id = clubs().find(key)
    if club_id is None or not clubs().is_organiser(club_id, player):
        sentence = gettext_noop("Only a club's organisers can create its tournaments.")
        raise RefusedError(TournamentRefusal.NOT_ALLOWED, sentence)
    return club_id


@writing()
def create(setup: Setup, organiser: Player | None) -> Tournament:
    _check(setup)
    unfinished = Tournament.objects.filter(stage__in=("open", "running"), club_id=setup.club_id)
    if organiser and unfinished.filter(organiser=organiser).count() >= MAX_UNFINISHED:
        raise RefusedError(TournamentRefusal.TOO_MANY_TOURNAMENTS, most=MAX_UNFINISHED)
    fields = {name: getattr(setup, name) for name in Setup.__struct_fields__ if name != "options"}
    return Tournament.objects.create(
        id=_unused_id(private=setup.private),
        organiser=organiser,
        options_json=write_options(setup.options),
        due_at=None if setup.real_tables else setup.starts_at,
        **fields,
    )


def _check(setup: Setup) -> None:
    if setup.real_tables and (setup.duplicate or setup.options.house_rules):
        sentence = gettext_noop("Duplicate play and house rules are for online tournaments.")
        raise RefusedError(Refusal.BAD_REQUEST, sentence)
    if not (setup.real_tables or setup.options.has_clock):
        sentence = gettext_noop("A tournament needs a clock, or one player could hold up everyone.")
        raise RefusedError(Refusal.BAD_REQUEST, sentence)


def _unused_id(*, private: bool) -> int:
    while True:
        tournament_id = new_table_id(SystemRandom(), private=private)
        if not Tournament.objects.filter(id=tournament_id).exists():
            return tournament_id
