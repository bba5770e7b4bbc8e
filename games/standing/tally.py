"""The running tally. The receivers run in the transaction that stores what they count."""

from django.db.models import F, QuerySet
from django.utils import timezone

from games.models import Seat
from games.standing.models import Match, Member, StandingTable


def count_match(table_id: int, **_signal: object) -> None:
    """As on a profile, a draw of all four is no win, and neither is a match that a bot finished."""
    match = Match.objects.filter(table=table_id).first()
    if match is None:
        return
    # This also makes two matches that end at once take turns.
    if not StandingTable.objects.filter(pk=match.standing_id).update(used_at=timezone.now()):
        return
    seats = list(Seat.objects.filter(table=table_id).select_related("player"))
    is_decided = any(seat.place != 1 for seat in seats)
    for seat in seats:
        if seat.player and not seat.player.deleted_at:
            has_won = is_decided and seat.place == 1 and not seat.bot
            member, _ = Member.objects.get_or_create(
                standing_id=match.standing_id, player=seat.player
            )
            line = Member.objects.filter(pk=member.pk)
            line.update(played=F("played") + 1, won=F("won") + int(has_won))


def adopt_rematch(table_id: int, next_id: int, **_signal: object) -> None:
    if match := Match.objects.filter(table=table_id).first():
        Match.objects.create(standing_id=match.standing_id, table_id=next_id)


def lines(standing: StandingTable) -> QuerySet[Member]:
    played = standing.members.filter(played__gt=0).select_related("player")
    return played.order_by("-won", "played", "pk")
