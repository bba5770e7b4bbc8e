"""Where a player sits. Everything here blocks."""

from datetime import timedelta

from django.db.models import Q, QuerySet
from django.utils import timezone

from games.models import Seat, Table
from games.okey.refusal import RefusedError
from games.protocol.refusals import SiteRefusal
from games.table.lobby_games import LOBBY_GAMES
from games.table.options import REMATCH_MS
from games.table.state import UNFINISHED

MAX_OPEN_TABLES = 30  # that one player sits at, and that one player has waiting for people


def tables_held_by(player_pk: int) -> list[int]:
    """Those of a finished match too, for as long as it may lead to a rematch."""
    just_ended = Q(table__finished_at__gt=timezone.now() - timedelta(milliseconds=2 * REMATCH_MS))
    held = _seats(player_pk).filter(Q(table__stage__in=UNFINISHED) | just_ended)
    return list(held.values_list("table_id", flat=True))


def check_may_sit(player_pk: int) -> None:
    in_use = _seats(player_pk).filter(
        table__stage__in=UNFINISHED, table__deserted=False, table__idle_minutes=0
    )
    if in_use.count() >= MAX_OPEN_TABLES:
        raise RefusedError(SiteRefusal.TOO_MANY_TABLES, most=MAX_OPEN_TABLES)


def lobby_tables(game_id: int) -> QuerySet[Table]:
    game_type = LOBBY_GAMES[game_id].rules.game_type
    return Table.objects.filter(lobby_number__gte=1, game_type=game_type)


def own_lobby_table(player_pk: int, game_id: int) -> int | None:
    own = lobby_tables(game_id).filter(seats__player_id=player_pk)
    return own.order_by("seats__left").values_list("id", flat=True).first()


def _seats(player_pk: int) -> QuerySet[Seat]:
    return Seat.objects.filter(player_id=player_pk, left=False)
