"""A player's tables and statistics, in a fixed number of queries."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from django.db.models import Count, Exists, Max, OuterRef, Prefetch, Q, QuerySet

from accounts.models import Player
from games.models import RoundResult, Seat, Table
from games.okey.rules import GameType
from games.okey.score import Ending
from games.ratings.models import RatingChange
from games.storage.duplicates import still_being_played

ROUNDS_LINKED = 20  # the lobby game never ends


class PlayedTable(NamedTuple):
    table: Table
    rounds: list[RoundResult]
    seat: Seat | None
    others: list[Seat]
    rating_change: RatingChange | None

    @property
    def is_drawn(self) -> bool:
        return self.seat is not None and all(seat.place == 1 for seat in (self.seat, *self.others))


def table_ids(player: Player, viewer_pk: int | None) -> QuerySet[Any, Any]:
    """Newest first. A private table's id is its key, so only those who sat there are told."""
    rounds = player.rounds_played.exclude(still_being_played())
    if viewer_pk != player.pk:
        shared = Seat.objects.filter(player_id=viewer_pk or 0).values("table_id")
        rounds = rounds.filter(Q(table__private=False) | Q(table_id__in=shared))
    latest = rounds.values("table_id").annotate(last=Max("pk")).order_by("-last")
    return latest.values_list("table_id", flat=True)


def played_tables(player: Player, ids: Sequence[int]) -> list[PlayedTable]:
    rounds = RoundResult.objects.filter(players=player).order_by("-deal")[:ROUNDS_LINKED]
    tables = Table.objects.prefetch_related(
        Prefetch("seats", Seat.objects.select_related("player")),
        Prefetch("results", rounds, to_attr="own_rounds"),
        Prefetch("rating_changes", RatingChange.objects.filter(rating__player=player)),
    ).in_bulk(ids)
    return [_played(player, tables[table_id]) for table_id in ids]


def _played(player: Player, table: Any) -> PlayedTable:
    # Whoever sits in the lobby game now need not have sat there then.
    seats = [] if table.options.kind.drop_in else table.seats.all()
    return PlayedTable(
        table=table,
        rounds=table.own_rounds[::-1],
        seat=next(
            (seat for seat in seats if seat.player_id == player.pk and not seat.joined_late), None
        ),
        others=[seat for seat in seats if seat.player_id != player.pk],
        rating_change=next(iter(table.rating_changes.all()), None),
    )


def statistics(player: Player) -> dict[str, dict[str, int]]:
    """Counts for classic Okey and for 101."""
    yuzbir = Q(table__game_type=GameType.YUZBIR)
    return {"classic": _counts(player, ~yuzbir), "yuzbir": _counts(player, yuzbir)}


def _counts(player: Player, variant: Q) -> dict[str, int]:
    beat_someone = Exists(Seat.objects.filter(table=OuterRef("table"), place__gt=1))
    won = Q(beat_someone, place=1, bot=False, left=False)
    # A seat may have been held for someone who never came.
    took_part = Exists(player.rounds_played.filter(table=OuterRef("table")))
    ended = player.seats.filter(variant, took_part, place__isnull=False, joined_late=False)
    matches = ended.aggregate(matches=Count("pk"), matches_won=Count("pk", filter=won))
    finishes = player.rounds_won.filter(variant).aggregate(
        rounds_won=Count("pk"),
        okey_finishes=Count("pk", filter=Q(with_okey=True)),
        pairs_finishes=Count("pk", filter=Q(with_pairs=True)),
        gosterge_finishes=Count("pk", filter=Q(ending=Ending.GOSTERGE_FINISH)),
    )
    # A void round is dealt again under the same number.
    rounds = player.rounds_played.filter(variant).exclude(still_being_played())
    rounds = rounds.exclude(ending=Ending.FOUR_PAIRS)
    return {**matches, "rounds": rounds.count(), **finishes}
