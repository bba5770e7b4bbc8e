"""Tables that play the same deals. What one has finished may still lie ahead of another."""

import hashlib

from django.db.models import Count, Min, Q, QuerySet

from games.models import RoundResult, Table
from games.okey.score import Ending
from games.table.options import Options
from games.table.state import UNFINISHED


def group_of(options: Options) -> str:
    """Equal for tables with the same deals, and tells nothing of them."""
    seed = options.kind.deal_seed
    return hashlib.sha256(f"group {seed}".encode()).hexdigest()[:32] if seed else ""


def still_being_played() -> Q:
    """Of round results: another table of the same deals has not finished its match."""
    playing = Table.objects.filter(stage__in=UNFINISHED).exclude(duplicate_group="")
    return Q(table__duplicate_group__in=playing.values("duplicate_group"))


def shown_results(table: Table) -> QuerySet[RoundResult]:
    """The rounds that anyone may replay: those that no table has yet to finish."""
    if not table.duplicate_group:
        return table.results.all()
    playing = Table.objects.filter(stage__in=UNFINISHED, duplicate_group=table.duplicate_group)
    finished = playing.annotate(rounds=Count("results", ~Q(results__ending=Ending.FOUR_PAIRS)))
    fewest = finished.aggregate(fewest=Min("rounds"))["fewest"]
    return table.results.all() if fewest is None else table.results.filter(round__lte=fewest)
