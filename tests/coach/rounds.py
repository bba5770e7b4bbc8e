"""Rounds for the coach to look at: set up from a few tiles, or played out by bots."""

from random import Random

from games.bots import choose
from games.coach.review import RoundStep
from games.okey.deal import parse_deal, shuffled_deal
from games.okey.move_notation import Finish, parse_move
from games.okey.moves import Reveal
from games.okey.play import decide, evolve
from games.okey.rules import GameType, Rules
from games.okey.state import new_round
from games.okey.tiles import without
from games.okey.view import view_of
from tests.support.deals import deal


class Play:
    """A round that keeps its steps."""

    def __init__(self, rules, dealt):
        self.dealt = self.round = new_round(rules, dealt)
        self.steps = []

    @classmethod
    def prepared(cls, *racks, game_type="standard", **options):
        rules = Rules(GameType(game_type))
        text = deal(*racks, game_type=game_type, gosterge="l6", **options)
        return cls(rules, parse_deal(text, rules.rack_size))

    @classmethod
    def shuffled(cls, game_type, seed):
        rules = Rules(GameType(game_type))
        return cls(rules, shuffled_deal(rules.rack_size, seed % 4, Random(seed)))

    @property
    def view(self):
        return view_of(self.round, self.round.turn)

    def make(self, move):
        for event in decide(self.round, self.round.turn, move):
            before, self.round = self.round, evolve(self.round, event)
            self.steps.append(RoundStep(len(self.steps) + 1, before, event, self.round))
        return self

    def play(self, *written):
        for move in map(parse_move, written):
            if isinstance(move, Finish):
                hand = sum(move.groups, ())
                self.make(Reveal(*without(self.view.rack, *hand), hand))
            else:
                self.make(move)
        return self

    def play_out(self, *levels):
        chance = Random(0)
        while not self.round.outcome:
            self.make(choose(self.view, levels[self.round.turn], chance))
        return self
