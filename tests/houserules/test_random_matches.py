"""Bots play whole matches under random rules. `Game` stores and reloads at every step."""

from collections import Counter
from contextlib import suppress
from random import Random

import pytest

from games.bots import choose
from games.houserules.actions import ACTIONS
from games.houserules.events import RuleRan, RulesUndone, TilesPassed
from games.houserules.flow import MAX_NUMBER
from games.houserules.secrecy import can_reveal
from games.okey import moves
from games.okey.refusal import RefusedError
from games.okey.rules import GameType
from games.okey.state import YuzbirState
from games.okey.tiles import ALL_TILES, Tile
from games.okey.view import SPECTATOR, view_of
from games.table import actions, house
from games.table.state import Stage
from tests.houserules.random_flows import random_flow
from tests.houserules.tables import Game, every_tile

MATCHES = 40
MOST_ENTRIES = 20_000
GAME_TYPES = [GameType.STANDARD, GameType.YUZBIR, GameType.COLOR, GameType.YUZBIR]
SECOND_THOUGHTS = [moves.CollectOpen(), moves.LeaveTaken(), moves.Take(from_left=True)]


def step(game):
    table, chance, seat = game.table, game.chance, game.table.waiting_for
    if seat is None:
        return game.time_out()
    if chance.random() < 0.1:
        with suppress(RefusedError):
            return game.act(seat + 1, chance.choice(SECOND_THOUGHTS))
    if chance.random() < 0.05:
        game_action = None  # played as a time-out is
    elif game.prompt:
        game_action = actions.Answer(game.prompt.id, house.bot_choice(table))
    else:
        game_action = choose(view_of(game.round, seat), chance.choice(["easy", "normal"]), chance)
    return game.submit(actions.BotActs(table.seq, seat, game_action))


def tiles_in(term):
    if isinstance(term, list | tuple):
        return {tile for part in term for tile in tiles_in(part)}
    return {term} if isinstance(term, Tile) else set()


def check(game, seen):
    round_ = game.round
    assert every_tile(round_) == Counter(ALL_TILES)
    for before, event, after in game.steps:
        seen[type(event)] += 1
        if isinstance(event, RuleRan):
            seen.update(map(type, event.effects))
            assert list(map(len, before.current.racks)) == list(map(len, after.current.racks))
    if not isinstance(round_.variant, YuzbirState):
        assert {len(rack) for rack in round_.racks} <= {14, 15}
    assert all(abs(points) <= MAX_NUMBER for points in game.added)


def check_secrecy(game):
    """An unmarked rule names no tile in mid-round but those written in it or seen by all."""
    round_, rules = game.round, game.table.options.house_rules
    if round_.outcome:
        return
    public = {tile for tiles in (*round_.piles, *round_.picked) for tile in tiles}
    for _, props in game.heard_by(SPECTATOR):
        rule = next((rule for rule in rules if rule.name == props.get("rule")), None)
        if rule and not can_reveal(rule):
            written = " ".join(str(v) for action in rule.flow for v in action.params.values())
            assert all(t in public or t in written for t in tiles_in(props.get("effects", [])))


def play_matches(count):
    """Checks every step, and returns the events seen and the types of action used."""
    seen, used = Counter(), set()
    for seed in range(count):
        chance = Random(seed)
        flows = [random_flow(chance) for _ in range(chance.randint(1, 5))]
        used |= {action["type"] for flow in flows for action in flow}
        game = Game(flows, GAME_TYPES[seed % 4], seed=seed, rounds=2, strict=seed % 3 == 0)
        while game.table.stage is not Stage.OVER:
            check(game, seen)
            check_secrecy(game)
            assert game.table.seq < MOST_ENTRIES, f"seed {seed} does not end"
            step(game)
        check(game, seen)
        assert sum(every_tile(game.round).values()) == 106
    return seen, used


def test_a_few_matches_end_with_106_tiles():
    seen, _ = play_matches(4)

    assert seen[RuleRan] > 0


@pytest.mark.slow
def test_every_match_ends_with_106_tiles():
    seen, used = play_matches(MATCHES)

    assert used == set(ACTIONS)
    assert seen[TilesPassed] > 50
    assert seen[RulesUndone] > 0
