"""Seeded matches with random switches, house rules and bot levels, and people who play wildly."""

from collections import Counter
from random import Random

import pytest
from msgspec.structs import replace

from games.bots import choose
from games.bots.legal import legal_moves
from games.bots.levels import LEVELS
from games.bots.selfplay import MOST_MOVES_A_TURN
from games.coach.hint import hint
from games.houserules.presets import PRESETS
from games.okey import moves
from games.okey.events import Penalised
from games.okey.move_notation import parse_move
from games.okey.option import Section
from games.okey.rules import GameType
from games.okey.score import points_by_seat
from games.okey.tiles import ALL_TILES
from games.okey.view import view_of
from games.okey.yuzbir_scoring import FLAT_REASONS
from games.table import log
from games.table.actions import Act
from games.table.declared import DECLARED, options_from
from games.table.events import RoundEnded
from games.table.state import Stage, new_table
from tests.support.sweeps import slow
from tests.table.driver import Match

SWITCHES = [d for d in DECLARED if d.option.section is Section.SWITCHES]


def random_options(chance):
    values = {d.name: chance.random() < 0.6 for d in SWITCHES if d.type is bool}
    values |= {
        "game_type": GameType.YUZBIR,
        "opening_points": chance.choice((31, 51, 51, 81, 101, 201)),
        "pairs": chance.random() < 0.4,
        "rounds": 1,
        "bots": 2,
    }
    rules = [p.rule for p in PRESETS.values() if p.variant != "classic" and chance.random() < 0.2]
    return replace(options_from(values), house_rules=tuple(rules))


class Wild(Match):
    """`Match` raises if a sensible move is refused, so every level's move is checked."""

    def sensible_action(self, seat):
        if self.table.house.prompt:
            return super().sensible_action(seat)
        return choose(view_of(self.table.current, seat), self.chance.choice(LEVELS), self.chance)

    def person_plays(self, seat):
        view, roll = view_of(self.table.current, seat), self.chance.random()
        if roll < 0.04:
            self.refusal(Act(self.table.chairs[seat].person, moves.DeclarePairs()))
        elif roll < 0.2:
            self.act(seat, self.chance.choice(legal_moves(view)))
        elif roll < 0.3:
            assert self.act(seat, parse_move(hint(view).move))
        else:
            self.step(mischief=0.25)


def played(seed):
    match, in_turn = Wild(random_options(Random(seed)), seed), 0
    while match.table.stage is not Stage.OVER:
        table, seat = match.table, match.table.waiting_for
        if seat is None or table.chairs[seat].bot or table.house.prompt:
            match.step()
        else:
            match.person_plays(seat)
        in_turn = in_turn + 1 if match.table.waiting_for == seat else 0
        assert in_turn < MOST_MOVES_A_TURN, f"seed {seed} stalls"
    return match


def check_round(table, announced):
    round_ = table.current
    places = (*round_.racks, *round_.piles, round_.stock, round_.yuzbir.layout.tiles)
    assert Counter(t for tiles in places for t in tiles) + Counter([round_.gosterge]) == Counter(
        ALL_TILES
    )
    assert points_by_seat(table.lines) == table.history[-1].deltas
    flat = [line for line in table.lines if line.reason in FLAT_REASONS - {"held_okey"}]
    assert flat == ([] if round_.outcome.is_void else announced)
    assert not any(line.factors for line in flat)


@pytest.mark.parametrize("seeds", [range(8), slow(range(8, 160))], ids=len)
def test_no_bot_stalls_or_is_refused_and_the_lines_add_up(seeds):
    reasons = set()
    for seed in seeds:
        match, announced = played(seed), []
        stored = new_table(log.read_options(log.write_options(match.table.options)))
        for entry, steps in match.log:
            stored = log.after(stored, log.read_entry(log.write_entry(entry)))
            assert log.read_checkpoint(log.write_checkpoint(stored), stored.options) == steps[-1][2]
            for _, event, table in steps:
                if isinstance(event, Penalised):
                    announced.append(event.line)
                elif isinstance(event, RoundEnded):
                    check_round(table, announced)
                    reasons |= {line.reason for line in table.lines}
                    announced = []

    assert {"fed_opening", "wrong_opening"} <= reasons
    if len(seeds) > 100:
        assert {"opening_bonus", "okey_taken", "declared_not_opened"} <= reasons
