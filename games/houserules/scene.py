"""The table as a running flow sees it."""

from games.houserules.events import Effect
from games.houserules.ledger import apply_effect
from games.houserules.state import Ledger, Question
from games.okey.state import Round


class Unanswered(Exception):
    def __init__(self, question: Question) -> None:
        self.question = question


class Scene:
    """A scratch copy of the round. What a flow does to it counts once `effects` are stored."""

    def __init__(self, round_: Round, ledger: Ledger, rule: int, answers: tuple[int, ...]) -> None:
        self.round = round_
        self.ledger = ledger
        self.effects: list[Effect] = []
        self._rule = rule
        self._answers = iter(answers)

    def apply(self, effect: Effect) -> None:
        self.round, self.ledger = apply_effect(self.round, self.ledger, self._rule, effect)
        self.effects.append(effect)

    def ask(self, question: Question) -> int:
        """The answer, if it has been given. If not the flow pauses.

        The asking action starts over after each answer, so it must not `apply` anything first.
        """
        answer = next(self._answers, None)
        if answer is None:
            raise Unanswered(question)
        return answer
