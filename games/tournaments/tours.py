"""From one tour to the next. Every worker may try each step, and one succeeds. All blocks."""

import secrets
from collections.abc import Sequence
from datetime import timedelta
from random import Random

from django.db.models import Exists, OuterRef, Q
from django.utils import timezone
from msgspec import Struct

from games.friends.blocks import blocked_pairs
from games.live.sending import send_to_player
from games.protocol.replies import reply
from games.scoresheets import sheets
from games.scoresheets.models import Sheet
from games.tournaments import results, tables
from games.tournaments.changing import changing
from games.tournaments.models import Assignment, Entrant, Match, Tournament
from games.tournaments.seating import Field, Party, Seats

FEWEST_ENTRANTS = 2
Stage = Tournament.Stage


class NextTour(Struct, frozen=True):
    tournament_id: int
    version: int  # the seating is dropped if anything has changed since
    field: Field


def due_tours() -> list[NextTour]:
    """Takes in what has happened at the tables, and gives the tours that are to be seated now."""
    if not Tournament.objects.filter(Q(stage=Stage.RUNNING) | _is_due()).exists():
        return []
    tables.collect_results(tables.in_play())
    tables.read_changed_sheets()
    playing = Exists(Match.objects.filter(tournament=OuterRef("id"), ended=False))
    idle = Tournament.objects.filter(~playing, stage=Stage.RUNNING, due_at=None, real_tables=False)
    for tournament_id in idle.values_list("id", flat=True):
        with changing(tournament_id) as tournament:
            _end_online_tour(tournament)
    due = Tournament.objects.filter(_is_due(), paused=False)
    return [tour for tournament in due if (tour := _next_tour(tournament))]


def _is_due() -> Q:
    return Q(stage__in=(Stage.OPEN, Stage.RUNNING), due_at__lte=timezone.now())


def _end_online_tour(tournament: Tournament) -> None:
    is_idle = tournament.stage == Stage.RUNNING and tournament.due_at is None
    if is_idle and not tournament.matches.filter(ended=False).exists():
        end_tour(tournament, timedelta(milliseconds=tournament.interval_ms))


def end_tour(tournament: Tournament, interval: timedelta = timedelta()) -> None:
    if tournament.tour >= tournament.last_tour:
        finish(tournament, Stage.OVER)
    else:
        tournament.due_at = timezone.now() + interval


def finish(tournament: Tournament, stage: Stage) -> None:
    tournament.stage, tournament.due_at, tournament.paused = stage, None, False
    tournament.finished_at = timezone.now()
    if stage == Stage.OVER:
        results.store_places(tournament)
    entered = tournament.entrants.values_list("player__public_id", flat=True)
    organiser = tournament.organiser.public_id if tournament.organiser else None
    for person in filter(None, {*entered, organiser}):
        send_to_player(person, reply("tournament_ended", tournament.id))


def lock_sheets(tournament: Tournament) -> None:
    """And takes their last results. From then on only a logged correction changes one."""
    for sheet in Sheet.objects.filter(pk__in=tournament.matches.values("sheet"), is_locked=False):
        sheets.update(sheet, is_locked=True)
        tables.read_sheet(tournament.matches.get(sheet=sheet))


def active_entrants(tournament: Tournament) -> list[Entrant]:
    able = Q() if tournament.real_tables else Q(player__is_active=True)
    return list(tournament.entrants.filter(able, withdrawn=False))


def _next_tour(tournament: Tournament) -> NextTour | None:
    entrants = {entrant.pk: entrant for entrant in active_entrants(tournament)}
    if len(entrants) < FEWEST_ENTRANTS:
        with changing(tournament.id) as current:
            if current.version != tournament.version:
                return None
            if current.tour:
                finish(current, Stage.OVER)
            else:  # its time has come too early, so it waits for the organiser
                current.stage, current.due_at = Stage.OPEN, None
        return None
    matches, tour = results.matches_of(tournament), tournament.tour + 1
    is_final = tour > tournament.tours
    by_standing = is_final or tournament.seating == Tournament.Seating.SWISS
    order = list(entrants)
    Random(tournament.id).shuffle(order)  # also the lot between those who share a place
    if by_standing:
        places = {entrant.pk: row.place for entrant, row in results.ranked(tournament, matches)}
        order.sort(key=lambda entrant: places.get(entrant, len(places)))
    parties = _parties([entrants[entrant] for entrant in order])
    earlier = tuple(tuple(filter(None, results.seats_at(match))) for match in matches)
    earlier += _blocked(list(entrants.values()))
    playing = _finalists(parties) if is_final else parties
    field = Field(tuple(playing), by_standing, earlier, tour, tournament.tours)
    return NextTour(tournament.id, tournament.version, field)


def _blocked(entrants: Sequence[Entrant]) -> tuple[tuple[int, ...], ...]:
    """They count as having met, which keeps them apart where that is possible."""
    by_player = {entrant.player_id: entrant.pk for entrant in entrants if entrant.player_id}
    return tuple(tuple(by_player[pk] for pk in pair) for pair in blocked_pairs(list(by_player)))


def _parties(entrants: Sequence[Entrant]) -> list[Party]:
    position = {entrant.pk: index for index, entrant in enumerate(entrants)}
    parties: list[Party] = []
    for entrant in entrants:
        if entrant.partner_id is None or entrant.partner_id not in position:
            parties.append((entrant.pk,))
        elif position[entrant.pk] < position[entrant.partner_id]:
            parties.append((entrant.pk, entrant.partner_id))
    return parties


def _finalists(parties: Sequence[Party]) -> list[Party]:
    chosen: list[Party] = []
    for party in parties:
        if sum(map(len, chosen)) + len(party) <= 4:
            chosen.append(party)
    return chosen


def store_seating(next_tour: NextTour, seating: Sequence[Seats]) -> None:
    unchanged = Tournament.objects.filter(id=next_tour.tournament_id, version=next_tour.version)
    if not unchanged.exists():
        return
    with changing(next_tour.tournament_id) as tournament:
        if tournament.version != next_tour.version:
            return
        tour = tournament.tour = next_tour.field.tour
        tournament.stage, tournament.due_at = Stage.RUNNING, None
        shares_deals = tournament.duplicate and len(seating) > 1
        tournament.deal_seed = secrets.token_hex(32) if shares_deals else ""
        matches = Match.objects.bulk_create(
            Match(tournament=tournament, tour=tour, number=index + 1)
            for index in range(len(seating))
        )
        Assignment.objects.bulk_create(
            Assignment(match=match, entrant_id=entrant, tour=tour, seat=seat)
            for match, seats in zip(matches, seating, strict=True)
            for seat, entrant in enumerate(seats)
            if entrant is not None
        )


def unopened_matches() -> list[Match]:
    return list(Match.objects.filter(tournament__stage=Stage.RUNNING, opened=False, ended=False))


def note_opened(tournament_ids: set[int]) -> None:
    """So that open pages show the tables."""
    for tournament_id in tournament_ids:
        with changing(tournament_id):
            pass
