"""Asking, accepting, removing and blocking. Doing any of them twice changes nothing more."""

from datetime import timedelta

from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import Player
from accounts.throttles import Throttle
from games.friends import updates
from games.friends.models import Friendship

MAX_FRIENDS = 200  # with the requests that a player has sent
MAX_BLOCKS = 200
REQUESTS = Throttle("friend request", 30, timedelta(hours=1))
REQUESTS_TO_ONE = Throttle("friend request to one", 3, timedelta(days=1))


def between(one: Player, other: Player) -> QuerySet[Friendship]:
    return Friendship.objects.filter(Q(asker=one, asked=other) | Q(asker=other, asked=one))


def friends_of(player: Player) -> QuerySet[Player]:
    accepted = Friendship.objects.filter(accepted=True)
    asked = accepted.filter(asker=player).values("asked")
    askers = accepted.filter(asked=player).values("asker")
    return Player.objects.filter(Q(pk__in=asked) | Q(pk__in=askers), is_active=True)


def heeded_by(player: Player) -> QuerySet[Player]:
    """Whose requests and invitations reach a player. The others are not told that theirs do not."""
    blocked, muted = player.blocks.values("blocked"), player.mutes.values("muted")
    return Player.objects.filter(is_active=True).exclude(pk__in=blocked).exclude(pk__in=muted)


def asking(player: Player) -> QuerySet[Player]:
    waiting = Friendship.objects.filter(asked=player, accepted=False)
    return heeded_by(player).filter(pk__in=waiting.values("asker"))


def asked_by(player: Player) -> QuerySet[Player]:
    waiting = Friendship.objects.filter(asker=player, accepted=False)
    return Player.objects.filter(pk__in=waiting.values("asked"), is_active=True)


def refuse_if_muted(player: Player) -> None:
    if player.muted_until and player.muted_until > timezone.now():
        raise ValidationError(_("You cannot send requests or invitations while you are muted."))


@transaction.atomic
def ask(player: Player, other: Player) -> None:
    """Asking someone who has already asked is accepting."""
    _lock(player, other)
    if player.blocks.filter(blocked=other).exists():
        raise ValidationError(_("You have blocked %(name)s.") % {"name": other.display_name})
    existing = between(player, other).first()
    if existing and (existing.accepted or existing.asker_id == player.pk):
        return
    counted = Friendship.objects.filter(Q(asker=player) | Q(asked=player, accepted=True))
    if counted.count() >= MAX_FRIENDS:
        full = _("You may have %(limit)d friends and requests. Remove one first.")
        raise ValidationError(full % {"limit": MAX_FRIENDS})
    if existing:
        between(player, other).update(accepted=True)
    else:
        refuse_if_muted(player)
        REQUESTS.spend(player.public_id)
        REQUESTS_TO_ONE.spend(f"{player.public_id} {other.public_id}")
        Friendship.objects.create(asker=player, asked=other)
    updates.tell(player, other)


@transaction.atomic
def accept(player: Player, other: Player) -> None:
    """A request that was withdrawn meanwhile does not turn into one's own."""
    _lock(player, other)
    if not between(player, other).exists():
        raise ValidationError(_("This request has been withdrawn."))
    ask(player, other)


def remove(player: Player, other: Player) -> None:
    """Ends a friendship, declines a request, or withdraws one."""
    between(player, other).delete()
    updates.tell(player, other)


@transaction.atomic
def block(player: Player, other: Player) -> None:
    _lock(player, other)
    if player.blocks.exclude(blocked=other).count() >= MAX_BLOCKS:
        full = _("You may block %(limit)d players. Unblock someone first.")
        raise ValidationError(full % {"limit": MAX_BLOCKS})
    player.blocks.get_or_create(blocked=other)
    remove(player, other)


def unblock(player: Player, other: Player) -> None:
    player.blocks.filter(blocked=other).delete()
    updates.tell(player)


def _lock(*players: Player) -> None:
    """In one order, since two people may ask each other at the same moment."""
    rows = Player.objects.select_for_update(no_key=True).filter(pk__in=[p.pk for p in players])
    list(rows.order_by("pk").values_list("pk"))
