from datetime import timedelta
from typing import Any

from django.db.models import F, Q, QuerySet

from accounts.models import Player
from games.friends import invitations, updates
from games.friends.models import Friendship, Invitation
from games.worker.feature import Feature, Job, Retention
from games.worker.process import Worker

LAPSE_CHECK_S = 3
REQUESTS_KEPT = timedelta(days=90)


async def withdraw_lapsed(worker: Worker) -> None:
    await worker.database.run(invitations.withdraw_lapsed)


def export(player: Player) -> dict[str, Any]:
    friendships = Friendship.objects.filter(Q(asker=player) | Q(asked=player))
    invited = Invitation.objects.filter(Q(host=player) | Q(guest=player))
    return {
        "friends": friendships.values(
            "accepted", "created_at", sender=F("asker__username"), recipient=F("asked__username")
        ),
        "blocked_players": player.blocks.values_list("blocked__username", flat=True),
        "invitations": invited.values(
            "table", "expires_at", sender=F("host__username"), recipient=F("guest__username")
        ),
    }


def stale(retention: Retention) -> dict[str, QuerySet[Any]]:
    old = Friendship.objects.filter(accepted=False, created_at__lt=retention.now - REQUESTS_KEPT)
    return {"unanswered friend requests": old}


FRIENDS = Feature(
    requests={"follow_friends": updates.follow_friends},
    news={updates.FriendsChanged: updates.hear},
    jobs=(Job(LAPSE_CHECK_S, withdraw_lapsed),),
    export=export,
    stale=stale,
)
