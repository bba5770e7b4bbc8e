"""Plays a table without sockets, storage or real time."""

from random import Random

from accounts.identity import Person
from games.bots import choose
from games.okey import moves
from games.okey.melds import Place
from games.okey.refusal import RefusedError
from games.okey.view import view_of
from games.table import house
from games.table.actions import Act, Answer, BotActs, Expire, Sit
from games.table.decide import decide
from games.table.options import Options
from games.table.schedule import next_due
from games.table.state import UNFINISHED, Stage, new_table

NAMES = ("ann", "ben", "cem", "dua", "eve")
PEOPLE = {name: Person(name, name, name.title(), 0, "", is_guest=False) for name in NAMES}


class Match:
    """`log` holds (entry, steps) for everything that has happened."""

    def __init__(self, options=None, seed=0, people=None, **changes):
        options = options or Options(**changes)
        self.table, self.now, self.chance = new_table(options), 1_000_000, Random(seed)
        self.log = []
        for name in NAMES[: 4 - options.bots if people is None else people]:
            self.submit(Sit(name))
        if self.table.deadline:
            self.wait()

    def submit(self, action):
        draft = decide(self.table, action, self.now, self.chance)
        if draft.steps:
            self.table = draft.table
            self.log.append((draft.entry(), draft.steps))
        return [event for _, event, _ in draft.steps]

    def refusal(self, action):
        try:
            self.submit(action)
        except RefusedError as refused:
            return refused.reason
        return None

    def act(self, seat, game_action, ref=None):
        return self.submit(Act(self.table.chairs[seat].person, game_action, ref))

    def wait(self, *, connected=False):
        """Lets time pass until the table does something by itself."""
        due = next_due(self.table)
        self.now = max(self.now, due.at)
        if due.bot is None:
            return self.submit(Expire(self.table.seq, connected, all_rateable=True))
        return self.submit(BotActs(self.table.seq, due.bot, self.sensible_action(due.bot)))

    def sensible_action(self, seat):
        table = self.table
        if table.house.prompt:
            return Answer(table.house.prompt.id, house.bot_choice(table))
        if seat != table.current.turn:
            return moves.SawOkey()
        return choose(view_of(table.current, seat), "normal", self.chance)

    def step(self, mischief=0.0):
        """One entry or one refusal: a sensible move, or with that chance anything at all."""
        table, seat = self.table, self.table.waiting_for
        if seat is None or table.pause or table.chairs[seat].bot:
            self.wait()
        elif self.chance.random() >= mischief:
            self.act(seat, self.sensible_action(seat))
        elif self.chance.random() < 0.1:
            self.wait(connected=True)
            self.refusal(Sit(table.chairs[seat].person))
        else:
            self.refusal(Act(table.chairs[seat].person, self._any_move(seat)))

    def play(self, mischief=0.0):
        """Yields the table after each step, to the end of the match."""
        while self.table.stage in UNFINISHED:
            self.step(mischief)
            yield self.table

    def finish_round(self):
        while self.table.stage is Stage.PLAYING:
            self.step()

    def _any_move(self, seat):
        pick, rack = self.chance.choice, self.table.current.racks[seat]
        tile, group = pick(rack), self.chance.randrange(6)
        return pick(
            [
                moves.Take(from_left=True),
                moves.Take(from_left=True),
                moves.Take(),
                moves.Discard(tile),
                moves.Reveal(rack[0], rack[1:]),
                moves.SawOkey(),
                moves.ShowGosterge(),
                moves.OpenSeries((rack[:3],)),
                moves.OpenPairs(((tile, tile),)),
                moves.DropOnSeries(tile, group, pick(list(Place))),
                moves.DropOnPair(tile, group),
                moves.CollectOpen(),
                moves.CollectOpen(),
                moves.LeaveTaken(),
            ]
        )
