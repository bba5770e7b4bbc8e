"""The tournaments that concern a player."""

from django.db.models import F, Q, QuerySet

from accounts.models import Player
from games.tournaments.clubs import clubs
from games.tournaments.models import Entrant, Tournament


def concerning(player: Player) -> QuerySet[Tournament]:
    """Those that they run or have entered, and their clubs'."""
    entered = Entrant.objects.filter(player=player).values("tournament")
    return Tournament.objects.exclude(stage=Tournament.Stage.CANCELLED).filter(
        Q(organiser=player) | Q(id__in=entered) | Q(club_id__in=clubs().joined_by(player))
    )


def unfinished_for(player: Player) -> QuerySet[Tournament]:
    """Those under way, and then the soonest."""
    unfinished = concerning(player).filter(finished_at=None)
    return unfinished.order_by("-tour", F("starts_at").asc(nulls_last=True), "-created_at")
