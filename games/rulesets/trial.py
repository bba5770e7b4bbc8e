"""Trying rules out: bots play the same seeded deals with the rules and without."""

import time
from collections import Counter
from collections.abc import Callable, Sequence
from random import Random

from msgspec import Struct, field

from games.bots import choose
from games.houserules import runner
from games.houserules.choosing import bot_choice
from games.houserules.events import HouseEvent, RuleRan
from games.houserules.flow import Rule
from games.houserules.ledger import score_lines
from games.houserules.state import HouseState
from games.okey import play
from games.okey.deal import shuffled_deal
from games.okey.events import RoundEvent, TurnStarted
from games.okey.match import starting_totals
from games.okey.rules import Rules
from games.okey.score import Line
from games.okey.state import Round, new_round
from games.okey.view import view_of

TRIAL_ROUNDS = 12


def _by_seat() -> list[int]:
    return [0, 0, 0, 0]


class Tally(Struct):
    name: str
    fired: int = 0  # runs that changed or showed something
    asked: int = 0
    points: list[int] = field(default_factory=_by_seat)
    runs: int = 0
    stopped: dict[int, int] = field(default_factory=dict)  # runs, by the id of their “Only if”


class Report(Struct):
    rules: list[Tally]
    rounds: int = 0
    with_rules: list[int] = field(default_factory=_by_seat)
    without_rules: list[int] = field(default_factory=_by_seat)


class _OutOfTime(Exception):
    pass


def try_for(seconds: float, rules: Sequence[Rule], game: Rules, seed: int) -> Report:
    deadline = time.monotonic() + seconds
    return try_out(rules, game, seed, lambda: time.monotonic() > deadline)


def try_out(
    rules: Sequence[Rule], game: Rules, seed: int, out_of_time: Callable[[], bool]
) -> Report:
    """Reports on the rounds that were finished in time."""
    report = Report([Tally(rule.name) for rule in rules])
    for number in range(TRIAL_ROUNDS):
        ruled = _BotRound(rules, game, f"{seed}:{number}", number % 4)
        plain = _BotRound((), game, f"{seed}:{number}", number % 4)
        try:
            ruled.play(out_of_time)
            plain.play(out_of_time)
        except _OutOfTime:
            break
        report.rounds += 1
        _add(report.with_rules, ruled.lines)
        _add(report.without_rules, plain.lines)
        for index, tally in enumerate(report.rules):
            tally.fired += ruled.fired[index]
            tally.runs += ruled.runs[index]
            tally.stopped = dict(Counter(tally.stopped) + ruled.stopped[index])
            tally.asked += ruled.asked[index]
            _add(tally.points, [line for line in ruled.lines if line.label == str(index)])
    return report


def _add(points: list[int], lines: Sequence[Line]) -> None:
    for line in lines:
        points[line.seat] += line.points


class _BotRound:
    def __init__(self, rules: Sequence[Rule], game: Rules, seed: str, starter: int) -> None:
        # Two rules may share a name, so their lines are told apart by number.
        self._rules = [Rule(str(index), rule.flow) for index, rule in enumerate(rules)]
        self._chance = Random(seed)
        deal = shuffled_deal(game.rack_size, starter, self._chance)
        self._round: Round = new_round(game, deal, starting_totals(game))
        self._house = HouseState()
        self._run_has_fired = False
        self.fired = [0] * len(rules)
        self.asked = [0] * len(rules)
        self.runs = [0] * len(rules)
        self.stopped: list[Counter[int]] = [Counter() for _ in rules]
        self.lines: tuple[Line, ...] = ()

    def play(self, out_of_time: Callable[[], bool]) -> None:
        self._play([TurnStarted(self._round.starter, must_take=False)])
        while not out_of_time():
            round_, house = self._round, self._house
            if house.queue and not (house.prompt or house.undone):
                ran, stop = runner.run_first(self._rules, round_, house, sum(self.asked))
                self.stopped[ran.rule].update([stop.id] if stop else [])
                self._apply([ran])
            elif events := runner.next_events(self._rules, round_, house, sum(self.asked)):
                self._apply(events)
            elif prompt := house.prompt:
                choice = bot_choice(view_of(round_, prompt.seat), prompt)
                self._apply(runner.answer(house, prompt.seat, prompt.id, choice))
            elif outcome := round_.outcome:
                self.lines = outcome.lines + score_lines(self._rules, house.ledger, round_)
                return
            else:
                move = choose(view_of(round_, round_.turn), "normal", self._chance)
                self._play(play.decide(round_, round_.turn, move))
        raise _OutOfTime

    def _play(self, events: Sequence[RoundEvent]) -> None:
        for event in events:
            after = play.evolve(self._round, event)
            self._round, self._house = runner.notice(self._rules, after, self._house, event)

    def _apply(self, events: Sequence[HouseEvent]) -> None:
        for event in events:
            self._round, self._house = runner.evolve(self._round, self._house, event)
            if isinstance(event, RuleRan):
                self._run_has_fired |= bool(event.effects)
                if event.prompt:
                    self.asked[event.rule] += 1
                else:
                    self.runs[event.rule] += 1
                    self.fired[event.rule] += self._run_has_fired
                    self._run_has_fired = False
