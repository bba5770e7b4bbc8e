"""Reads the values inside a request. Each reader names the argument when it refuses."""

from collections.abc import Mapping
from typing import TypeVar

from django.utils.translation import gettext_noop

from games.okey.refusal import Refusal, RefusedError
from games.okey.tiles import FALSE_JOKER, Tile, tile_of

T = TypeVar("T")


def bad_request(sentence: str, **details: object) -> RefusedError:
    return RefusedError(Refusal.BAD_REQUEST, sentence, **details)


def read_props(term: object, name: str) -> dict[str, object]:
    props = {}
    for pair in read_list(term, name):
        if type(pair) is not tuple or len(pair) != 2 or not isinstance(pair[0], str):
            raise bad_request(gettext_noop("%(name)s must be a list of {key, value}."), name=name)
        props[pair[0]] = pair[1]
    return props


def read_list(term: object, name: str, most: int | None = None) -> list[object]:
    if term == b"":  # the old encoder's empty list can arrive as an empty string
        return []
    if not isinstance(term, list):
        raise bad_request(gettext_noop("%(name)s must be a list."), name=name)
    if most is not None and len(term) > most:
        sentence = gettext_noop("%(name)s may have %(most)s items at most.")
        raise bad_request(sentence, name=name, most=most)
    return term


def read_integer(term: object, name: str, least: int, most: int) -> int:
    if type(term) is not int or not least <= term <= most:
        sentence = gettext_noop("%(name)s must be a whole number from %(least)s to %(most)s.")
        raise bad_request(sentence, name=name, least=least, most=most)
    return term


def read_boolean(term: object, name: str) -> bool:
    if not isinstance(term, bool):
        raise bad_request(gettext_noop("%(name)s must be true or false."), name=name)
    return term


def read_text(term: object, name: str, most: int | None = None) -> str:
    try:
        text = bytes(term).decode() if isinstance(term, bytes | list) else None
    except (TypeError, ValueError):
        text = None
    # PostgreSQL cannot store a NUL.
    if text is None or "\0" in text:
        raise bad_request(gettext_noop("%(name)s must be UTF-8 text."), name=name)
    if most is not None and len(text) > most:
        sentence = gettext_noop("%(name)s may have %(most)s characters at most.")
        raise bad_request(sentence, name=name, most=most)
    return text


def read_choice(term: object, name: str, choices: Mapping[str, T]) -> T:
    word = term.decode(errors="replace") if isinstance(term, bytes) else term
    if not isinstance(word, str) or word not in choices:
        sentence = gettext_noop("%(name)s must be one of: %(choices)s.")
        raise bad_request(sentence, name=name, choices=", ".join(choices))
    return choices[word]


def read_tile(term: object, name: str) -> Tile:
    if type(term) is tuple and len(term) == 3 and term[0] == "OkeyPiece":
        _, colour, number = term
        if type(colour) is type(number) is int and 1 <= colour <= 4 and 0 <= number <= 13:
            return tile_of(colour - 1, number) if number else FALSE_JOKER
    sentence = gettext_noop("%(name)s must be a tile: {'OkeyPiece', 1-4, 0-13}.")
    raise bad_request(sentence, name=name)


def read_game_id(term: object) -> int:
    if isinstance(term, bytes | list):
        text = read_text(term, "GameId", most=20)
        term = int(text) if text.isascii() and text.isdigit() else None
    return read_integer(term, "GameId", 0, 2**63 - 1)
