"""What is wrong with a rule, and where."""

from msgspec import Struct

LONGEST_QUOTE = 40


class Problem(Struct, frozen=True):
    sentence: str  # untranslated, with %(name)s for each detail
    details: dict[str, object] = {}
    rule: int | None = None  # from 0
    action: int | None = None  # its id
    param: str | None = None

    def __str__(self) -> str:
        return self.sentence % self.details


class InvalidRules(ValueError):
    def __init__(self, *problems: Problem) -> None:
        super().__init__(*problems)
        self.problems = problems


def invalid(sentence: str, **details: object) -> InvalidRules:
    return InvalidRules(Problem(sentence, details))


def quoted(text: str) -> str:
    """Someone's text, made short and safe enough to be sent back in a message."""
    shown = "".join(c if c.isprintable() else "?" for c in text[:LONGEST_QUOTE])
    return shown if len(text) <= LONGEST_QUOTE else f"{shown}…"
