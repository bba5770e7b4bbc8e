"""Where a player sits. Everything here blocks."""

from django.db.models import QuerySet

from games.models import Seat, Table
from games.okey.refusal import RefusedError
from games.protocol.refusals import SiteRefusal
from games.table.state import UNFINISHED

MAX_OPEN_TABLES = 30  # that one player sits at, and that one player has waiting for people


def tables_held_by(player_pk: int) -> list[int]:
    return list(_held_seats(player_pk).values_list("table_id", flat=True))


def check_may_sit(player_pk: int) -> None:
    if _held_seats(player_pk).count() >= MAX_OPEN_TABLES:
        raise RefusedError(SiteRefusal.TOO_MANY_TABLES, most=MAX_OPEN_TABLES)


def own_lobby_table(player_pk: int) -> int | None:
    own = Table.objects.filter(lobby_number__gte=1, seats__player_id=player_pk)
    return own.order_by("seats__left").values_list("id", flat=True).first()


def _held_seats(player_pk: int) -> QuerySet[Seat]:
    return Seat.objects.filter(player_id=player_pk, left=False, table__stage__in=UNFINISHED)
