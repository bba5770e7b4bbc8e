from random import Random
from statistics import fmean

import pytest
from msgspec import json
from msgspec.structs import replace

from games.okey.rules import GameType, Rules
from games.okey.state import Phase
from games.table.schedule import next_due
from games.table.state import Table
from tests.table.driver import Match


def bots_turns(**options):
    match = Match(bots=3, rounds=2, seed=1, **options)
    return [table for table in match.play() if (due := next_due(table)) and due.bot is not None]


def wait_at(table):
    return next_due(table).at - table.at


def test_the_wait_varies_and_a_take_gets_longer_than_a_discard():
    tables = bots_turns()
    takes = [wait_at(t) for t in tables if t.current.phase is Phase.TAKE]
    discards = [wait_at(t) for t in tables if t.current.taken]

    assert len(set(takes)) > len(takes) / 2
    assert 250 <= min(discards) < fmean(discards) < fmean(takes) < max(takes) <= 1_300


def test_no_delay_is_instant():
    assert set(map(wait_at, bots_turns(bot_delay=0))) == {0}


@pytest.mark.parametrize("game_type", [GameType.STANDARD, GameType.YUZBIR])
def test_another_worker_gets_the_same_wait_whatever_the_hidden_tiles(game_type):
    for table in bots_turns(rules=Rules(game_type)):
        loaded, round_ = json.decode(json.encode(table), type=Table), table.current
        hidden = [*round_.stock, *(tile for rack in round_.racks for tile in rack)]
        Random(table.seq).shuffle(hidden)
        racks = tuple(tuple(hidden.pop() for _ in rack) for rack in round_.racks)
        taken = round_.taken and racks[round_.turn][0]
        shuffled = replace(round_, racks=racks, stock=tuple(hidden), taken=taken)

        assert next_due(replace(loaded, round=shuffled)) == next_due(table)
