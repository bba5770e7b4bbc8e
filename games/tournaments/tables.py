"""A match's table, online or real: opening it, calling its players, and reading its result."""

from collections.abc import Iterable

from django.db.models import F, Q, QuerySet
from django.utils.translation import gettext as _
from msgspec.structs import replace

from games.live.sending import send_to_player
from games.models import Seat
from games.protocol.replies import reply
from games.scoresheets import sheets
from games.storage.creating import create_table
from games.storage.offline import submit_now
from games.storage.transactions import writing
from games.table.actions import Close
from games.table.kinds import Afterwards, Kind
from games.table.options import MAX_NAME_LENGTH, Options
from games.table.state import UNFINISHED, Chair, Stage
from games.tournaments.changing import changing, find
from games.tournaments.models import Entrant, Match, Tournament


def open_table(match: Match) -> None:
    """One to a transaction, so that moves at other tables are stored in between."""
    with writing():
        tournament = find(match.tournament_id, lock=True)
        match.refresh_from_db()
        if match.opened or match.ended:
            return
        seated: list[Entrant | None] = [None] * 4
        for assigned in match.assignments.select_related("entrant__player"):
            seated[assigned.seat] = assigned.entrant
        if tournament.real_tables:
            _open_sheet(tournament, match, seated)
        else:
            _open_online(tournament, match, seated)
        match.opened = True
        match.save()


def _open_sheet(tournament: Tournament, match: Match, seated: list[Entrant | None]) -> None:
    names, options = [str(entrant or _("Stand-in")) for entrant in seated], tournament.options
    title = _title(tournament, match)
    match.sheet = sheets.open_sheet(
        names, options.rules, options.rounds, title=title, is_managed=True
    )


def _open_online(tournament: Tournament, match: Match, seated: list[Entrant | None]) -> None:
    people = [e.player.public_id if e and e.player and not e.withdrawn else None for e in seated]
    chairs = [Chair(person, bot=person is None) for person in people]
    match.table_id = create_table(_table_options(tournament, match), chairs)
    for person in filter(None, people):
        send_to_player(person, reply("table_ready", match.table_id))


def _table_options(tournament: Tournament, match: Match) -> Options:
    options, seed = tournament.options, tournament.deal_seed or None
    kind = Kind(
        may_be_rated=not seed,
        no_show_ms=tournament.no_show_ms,
        afterwards=Afterwards.NOTHING,
        plays_on=True,
        deal_seed=seed,
        home=tournament.get_absolute_url(),
    )
    return replace(
        options,
        name=_title(tournament, match),
        kind=kind,
        bots=0,
        late_entry=False,
        private=options.private or tournament.private,
        spectators=options.spectators and not seed,
    )


def _title(tournament: Tournament, match: Match) -> str:
    """In no language, since everyone reads the same."""
    where = "Final" if match.tour > tournament.tours else f"{match.tour}/{match.number}"
    return f"{tournament.name[: MAX_NAME_LENGTH - len(where) - 3]} · {where}"


def in_play() -> QuerySet[Match]:
    """The online matches whose results are not in yet."""
    running = Q(tournament__stage=Tournament.Stage.RUNNING, tournament__real_tables=False)
    return Match.objects.filter(running, opened=True, ended=False)


def running_tables() -> list[int]:
    running = in_play().filter(table__stage__in=UNFINISHED)
    return list(running.values_list("table_id", flat=True))


def awaited() -> list[tuple[int, int]]:
    """Each player whom a table waits for, or whose seat a bot minds, with that table."""
    waits = Q(table__stage=Stage.WAITING) | Q(away=True) | Q(bot=True)
    tables = in_play().values("table_id")
    seats = Seat.objects.filter(
        waits, player__isnull=False, left=False, table__stage__in=UNFINISHED
    )
    return list(seats.filter(table__in=tables).values_list("player_id", "table_id"))


def collect_results(matches: QuerySet[Match]) -> None:
    """A table that was closed or deleted has no totals."""
    for match in matches.exclude(table__stage__in=UNFINISHED):
        totals = Seat.objects.filter(table=match.table_id).values_list("total", flat=True)
        with changing(match.tournament_id):
            found = list(totals) if match.table_id else [None]
            waiting = Match.objects.filter(pk=match.pk, ended=False)
            waiting.update(ended=True, **({} if None in found else {"totals": found}))


def read_sheet(match: Match) -> None:
    """The result follows the sheet until that is locked."""
    if match.sheet and not match.corrected:
        tally = sheets.tally_of(match.sheet)
        match.ended, match.totals = tally.is_over, list(tally.totals) if tally.is_over else None
        match.sheet_version = match.sheet.version
        match.save()


def read_changed_sheets() -> None:
    """Polled: a keeper's transaction holds the sheet, so it must not wait for the tournament."""
    open_sheets = Match.objects.filter(sheet__is_locked=False, tournament__stage="running")
    for match in open_sheets.exclude(sheet_version=F("sheet__version")):
        with changing(match.tournament_id) as tournament:
            if current := tournament.matches.filter(pk=match.pk).first():
                read_sheet(current)


def close(table_ids: Iterable[int | None]) -> None:
    for table_id in filter(None, table_ids):
        submit_now(table_id, Close())
