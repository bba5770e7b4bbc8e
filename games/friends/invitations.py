"""Inviting a friend to a waiting table, which holds a seat for them for a while."""

from contextlib import suppress
from datetime import timedelta

from django.core.exceptions import ValidationError
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import Player
from accounts.throttles import Throttle
from games.friends import relations, updates
from games.friends.models import Invitation
from games.models import Seat, Table
from games.okey.refusal import RefusedError
from games.okey.rules import GameType, Rules
from games.okey.view import SPECTATOR
from games.storage import store
from games.storage.creating import create_table
from games.storage.offline import submit_now
from games.storage.seats import check_may_sit
from games.storage.transactions import writing
from games.table import state
from games.table.actions import Leave, Reserve, Sit
from games.table.options import Options
from games.table.state import Stage

SEAT_HELD_FOR = timedelta(minutes=3)
INVITATIONS = Throttle("invitation", 30, timedelta(minutes=10))
INVITATIONS_TO_ONE = Throttle("invitation to one", 5, timedelta(minutes=10))


def unanswered() -> QuerySet[Invitation]:
    held = Seat.objects.filter(
        Q(away=True) | Q(bot=True), table=OuterRef("table"), player=OuterRef("guest"), left=False
    )
    return Invitation.objects.filter(Exists(held), expires_at__gt=timezone.now()).order_by("pk")


def received_by(player: Player) -> QuerySet[Invitation]:
    heeded = unanswered().filter(guest=player, host__in=relations.heeded_by(player))
    return heeded.select_related("host", "table")


def waiting_tables(player: Player) -> QuerySet[Table]:
    """Not those that merely hold a seat for the player."""
    invited_to = unanswered().filter(guest=player).values("table")
    own = player.seats.exclude(table__in=invited_to).values("table")
    return Table.objects.filter(pk__in=own, stage=Stage.WAITING, lobby_number=None)


def invite(host: Player, guest: Player, table_id: int) -> None:
    if not waiting_tables(host).filter(pk=table_id).exists():
        raise ValidationError(_("You can invite only to a table where you are waiting."))
    if not Seat.objects.filter(table=table_id, player=guest).exists():
        _check_may_invite(host, guest)
        _hold_seat(host, guest, table_id)


def invite_to_new_table(host: Player, guest: Player, game_type: GameType) -> int:
    """A repeat leads to the same table."""
    same = unanswered().filter(guest=guest, table__in=waiting_tables(host))
    if earlier := same.filter(table__game_type=game_type).first():
        return earlier.table_id
    _check_may_invite(host, guest)
    check_may_sit(host.pk)
    options = Options(rules=Rules(game_type), private=True, host=host.public_id)
    table_id = create_table(options, creator_pk=host.pk)
    submit_now(table_id, Sit(host.public_id))
    _hold_seat(host, guest, table_id)
    return table_id


def withdraw_between(one: Player, other: Player, table_id: int | None = None) -> None:
    theirs = Invitation.objects.filter(Q(host=one, guest=other) | Q(host=other, guest=one))
    (theirs if table_id is None else theirs.filter(table=table_id)).delete()


def withdraw_lapsed() -> None:
    """Those that have run out or been taken up, or whose table has lost its host."""
    for invitation in Invitation.objects.select_related("host", "guest"):
        table, _people = store.load(invitation.table_id)
        host_is_there = table.viewer_for(invitation.host.public_id) != SPECTATOR
        in_time = invitation.expires_at > timezone.now()
        if not (in_time and host_is_there and _awaits(table, invitation.guest)):
            invitation.delete()


def give_up_seat(instance: Invitation, **_signal: object) -> None:
    with suppress(RefusedError):  # the table itself is being deleted
        if _awaits(store.load(instance.table_id)[0], instance.guest):
            submit_now(instance.table_id, Leave(instance.guest.public_id))
    updates.tell(instance.host, instance.guest)


def _awaits(table: state.Table, guest: Player) -> bool:
    """Also after a start with bots, one of which then minds the seat."""
    held = (chair for chair in table.chairs if chair.person == guest.public_id and not chair.left)
    return table.is_unfinished and any(not chair.is_attended for chair in held)


def _check_may_invite(host: Player, guest: Player) -> None:
    if not relations.friends_of(host).contains(guest):
        raise ValidationError(_("You can invite only your friends."))
    relations.refuse_if_muted(host)
    # The held seat would show among their tables, so a mute cannot be hidden by silence.
    if not relations.heeded_by(guest).contains(host):
        raise ValidationError(_("%(name)s cannot be invited now.") % {"name": guest.display_name})
    INVITATIONS_TO_ONE.spend(f"{host.public_id} {guest.public_id}")
    INVITATIONS.spend(host.public_id)


@writing()
def _hold_seat(host: Player, guest: Player, table_id: int) -> None:
    submit_now(table_id, Reserve(guest.public_id, by=host.public_id))
    terms = {"host": host, "expires_at": timezone.now() + SEAT_HELD_FOR}
    Invitation.objects.update_or_create(guest=guest, table_id=table_id, defaults=terms)
    updates.tell(host, guest)
