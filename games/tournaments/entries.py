"""Entering, withdrawing and partners. Everything here blocks."""

import re
from collections.abc import Sequence
from itertools import chain

from django.utils.translation import gettext_noop

from accounts.models import Player
from accounts.names import name_key
from games.okey.refusal import RefusedError
from games.protocol.arguments import bad_request
from games.storage.offline import submit_now
from games.table.actions import Leave
from games.tournaments import tables
from games.tournaments.changing import changing, check_unfinished
from games.tournaments.clubs import clubs
from games.tournaments.models import Entrant, Tournament
from games.tournaments.refusal import TournamentRefusal

MAX_ENTRANTS = 400

_BETWEEN_PARTNERS = re.compile(r"[&+/]|\s(?:[-\N{EN DASH}]|ve|ile|and)\s", re.IGNORECASE)


def join(tournament_id: int, player: Player) -> None:
    """Whoever comes late, or comes back, plays from the next tour."""
    with changing(tournament_id) as tournament:
        entrant = tournament.entrants.filter(player=player).first()
        if entrant and not entrant.withdrawn:
            return
        if sentence := _why_not(tournament, player, entrant):
            raise RefusedError(TournamentRefusal.NOT_ALLOWED, sentence)
        _check_room(tournament, 0 if entrant else 1)
        tournament.entrants.update_or_create(player=player, defaults={"withdrawn": False})


def _why_not(tournament: Tournament, player: Player, entrant: Entrant | None) -> str | None:
    if tournament.real_tables:
        return gettext_noop("This tournament is played with real tiles. Ask its organiser.")
    if entrant and entrant.removed:
        return gettext_noop("The organiser has taken you out of this tournament.")
    if tournament.club_id is not None and tournament.club_id not in clubs().joined_by(player):
        return gettext_noop("Only the club's members can enter this tournament.")
    return None


def _check_room(tournament: Tournament, more: int) -> None:
    if not tournament.takes_entries:
        raise RefusedError(TournamentRefusal.ENTRIES_CLOSED)
    if tournament.entrants.count() + more > MAX_ENTRANTS:
        raise RefusedError(TournamentRefusal.TOURNAMENT_FULL, most=MAX_ENTRANTS)


def add_names(tournament_id: int, organiser: Player, lines: Sequence[str]) -> None:
    """Where partners play, a line may name two."""
    with changing(tournament_id, organiser) as tournament:
        if not tournament.real_tables:
            raise bad_request(gettext_noop("Online, players enter by the tournament's link."))
        has_partners = tournament.options.rules.partners
        parties = [_partners_in(line) if has_partners else [line] for line in lines]
        _check_room(tournament, sum(map(len, parties)))
        taken = {name_key(entrant.name) for entrant in tournament.entrants.all()}
        for name in chain(*parties):
            if name_key(name) in taken:
                sentence = gettext_noop(
                    "“%(name)s” is there twice. If they are two people, add a surname."
                )
                raise bad_request(sentence, name=name)
            taken.add(name_key(name))
        for party in parties:
            added = [tournament.entrants.create(name=name) for name in party]
            if len(added) == 2:
                _pair(added)


def _partners_in(line: str) -> list[str]:
    names = [name.strip() for name in _BETWEEN_PARTNERS.split(line) if name.strip()]
    if len(names) > 2:
        raise bad_request(gettext_noop("“%(line)s” has more than two partners."), line=line)
    return names


def leave(tournament_id: int, player: Player) -> None:
    with changing(tournament_id) as tournament:
        entrant = tournament.entrants.filter(player=player, withdrawn=False).first()
        if entrant is None:
            return
        check_unfinished(tournament)
        if entrant.assignments.exists():
            tournament.entrants.filter(pk=entrant.pk).update(withdrawn=True)
        else:
            entrant.delete()
    _give_seat_to_a_bot(tournament, player)


def remove(tournament_id: int, organiser: Player, entrant_id: int) -> None:
    with changing(tournament_id, organiser) as tournament:
        check_unfinished(tournament)
        entrant = tournament.entrants.filter(pk=entrant_id).first()
        if entrant is None:
            return
        if entrant.player or entrant.assignments.exists():
            tournament.entrants.filter(pk=entrant_id).update(withdrawn=True, removed=True)
        else:
            entrant.delete()
    if entrant.player:
        _give_seat_to_a_bot(tournament, entrant.player)


def take_back(tournament_id: int, organiser: Player, entrant_id: int) -> None:
    with changing(tournament_id, organiser) as tournament:
        check_unfinished(tournament)
        removed = tournament.entrants.filter(pk=entrant_id, removed=True)
        removed.update(withdrawn=False, removed=False)


def _give_seat_to_a_bot(tournament: Tournament, player: Player) -> None:
    own = tables.in_play().filter(tournament=tournament, assignments__entrant__player=player)
    for table_id in filter(None, own.values_list("table_id", flat=True)):
        submit_now(table_id, Leave(player.public_id))


def set_partner(tournament_id: int, organiser: Player, entrant_id: int, partner_id: int) -> None:
    """From the next tour. An id that is nobody's leaves the entrant without a fixed partner."""
    with changing(tournament_id, organiser) as tournament:
        check_unfinished(tournament)
        if not tournament.options.rules.partners:
            raise bad_request(gettext_noop("This tournament is not played in partnerships."))
        both = list(tournament.entrants.filter(pk__in=(entrant_id, partner_id)))
        tournament.entrants.filter(partner__in=both).update(partner=None)
        tournament.entrants.filter(pk__in=(entrant_id, partner_id)).update(partner=None)
        if len(both) == 2:
            _pair(both)


def _pair(both: Sequence[Entrant]) -> None:
    for entrant, partner in zip(both, reversed(both), strict=True):
        Entrant.objects.filter(pk=entrant.pk).update(partner=partner)


def pass_on(guest: Player, successor: Player | None, **_signal: object) -> None:
    """A guest who signs in keeps their entries, and the tournaments that they run."""
    unfinished = Tournament.objects.filter(stage__in=("open", "running"))
    for found in unfinished.filter(organiser=guest) if successor else ():
        with changing(found.id) as tournament:
            tournament.organiser = successor
    for found in unfinished.filter(entrants__player=guest):
        with changing(found.id) as tournament:
            own = tournament.entrants.filter(player=guest)
            if successor and not tournament.entrants.filter(player=successor).exists():
                own.update(player=successor)
            else:
                own.update(withdrawn=True)
