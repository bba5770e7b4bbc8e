from datetime import timedelta
from random import Random
from typing import Any

from django.db.models import F, QuerySet

from accounts.models import Player
from games.scoresheets.models import Sheet
from games.tournaments import calls, requests, tables, tours
from games.tournaments.models import Match, Tournament
from games.tournaments.seating import seat
from games.worker.feature import Feature, Job, Retention
from games.worker.process import Worker

ADVANCE_EVERY_S = 1
HOLD_EVERY_S = 2
CALL_EVERY_S = 0.25
UNPLAYED_KEPT = timedelta(days=90)


async def advance(worker: Worker) -> None:
    database = worker.database
    for tour in await database.run(tours.due_tours):
        seating = await worker.pool.run(seat, tour.field, Random())
        await database.run(tours.store_seating, tour, seating)
    if unopened := await database.run(tours.unopened_matches):
        for match in unopened:
            await database.run(tables.open_table, match)
        await database.run(tours.note_opened, {match.tournament_id for match in unopened})


async def hold_tables(worker: Worker) -> None:
    """A table's clock runs only while a worker holds it, and nobody may have come to it."""
    for table_id in await worker.database.run(tables.running_tables):
        await worker.tables.open(table_id, "")


def export(player: Player) -> dict[str, Any]:
    return {
        "tournaments": player.tournament_entries.values(
            "tournament", "place", "withdrawn", title=F("tournament__name")
        ),
        "tournaments_organised": player.tournaments_organised.values("id", "name", "created_at"),
        "tournament_corrections": player.tournament_corrections.values(
            "at", "before", "after", "reason", tournament=F("match__tournament")
        ),
    }


def stale(retention: Retention) -> dict[str, QuerySet[Any]]:
    long_ago = retention.now - UNPLAYED_KEPT
    unplayed = Tournament.objects.filter(tour=0, created_at__lt=long_ago)
    in_use = Match.objects.filter(sheet__isnull=False).values("sheet")
    return {
        "tournaments that were never played": unplayed.exclude(starts_at__gt=long_ago),
        "score sheets of deleted tournaments": Sheet.objects.filter(is_managed=True).exclude(
            pk__in=in_use
        ),
    }


TOURNAMENTS = Feature(
    requests={
        "create_tournament": requests.create_tournament,
        "join_tournament": requests.join_tournament,
        "leave_tournament": requests.leave_tournament,
        "start_tournament": requests.start_tournament,
        "tournament_standings": requests.tournament_standings,
    },
    on_attach=calls.note_newcomer,
    jobs=(
        Job(ADVANCE_EVERY_S, advance),
        Job(HOLD_EVERY_S, hold_tables),
        Job(CALL_EVERY_S, calls.call_newcomers),
    ),
    export=export,
    stale=stale,
)
