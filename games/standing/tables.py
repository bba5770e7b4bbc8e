"""Making a standing table, and finding or starting its match. Everything here blocks."""

from django.core.exceptions import ValidationError
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _
from msgspec.structs import replace

from accounts.models import Player
from games.models import Seat, Table
from games.okey.view import SPECTATOR
from games.standing.models import Match, Member, StandingTable
from games.storage import store
from games.storage.creating import create_table
from games.storage.seats import check_may_sit
from games.storage.transactions import writing
from games.storage.wall_clock import now_ms
from games.table import rematch
from games.table.kinds import Kind
from games.table.log import write_options
from games.table.options import Options
from games.table.state import UNFINISHED, Stage

MAX_OWNED = 20


def tables_of(player: Player) -> QuerySet[StandingTable]:
    own = StandingTable.objects.filter(members__player=player, members__listed=True)
    return own.order_by("-used_at")


def behind(table: Table, viewer: Player) -> StandingTable | None:
    """Only for the circle: a spectator or a stranger at one match does not learn its link."""
    return StandingTable.objects.filter(matches__table=table, members__player=viewer).first()


def names_at(standing: StandingTable) -> list[str]:
    """Of those who are at the current match."""
    last = standing.matches.order_by("pk").last()
    seats = Seat.objects.filter(table=last.table_id if last else 0, table__stage__in=UNFINISHED)
    there = seats.filter(bot=False, away=False).select_related("player")
    return [seat.player.display_name for seat in there if seat.player]


@writing()
def create(owner: Player, name: str, options: Options, first: Table | None = None) -> StandingTable:
    """`first` is a table whose match opens the tally."""
    if owner.standing_tables.count() >= MAX_OWNED:
        full = _("You may have %(limit)d standing tables. Delete one first.")
        raise ValidationError(full % {"limit": MAX_OWNED})
    saved = replace(options, name="", private=True, bots=0, deals=(), kind=Kind(), host=None)
    standing = owner.standing_tables.create(name=name, options_json=write_options(saved))
    standing.members.create(player=owner)
    if first:
        Match.objects.get_or_create(table=first, defaults={"standing": standing})
    return standing


@writing()
def match_for(standing: StandingTable, player: Player) -> int:
    """The current match's table, or a new one. Two who come at once get the same."""
    StandingTable.objects.filter(pk=standing.pk).update(used_at=timezone.now())  # takes the lock
    Member.objects.update_or_create(standing=standing, player=player, defaults={"listed": True})
    last = standing.matches.order_by("pk").last()
    if last and _goes_on(last.table_id, player):
        return last.table_id
    check_may_sit(player.pk)
    options = replace(standing.options, name=standing.name, host=player.public_id)
    table_id = create_table(options, creator_pk=player.pk)
    standing.matches.create(table_id=table_id)
    return table_id


def _goes_on(table_id: int, player: Player) -> bool:
    """A match that everyone has walked away from holds up only those who still have a seat."""
    table, _people = store.load(table_id)
    if table.stage is Stage.WAITING:
        return True
    if table.is_unfinished:
        return bool(table.people_present) or table.viewer_for(player.public_id) != SPECTATOR
    return rematch.is_open(table, now_ms()) and bool(table.people_present)
