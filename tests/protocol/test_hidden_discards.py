"""With hidden discards, what lies under the top of a pile reaches only a pairs-opener."""

import pytest
from msgspec import json
from msgspec.structs import replace

from games.okey.seats import SEATS
from games.okey.tiles import FALSE_JOKER
from games.okey.view import ALL_SEEING, SPECTATOR, view_of
from games.protocol.announcing import entry_frames, snapshot_frames
from games.table.state import Stage
from tests.table.driver import PEOPLE
from tests.table.scripts import dealt, run

PAIRS = "r1r1 g2g2 b3b3 r4r4 g5g5"


def with_buried_tiles_changed(table):
    round_ = table.current
    piles = tuple(pile[:1] + (FALSE_JOKER,) * len(pile[1:]) for pile in round_.piles)
    picked = tuple((FALSE_JOKER,) * len(tiles) for tiles in round_.picked)
    return replace(table, round=replace(round_, piles=piles, picked=picked))


def all_that_is_sent(steps, viewer):
    table = steps[-1][2]
    return (
        entry_frames(7, steps, PEOPLE, [*SEATS, SPECTATOR])[viewer],
        snapshot_frames(7, table, PEOPLE, viewer, 0),
        json.encode(view_of(table.current, viewer)),  # for bots and hints
    )


@pytest.mark.parametrize("game_type", ["standard", "yuzbir"])
def test_nothing_that_a_viewer_gets_depends_on_buried_tiles(game_type):
    match = dealt(game_type=game_type, hidden_discards=True)
    match.finish_round()

    buried = 0
    for _, steps in match.log:
        if steps[-1][2].stage is Stage.PLAYING and steps[0][2].round:
            other = [(before, e, with_buried_tiles_changed(table)) for before, e, table in steps]
            round_ = steps[-1][2].current
            buried += any(pile[1:] for pile in round_.piles)
            openings = round_.yuzbir.layout.openings if round_.rules.is_yuzbir else (None,) * 4
            blind = [seat for seat in SEATS if not (openings[seat] and openings[seat].with_pairs)]
            for viewer in (*blind, SPECTATOR):
                assert all_that_is_sent(steps, viewer) == all_that_is_sent(other, viewer)
    assert buried > 10


def test_a_pairs_opener_sees_them_for_as_long_as_the_opening_stands():
    def depths(viewer):
        return [len(pile) for pile in view_of(match.table.current, viewer).piles]

    match = dealt("l9", PAIRS, game_type="yuzbir", hidden_discards=True)
    run(match, "1 ddPl9", "2 pass", "3 pass", "4 pass", "1 pass", "2 dm", f"2 opG{PAIRS}")
    assert depths(1) == depths(ALL_SEEING) == [2, 1, 1, 1]
    assert depths(0) == depths(SPECTATOR) == [1, 1, 1, 1]

    run(match, "2 co")

    assert depths(1) == [1, 1, 1, 1]
