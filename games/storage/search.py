"""Searching text in any letter case. Neither database's own folding knows Turkish."""

import re

from django.db.models import Q

from accounts.names import tidy

MAX_TERM_LENGTH = 100
# Turkish pairs I with ı and İ with i, and English pairs I with i.
_ANY_I = "Iıİi"


def containing(field: str, term: str) -> Q:
    return Q(**{f"{field}__regex": _pattern(term)})


def equalling(field: str, term: str) -> Q:
    return Q(**{f"{field}__regex": f"^{_pattern(term)}$"})


def _pattern(term: str) -> str:
    # Lowering İ by any rules but Turkish leaves its dot behind as a character.
    letters = tidy(term).replace("i\N{COMBINING DOT ABOVE}", "i")[:MAX_TERM_LENGTH]
    return "".join(map(_in_any_case, letters))


def _in_any_case(letter: str) -> str:
    if letter in _ANY_I:
        return f"[{_ANY_I}]"
    if not letter.isalpha():
        return " +" if letter == " " else re.escape(letter)
    cases = {case for case in (letter, letter.lower(), letter.upper()) if len(case) == 1}
    return f"[{''.join(sorted(cases))}]"
