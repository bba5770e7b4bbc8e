"""A club's tournaments: who may run and enter them, and holding one every week."""

from datetime import timedelta
from typing import Any

from django.db.models import F
from django.utils import timezone
from django.utils.translation import gettext as _
from msgspec.structs import replace

from accounts.models import Player
from games.clubs.membership import ClubError, Role, changing
from games.clubs.models import Club, Membership, Weekly
from games.storage.transactions import writing
from games.tournaments.clubs import Clubs
from games.tournaments.creating import create, setup_of
from games.tournaments.models import Tournament

WEEK = timedelta(weeks=1)
MAX_WEEKLY = 7
IDLE_WEEKS = 12  # a club that has played no night for so long stops repeating


class Answers(Clubs):
    def find(self, key: str) -> int | None:
        clubs = Club.objects.filter(key=key.replace("\0", ""))
        return clubs.values_list("pk", flat=True).first()

    def is_organiser(self, club_id: int, player: Player) -> bool:
        return Membership.objects.filter(club=club_id, player=player, role=Role.ORGANISER).exists()

    def joined_by(self, player: Player) -> list[int]:
        return list(player.memberships.exclude(role=Role.ASKING).values_list("club", flat=True))

    def link(self, club_id: int) -> tuple[str, str] | None:
        club = Club.objects.filter(pk=club_id).first()
        return (club.name, club.get_absolute_url()) if club else None


def series_of(tournament: Tournament) -> tuple[str, str]:
    """What one week's tournament has in common with the next week's."""
    start = tournament.starts_at
    return tournament.name, f"{timezone.localtime(start):%w %H:%M}" if start else ""


def repeating(club: Club) -> dict[tuple[str, str], Weekly]:
    return {series_of(w.tournament): w for w in club.weeklies.select_related("tournament")}


def stop_repeating(club: Club, tournament: Tournament) -> None:
    with changing(club):
        if weekly := repeating(club).get(series_of(tournament)):
            weekly.delete()


def repeat_weekly(club: Club, tournament: Tournament) -> None:
    if tournament.starts_at is None:
        raise ClubError(_("Only a tournament with a start time can be repeated."))
    with changing(club):
        if series_of(tournament) in repeating(club):
            return
        if club.weeklies.count() >= MAX_WEEKLY:
            raise ClubError(_("The club has as many of these as it can. Remove one first."))
        club.weeklies.create(tournament=tournament)


def open_next_weeks() -> None:
    """When a weekly tournament's time has come, the next one opens for entries."""
    now = timezone.now()
    for due in Weekly.objects.filter(tournament__starts_at__lte=now):
        with writing():
            claim = Weekly.objects.filter(pk=due.pk, tournament=due.tournament_id)
            if not claim.select_for_update().first():
                continue  # another worker has done it
            since = now - IDLE_WEEKS * WEEK
            played = due.club.tournaments.filter(tour__gt=0, created_at__gt=since)
            if due.created_at < since and not played.exists():
                claim.delete()
                continue
            # By the wall clock, so that summer time does not move the hour.
            starts_at = timezone.localtime(due.tournament.starts_at)
            while starts_at <= now:
                starts_at += WEEK
            setup = replace(setup_of(due.tournament), starts_at=starts_at)
            claim.update(tournament=create(setup, None))


def release_tournaments(instance: Club, **_signal: Any) -> None:
    """Results outlast the club. What has yet to start never will."""
    waiting = instance.tournaments.filter(stage=Tournament.Stage.OPEN)
    waiting.update(stage=Tournament.Stage.CANCELLED, due_at=None, version=F("version") + 1)
    instance.tournaments.update(club_id=None)
