"""Tournaments on the wire."""

from collections.abc import Callable
from datetime import UTC, datetime
from typing import Any

from django.utils.translation import gettext_noop
from msgspec.structs import replace

from accounts.models import Player
from games.okey.refusal import RefusedError
from games.protocol.arguments import (
    bad_request,
    read_boolean,
    read_choice,
    read_game_id,
    read_integer,
    read_props,
    read_text,
)
from games.protocol.refusals import SiteRefusal
from games.protocol.replies import reply
from games.protocol.table_options import read_options
from games.protocol.terms import Term
from games.rulesets.resolve import resolve
from games.table.options import MAX_NAME_LENGTH
from games.tournaments import creating, entries, organising, results, tables
from games.tournaments.changing import find
from games.tournaments.creating import INTERVALS_MS, MAX_TOURS, NO_SHOW_WAITS_MS, Setup
from games.tournaments.models import Tournament
from games.worker.session import Session

LAST_SECOND = 4_102_444_800  # of the century


def _read_final(term: object, name: str) -> bool:
    if type(term) is not int or term not in (0, 4):
        sentence = gettext_noop("%(name)s must be one of: %(choices)s.")
        raise bad_request(sentence, name=name, choices="0, 4")
    return bool(term)


def _read_time(term: object, name: str) -> datetime:
    return datetime.fromtimestamp(read_integer(term, name, 0, LAST_SECOND), UTC)


_SEATINGS = {choice.value: choice.value for choice in Tournament.Seating}
# By name on the wire: the field of `Setup`, and its reader.
_OPTIONS: dict[str, tuple[str, Callable[[object, str], Any]]] = {
    "name": ("name", lambda term, name: read_text(term, name, MAX_NAME_LENGTH).strip()),
    "tours": ("tours", lambda term, name: read_integer(term, name, 1, MAX_TOURS)),
    "seating": ("seating", lambda term, name: read_choice(term, name, _SEATINGS)),
    "final": ("final", _read_final),
    "duplicate": ("duplicate", read_boolean),
    "private": ("private", read_boolean),
    "interval": ("interval_ms", lambda term, name: read_integer(term, name, *INTERVALS_MS)),
    "no_show": ("no_show_ms", lambda term, name: read_integer(term, name, *NO_SHOW_WAITS_MS)),
    "starts_at": ("starts_at", _read_time),
}


async def create_tournament(session: Session, term: object) -> None:
    given = read_props(term, "Options")
    options, house_rules = read_options(given.pop("table", []))
    club = given.pop("club", None)
    club_key = str(club) if type(club) is int or club is None else read_text(club, "club", 100)
    if unknown := given.keys() - _OPTIONS.keys():
        raise bad_request(gettext_noop("There is no option %(name)s."), name=min(unknown)[:40])
    values = {_OPTIONS[name][0]: _OPTIONS[name][1](value, name) for name, value in given.items()}
    setup = Setup(values.pop("name", "") or "Okey", options, **values)
    if not session.visitor.new_tables.spend():
        raise RefusedError(SiteRefusal.RATE_LIMITED)

    def create() -> int:
        player = Player.objects.get(pk=session.visitor.pk)
        club_id = None if club is None else creating.club_run_by(club_key, player)
        rules = resolve(house_rules, player.pk, options.rules.game_type) if house_rules else ()
        table = replace(options, house_rules=rules)
        return creating.create(replace(setup, options=table, club_id=club_id), player).id

    session.reply("tournament_created", await session.worker.database.run(create))


async def join_tournament(session: Session, tournament: object) -> None:
    await _do(session, entries.join, tournament, "tournament_joined")


async def leave_tournament(session: Session, tournament: object) -> None:
    await _do(session, entries.leave, tournament, "tournament_left")


async def start_tournament(session: Session, tournament: object) -> None:
    await _do(session, organising.start, tournament, "tournament_started")


async def _do(
    session: Session, work: Callable[[int, Player], None], term: object, answer: str
) -> None:
    tournament_id, player_pk = read_game_id(term), session.visitor.pk
    await session.worker.database.run(lambda: work(tournament_id, Player.objects.get(pk=player_pk)))
    session.reply(answer, tournament_id)


async def tournament_standings(session: Session, tournament: object) -> None:
    session.send_all((await session.worker.database.run(_standings, read_game_id(tournament)),))


def _standings(tournament_id: int) -> bytes:
    tables.collect_results(tables.in_play().filter(tournament=tournament_id))
    tournament = find(tournament_id)
    rows: list[Term] = [
        (entrant.player.public_id, row.place, row.points, row.score)
        for entrant, row in results.ranked(tournament, results.matches_of(tournament))
        if entrant.player
    ]
    return reply("standings", tournament_id, tournament.tour, rows)
