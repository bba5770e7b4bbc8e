"""What holds after every entry of seeded matches, with sensible and senseless moves mixed."""

from collections import Counter
from random import Random

import pytest
from msgspec.structs import replace

from games.okey import events, play
from games.okey.moves import Discard, LeaveTaken, Take
from games.okey.rules import GameType, Rules
from games.okey.seats import SEATS
from games.okey.state import Phase, YuzbirState
from games.okey.tiles import ALL_TILES
from games.okey.view import SPECTATOR
from games.protocol.announcing import entry_frames, snapshot_frames
from games.table import log
from games.table.events import Dealt
from games.table.state import Stage, new_table
from tests.table.driver import PEOPLE, Match

SEEDS = range(12)


def seeded(seed):
    chance = Random(seed)
    classic = [GameType.STANDARD, GameType.EVENODD, GameType.COLOR]
    game_type = GameType.YUZBIR if seed % 3 else chance.choice(classic)
    names = ("partners", "finish_with_gosterge", "katlamali", "strict", "islek_penalty")
    flags = {name: chance.random() < 0.5 for name in names}
    match = Match(seed=seed, rules=Rules(game_type, **flags), rounds=3)
    for _ in match.play(mischief=0.5):
        pass
    return match


@pytest.fixture(scope="module")
def matches():
    return [seeded(seed) for seed in SEEDS]


def entries(matches):
    return [(entry, steps) for match in matches for entry, steps in match.log]


def test_the_matches_use_every_kind_of_table_play(matches):
    seen = {type(event) for entry, _ in entries(matches) for event in entry.events}

    assert {events.Opened, events.Dropped, events.Collected, events.Returned} <= seen
    assert {events.Revealed, events.Penalised, events.GostergeShown} <= seen


def test_106_tiles_are_conserved(matches):
    for _, steps in entries(matches):
        for _, _, table in steps:
            if round_ := table.round:
                open_ = (
                    round_.variant.layout.tiles if isinstance(round_.variant, YuzbirState) else ()
                )
                places = (*round_.racks, *round_.piles, round_.stock, open_, (round_.gosterge,))
                assert Counter(t for tiles in places for t in tiles) == Counter(ALL_TILES)


def test_the_player_on_turn_can_always_end_it(matches):
    for _, steps in entries(matches):
        table = steps[-1][2]
        if table.stage is not Stage.PLAYING:
            continue
        round_, seat = table.current, table.current.turn
        if isinstance(round_.variant, YuzbirState) and round_.variant.owed:
            round_ = play.evolve_all(round_, play.decide(round_, seat, LeaveTaken()))
        if round_.phase is Phase.TAKE:
            round_ = play.evolve_all(round_, play.decide(round_, seat, Take()))
        last = play.decide(round_, seat, Discard(round_.racks[seat][0]))[-1]
        assert isinstance(last, events.TurnStarted | events.Counted)


def test_stored_entries_rebuild_the_same_state_from_the_start_or_any_deal(matches):
    for match in matches:
        options = log.read_options(log.write_options(match.table.options))
        from_start = from_deal = new_table(options)
        for entry, steps in match.log:
            stored = log.read_entry(log.write_entry(entry))
            if stored.is_deal:
                from_deal = log.read_checkpoint(log.write_checkpoint(from_start), options)
            from_start, from_deal = log.after(from_start, stored), log.after(from_deal, stored)
            assert from_start == from_deal == steps[-1][2]


def with_unseen_tiles_shuffled(step, viewer, chance):
    """The same step in a world that differs in all that the viewer cannot see."""
    before, event, table = step
    round_ = table.current
    hidden = [seat for seat in SEATS if seat != viewer]
    pool = [*round_.stock, *(tile for seat in hidden for tile in round_.racks[seat])]
    chance.shuffle(pool)
    racks = tuple(
        tuple(pool.pop() for _ in rack) if seat in hidden else rack
        for seat, rack in enumerate(round_.racks)
    )
    round_ = replace(round_, racks=racks, stock=tuple(pool))
    if round_.taken and round_.turn != viewer:
        round_ = replace(round_, taken=racks[round_.turn][0] if racks[round_.turn] else None)
    if isinstance(event, events.Took) and not event.from_left and event.seat != viewer:
        event = replace(event, tile=round_.taken)
    if isinstance(event, Dealt):
        event = replace(event, deal=replace(event.deal, racks=racks, stock=round_.stock))
    return before, event, replace(table, round=round_)


@pytest.mark.parametrize("viewer", [0, 3, SPECTATOR])
def test_a_viewers_bytes_do_not_depend_on_tiles_they_cannot_see(matches, viewer):
    chance, compared = Random(1), 0
    for _, steps in entries(matches[:6]):
        if steps[-1][2].stage is not Stage.PLAYING:
            continue
        other = [with_unseen_tiles_shuffled(s, viewer, chance) if s[2].round else s for s in steps]
        sent = [
            entry_frames(7, world, PEOPLE, [*SEATS, SPECTATOR])[viewer]
            + snapshot_frames(7, world[-1][2], PEOPLE, viewer, 0)
            for world in (steps, other)
        ]
        assert sent[0] == sent[1]
        compared += other[-1][2] != steps[-1][2]

    assert compared > 500
