"""A table with house rules, without a server, that is stored and read back after every entry."""

from collections import Counter
from random import Random

from games.houserules.validation import read_rules
from games.okey import moves
from games.okey.deal import parse_deal
from games.okey.notation import parse_groups, parse_tile, parse_tiles
from games.okey.rules import GameType, Rules
from games.okey.score import points_by_seat
from games.okey.seats import SEATS
from games.okey.state import YuzbirState
from games.protocol import house
from games.table import actions, log
from games.table.decide import decide
from games.table.options import Options
from games.table.state import new_table
from tests.support.deals import deal

WINNING_HAND = "r3r4r5 g5b5l5 b7b8b9b10 g10g11g12g13"


def flow(*steps):
    """Actions numbered from 1. A step is a type, or a type and its params."""
    pairs = [(step, {}) if isinstance(step, str) else step for step in steps]
    return [{"id": n, "type": type_, "params": p} for n, (type_, p) in enumerate(pairs, 1)]


def classic(rules, *racks, **given):
    return Game(rules, "standard", deals=[deal(*racks, **given)])


def yuzbir(rules, *racks, **given):
    return Game(rules, "yuzbir", deals=[deal(*racks, game_type="yuzbir", **given)])


def every_tile(round_):
    laid = round_.variant.layout.tiles if isinstance(round_.variant, YuzbirState) else ()
    places = (*round_.racks, *round_.piles, round_.stock, laid, [round_.gosterge])
    return Counter(tile for place in places for tile in place)


class Game:
    """Seats are 1-4. Four people sit down, and the first round is dealt."""

    def __init__(self, rules, game_type, *, deals=(), seed=0, rounds=1, **game_rules):
        game = Rules(GameType(game_type), **game_rules)
        rules = rules if isinstance(rules, tuple) else read_rules(rules)
        dealt = tuple(parse_deal(text, game.rack_size) for text in deals)
        options = Options(game, rounds, house_rules=rules, deals=dealt)
        self.table = new_table(log.read_options(log.write_options(options)))
        assert self.table.options == options
        self.chance, self.steps = Random(seed), []
        for seat in SEATS:
            self.submit(actions.Sit(f"p{seat + 1}"))
        self.time_out()

    def submit(self, action, now=None):
        draft = decide(self.table, action, now or self.table.at + 100, self.chance)
        if draft.steps:
            replayed = log.after(self.table, log.read_entry(log.write_entry(draft.entry())))
            self.table = log.read_checkpoint(log.write_checkpoint(replayed), replayed.options)
            assert self.table == draft.table
            self.steps = draft.steps
        return self

    def act(self, seat, game_action):
        return self.submit(actions.Act(f"p{seat}", game_action))

    def time_out(self):
        return self.submit(actions.Expire(self.table.seq), self.table.deadline)

    def take(self, *, left=False):
        return self.act(self.round.turn + 1, moves.Take(from_left=left))

    def discard(self, tile):
        return self.act(self.round.turn + 1, moves.Discard(parse_tile(tile)))

    def reveal(self, discard="l9"):
        hand = parse_tiles(WINNING_HAND)
        return self.act(self.round.turn + 1, moves.Reveal(parse_tile(discard), hand))

    def open(self, groups, *, pairs=False):
        move = moves.OpenPairs if pairs else moves.OpenSeries
        return self.act(self.round.turn + 1, move(parse_groups(groups)))

    def answer(self, choice):
        """By its place, or a tile by its name."""
        prompt = self.prompt
        choice = prompt.choices.index(choice) if isinstance(choice, str) else choice
        return self.act(prompt.seat + 1, actions.Answer(prompt.id, choice))

    def play_to_the_end(self):
        """Everyone throws away what they draw."""
        while self.table.lines is None:
            if self.round.phase == "take":
                self.take()
            self.discard(self.round.racks[self.round.turn][-1])
        return self

    @property
    def round(self):
        return self.table.current

    @property
    def prompt(self):
        return self.table.house.prompt

    @property
    def deltas(self):
        return list(points_by_seat(self.table.lines))

    @property
    def added(self):
        entries = self.table.house.ledger.points
        return [sum(e.value for e in entries if e.seat == seat) for seat in SEATS]

    def heard_by(self, viewer):
        """The house rules' messages of the last entry, as (name, props)."""
        ours = [s for s in self.steps if type(s[1]).__module__ == "games.houserules.events"]
        told = (m for _, event, table in ours for m in house.messages(event, table, viewer, 0))
        return [(message.name, dict(message.props + message.extra)) for message in told]

    def effects(self, viewer=-1):
        fired = (props for name, props in self.heard_by(viewer) if name == "okey_rule_fired")
        return [effect for props in fired for effect in props["effects"]]
