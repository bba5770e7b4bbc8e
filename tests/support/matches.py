"""Real matches, stored as a worker stores them, but with no socket and no clock."""

from itertools import count
from unittest.mock import patch

from games.okey.deal import parse_deal
from games.okey.moves import Reveal
from games.okey.notation import parse_tile, parse_tiles
from games.protocol.players import all_rateable
from games.storage import store, summaries
from games.storage.offline import submit_now
from games.table.actions import BotActs, Expire, Sit
from games.table.options import Options
from tests.support.deals import deal

SERIES = "r1r2r3r4 g5g6g7 b9b10b11b12 l7l8l9"
PAIRS = "r1r1 r4r4 g5g5 g7g7 b9b9 b12b12 l7l7"
OKEY = "l2"
_ids = count(20_000_000)


def seated(players, **options):
    """The id of a table at which these players wait for the deal."""
    table_id = next(_ids)
    options = {"rounds": 1, "bots": 4 - len(players), **options}
    summaries.insert_table(table_id, Options(**options), creator_pk=players[0].pk)
    for player in players:
        submit_now(table_id, Sit(player.public_id))
    return table_id


def state(table_id):
    return store.load(table_id)[0]


def deal_next(table_id, winner=0, hand=SERIES, discard="l13"):
    """Ends the wait with a shuffle that lets `winner` finish at once."""
    table, people = store.load(table_id)
    rules = table.options.rules
    racks = [""] * winner + [f"{hand} {discard}"]
    dealt = parse_deal(deal(*racks, starter=winner + 1, game_type=rules.game_type), rules.rack_size)
    with (
        patch("games.table.rounds.shuffled_deal", return_value=dealt),
        patch("games.storage.offline.now_ms", return_value=table.deadline),
    ):
        submit_now(table_id, Expire(table.seq, all_rateable=all_rateable(table, people)))


def finish(table_id, winner=0, hand=SERIES, discard="l13"):
    reveal = Reveal(parse_tile(discard), parse_tiles(hand))
    submit_now(table_id, BotActs(state(table_id).seq, winner, reveal))


def played(players, winner=0, hand=SERIES, discard="l13", **options):
    """The id of a table at which one round has been won."""
    table_id = seated(players, **options)
    deal_next(table_id, winner, hand, discard)
    finish(table_id, winner, hand, discard)
    return table_id


def run_out_the_stock(table_id):
    table = state(table_id)
    while table.places is None:
        table = submit_now(table_id, BotActs(table.seq, table.waiting_for, None))
