"""Seeded matches in which everything that can happen at a table does, without a server."""

from contextlib import suppress
from random import Random

from accounts.identity import Person
from games.books import book_of
from games.bots.levels import choose
from games.houserules.presets import PRESETS
from games.okey import moves
from games.okey.deal import parse_deal
from games.okey.layout import can_collect
from games.okey.refusal import RefusedError
from games.okey.rules import GameType, Rules
from games.okey.state import Phase
from games.okey.view import view_of
from games.table import actions, house
from games.table.decide import decide
from games.table.events import Dealt, RoundEnded
from games.table.options import Options
from games.table.schedule import next_due
from games.table.state import Stage, new_table
from tests.support.deals import deal

TABLE_ID = 20_000_000
PEOPLE = {
    id_: Person(id_, name.lower(), name, 0, "", is_guest=True)
    for id_, name in {"p1": "Ayşe", "p2": "Şükrü"}.items()
}
EIGHT_FIVES = deal("r5r5b5b5g5g5l5l5 l1 l2", "l2", gosterge="l1")
FOUR_PAIRS = deal(
    *("".join(f"{colour}{n}" * 2 for n in range(2, 13, 2)) for colour in "rbgl"),
    gosterge="l13",
    game_type="yuzbir",
)
ODD_MOVES = (
    moves.ShowGosterge(),
    moves.SawOkey(),
    moves.ClaimEightTashes(),
    moves.Take(from_left=True),
    moves.CollectOpen(),
    moves.LeaveTaken(),
)


def options_for(game_type, *, deals=(), presets=(), rounds=2, **rules):
    rules = Rules(GameType(game_type), **rules)
    return Options(
        rules,
        rounds=rounds,
        bots=1,
        deals=tuple(parse_deal(text, rules.rack_size) for text in deals),
        house_rules=tuple(PRESETS[name].rule for name in presets),
    )


MATCHES = {
    "standard": options_for("standard", deals=[EIGHT_FIVES]),
    "color": options_for("color", partners=True, deals=[EIGHT_FIVES]),
    "countdown": options_for("countdown", finish_with_gosterge=True),
    "yuzbir": options_for("yuzbir", rounds=3, deals=[FOUR_PAIRS]),
    "katlamali": options_for("yuzbir", katlamali=True, strict=True, partners=True),
    "house-classic": options_for(
        "standard", presets=[name for name, p in PRESETS.items() if p.variant != "yuzbir"]
    ),
    "house-yuzbir": options_for(
        "yuzbir", rounds=3, presets=[name for name, p in PRESETS.items() if p.variant != "classic"]
    ),
    "switches": options_for(
        "yuzbir",
        opening_points=51,
        declared_pairs=True,
        gosterge_pair=True,
        lay_off_limit=True,
        hidden_discards=True,
        feeding_penalty=True,
        okey_taken_penalty=True,
    ),
    "hidden": options_for("traditional", start_points=2, hidden_discards=True),
}


class Match:
    """Two people and two bots. `entries` holds the steps of each entry of the log."""

    def __init__(self, options, seed, *, mischief=0.15, close_at=None, play=True):
        self.table, self.entries = new_table(options), []
        self.chance, self.mischief = Random(seed), mischief
        for person in PEOPLE:
            self.submit(actions.Sit(person))
        self.submit(actions.Act("p1", actions.FillWithBots()))
        if play:
            self._play(mischief, close_at)

    def _play(self, mischief, close_at):
        while self.table.stage not in (Stage.OVER, Stage.CLOSED):
            if self.table.seq == close_at:
                self.submit(actions.Close())
            elif self.table.round and self.chance.random() < mischief:
                with suppress(RefusedError):
                    self.submit(self.disturbance())
            else:
                self.carry_on()
        for seat in self.table.people_playing if self.table.stage is Stage.OVER else ():
            self.submit(actions.Act(self.table.chairs[seat].person, actions.Rematch()))

    def submit(self, action, now=None):
        draft = decide(self.table, action, now or self.table.at + 100, self.chance)
        if draft.steps:
            self.table = draft.table
            self.entries.append(draft.steps)

    def disturbance(self):
        table, person = self.table, self.chance.choice(list(PEOPLE))
        kind = self.chance.choices(range(6), weights=[30, 3, 1, 1, 6, 1])[0]
        return [
            actions.Act(person, self.chance.choice(ODD_MOVES)),
            actions.Act(person, moves.Discard(table.current.okey)),
            actions.SetPause(person, paused=True),
            actions.Leave(person),
            actions.Sit(person),
            actions.RestartClock(),
        ][kind]

    def carry_on(self):
        table, due, seat = self.table, next_due(self.table), self.table.waiting_for
        unready = [s for s in table.people_playing if s not in table.ready]
        if table.pause and due is None:
            self.submit(actions.AdminPause(paused=False))
        elif table.stage is Stage.BREAK and unready and not table.pause:
            self.submit(actions.Act(table.chairs[unready[0]].person, actions.Ready()))
        elif table.pause or seat is None:
            self.submit(actions.Expire(table.seq), due.at)
        elif due.bot not in (None, seat):
            self.submit(actions.BotActs(table.seq, due.bot, moves.SawOkey()))
        elif table.chairs[seat].bot:
            self.submit(actions.BotActs(table.seq, seat, self.best_action(seat)))
        elif self.chance.random() < self.mischief / 4:
            self.submit(actions.Expire(table.seq, connected=True), table.deadline)
        else:
            self.submit(actions.Act(table.chairs[seat].person, self.best_action(seat)))

    def best_action(self, seat):
        round_ = self.table.current
        if prompt := self.table.house.prompt:
            return actions.Answer(prompt.id, house.bot_choice(self.table))
        if round_.rules.declared_pairs and not (
            round_.yuzbir.declared or round_.yuzbir.layout.tiles
        ):
            return moves.DeclarePairs()
        holds_okey = round_.phase is Phase.DISCARD and round_.okey in round_.racks[seat]
        owes = round_.rules.is_yuzbir and round_.yuzbir.owed
        if holds_okey and not owes and self.chance.random() < self.mischief:
            return moves.Discard(round_.okey)
        if (
            round_.rules.is_yuzbir
            and can_collect(round_.yuzbir)
            and self.chance.random() < self.mischief
        ):
            return moves.CollectOpen()
        return choose(view_of(self.table.current, seat), "normal", self.chance)

    def books(self):
        for end, steps in enumerate(self.entries):
            kinds = {type(event) for _, event, _ in steps}
            if Dealt in kinds:
                start = end
            if RoundEnded in kinds:
                yield book_of(TABLE_ID, self.entries[start : end + 1], PEOPLE)
