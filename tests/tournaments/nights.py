"""Runs a tournament as a worker's job would, without a worker."""

from random import Random

from games.storage import store
from games.table.actions import BotActs, Expire
from games.table.decide import decide
from games.table.schedule import next_due
from games.tournaments import tables, tours
from games.tournaments.seating import seat


def advance(tournament):
    for tour in tours.due_tours():
        tours.store_seating(tour, seat(tour.field, Random(1)))
    for match in tours.unopened_matches():
        tables.open_table(match)
    tournament.refresh_from_db()
    return list(tournament.matches.filter(tour=tournament.tour))


def let_the_clock_run(table_id, until=lambda table: False):
    """Nobody moves, and the bots only take and discard."""
    table, _ = store.load(table_id)
    while not until(table) and (due := next_due(table)):
        action = Expire(table.seq, False) if due.bot is None else BotActs(table.seq, due.bot, None)
        draft = decide(table, action, max(due.at, table.at), Random())
        assert store.append([store.write_of(table_id, table, draft.entry(), draft.steps)])[0]
        table = draft.table
    return table
