"""What the pages show, as JSON."""

from collections.abc import Iterable
from typing import Any

from django.db.models import Max, QuerySet
from django.utils.translation import gettext as _

from accounts.models import Player
from games.friends import activity, invitations, relations
from games.models import Seat

RECENT_ROUNDS = 30
RECENT_PEOPLE = 12
REQUESTS_SHOWN = 50


def lists_of(player: Player) -> dict[str, Any]:
    friends = relations.friends_of(player)
    doing = activity.activities(player, activity.online(friends))
    invited = list(invitations.unanswered().filter(host=player).values_list("guest", "table"))
    tables = invitations.waiting_tables(player).order_by("-created_at").prefetch_related("seats")
    seated = [(seat.player_id, table.pk) for table in tables for seat in table.seats.all()]
    offline = activity.Activity(_("Offline"))
    return {
        "friends": [
            {
                **_person(friend),
                **doing.get(friend.pk, offline)._asdict(),
                "online": friend.pk in doing,
                "invitedTo": [table for guest, table in invited if guest == friend.pk],
                "seatedAt": [table for sitter, table in seated if sitter == friend.pk],
            }
            for friend in friends
        ],
        "asking": _people(relations.asking(player).order_by("pk")[:REQUESTS_SHOWN]),
        "invitations": [
            {
                "host": _person(invitation.host),
                "table": invitation.table_id,
                "game": activity.game_name(invitation.table),
            }
            for invitation in invitations.received_by(player)
        ],
        "tables": [
            {"id": table.pk, "name": table.name or activity.game_name(table)} for table in tables
        ],
    }


def further_lists_of(player: Player) -> dict[str, Any]:
    """For the page of friends alone."""
    rounds = list(player.rounds_played.order_by("-pk").values_list("pk", flat=True)[:RECENT_ROUNDS])
    met = strangers(player).filter(rounds_played__in=rounds).annotate(last=Max("rounds_played"))
    return {
        "asked": _people(relations.asked_by(player)),
        "blocked": _people(
            Player.objects.filter(pk__in=player.blocks.values("blocked"), deleted_at=None)
        ),
        "recent": _people(
            met.exclude(pk__in=relations.asking(player)).order_by("-last")[:RECENT_PEOPLE]
        ),
    }


def met_at(player: Player, table_id: int) -> QuerySet[Player]:
    """Those in the player's last round at a table whom they could still ask."""
    last = player.rounds_played.filter(table=table_id).order_by("-deal").first()
    # Not a guest whose seat has since passed to their account, who may be the player.
    seated = strangers(player).filter(pk__in=Seat.objects.filter(table=table_id).values("player"))
    return seated.filter(rounds_played=last) if last else Player.objects.none()


def strangers(player: Player) -> QuerySet[Player]:
    people = relations.heeded_by(player).filter(is_bot=False).exclude(pk=player.pk)
    people = people.exclude(pk__in=relations.friends_of(player))
    return people.exclude(pk__in=relations.asked_by(player))


def _people(players: Iterable[Player]) -> list[dict[str, str]]:
    return list(map(_person, players))


def _person(player: Player) -> dict[str, str]:
    return {"id": player.public_id, "name": player.display_name, "url": player.get_absolute_url()}
