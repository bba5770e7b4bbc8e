"""The table as a running flow sees it."""

from games.houserules.events import Effect, PointsAdded, ScoreMultiplied
from games.houserules.flow import clamp
from games.houserules.ledger import apply_effect
from games.houserules.state import Ledger, Question
from games.okey.seats import SEATS
from games.okey.state import Round


class Unanswered(Exception):
    def __init__(self, question: Question) -> None:
        self.question = question


class Scene:
    """A scratch copy of the round. What a flow does to it counts once `effects` are stored.

    However often a run changes a score, it stores one sum and one product for each seat.
    """

    def __init__(self, round_: Round, ledger: Ledger, rule: int, answers: tuple[int, ...]) -> None:
        self.round = round_
        self.added = [sum(e.value for e in ledger.points if e.seat == seat) for seat in SEATS]
        self._rule = rule
        self._answers = iter(answers)
        self._effects: dict[object, Effect] = {}

    @property
    def effects(self) -> tuple[Effect, ...]:
        return tuple(self._effects.values())

    def apply(self, effect: Effect) -> None:
        key: object = len(self._effects)
        if isinstance(effect, (PointsAdded, ScoreMultiplied)):
            key = type(effect), effect.seat
        earlier = self._effects.get(key)
        if isinstance(effect, PointsAdded):
            self.added[effect.seat] += effect.amount
            if isinstance(earlier, PointsAdded):
                effect = PointsAdded(effect.seat, earlier.amount + effect.amount)
        elif isinstance(effect, ScoreMultiplied):
            if isinstance(earlier, ScoreMultiplied):
                effect = ScoreMultiplied(effect.seat, clamp(earlier.factor * effect.factor))
        else:
            self.round, _ = apply_effect(self.round, Ledger(), self._rule, effect)
        self._effects[key] = effect

    def ask(self, question: Question) -> int:
        """The answer, if it has been given. If not the flow pauses.

        The asking action starts over after each answer, so it must not `apply` anything first.
        """
        answer = next(self._answers, None)
        if answer is None:
            raise Unanswered(question)
        return answer
