"""Tables that fill as they are used, so that importing the solver computes nothing."""

from collections.abc import Callable
from typing import TypeVar

MEMO_LIMIT = 100_000

Key = TypeVar("Key")
Value = TypeVar("Value")


class Memo(dict[Key, Value]):
    """A function's results, read as `memo[key]`. It starts afresh when it is full.

    The inner loops read these, and a subscript is cheaper than a call to `functools.lru_cache`.
    """

    def __init__(self, function: Callable[[Key], Value]) -> None:
        self._function = function

    def __missing__(self, key: Key) -> Value:
        value = self._function(key)
        if len(self) >= MEMO_LIMIT:
            self.clear()
        self[key] = value
        return value
