"""Erlang terms as the server sends them, written in the tags that the 2014 decoder reads."""

from collections.abc import Callable, Sequence
from functools import cache
from struct import Struct as Packer
from typing import Any, TypeAlias

from msgspec import Struct

from games.okey.tiles import FACES, Tile


class Atom(str):
    """A plain `str` is text. Atoms are cached for ever, so never make one of a user's text."""

    __slots__ = ()


UNDEFINED = Atom("undefined")

Term: TypeAlias = "Atom | Tile | str | bool | int | Sequence[Term] | None"  # None is `null`
Props: TypeAlias = list[tuple[str, Term]]


class Message(Struct):
    """A game event. On the wire `seq` stands between `props` and `extra`."""

    name: str
    props: Props
    extra: Props = []


def encode(term: Term) -> bytes:
    return b"\x83" + encode_part(term)


def encode_part(term: Term) -> bytes:
    return _ENCODERS[type(term)](term)


def encode_message(game_id: int, seq: int, message: Message) -> bytes:
    props = [*message.props, ("seq", seq), *message.extra]
    parts = [_key(key) + _ENCODERS[type(value)](value) for key, value in props]
    return _GAME_EVENT + _integer(game_id) + _atom(message.name) + list_of(parts)


def list_of(parts: Sequence[bytes]) -> bytes:
    """A list of terms that are encoded already."""
    return b"".join((_WITH_LENGTH(108, len(parts)), *parts, b"j")) if parts else b"j"


def proplist(props: Props) -> Term:
    return [(Atom(key), value) for key, value in props]


def as_json(term: Term) -> object:
    """The form that a term has in a book: tiles in notation, and tuples as lists."""
    if isinstance(term, str):
        return None if isinstance(term, Atom) and term == UNDEFINED else str(term)
    return [as_json(item) for item in term] if isinstance(term, Sequence) else term


def message_as_json(seq: int, message: Message) -> dict[str, object]:
    props = [*message.props, ("seq", seq), *message.extra]
    return {"type": message.name} | {key: as_json(value) for key, value in props}


def echo_of(kind: str, arguments: tuple[object, ...]) -> bytes:
    """A client's request, in the tags that the server writes."""
    return b"\x83" + _echo(("client", (kind, *arguments)))


def _echo(term: object) -> bytes:
    match term:
        case str():
            return _atom.__wrapped__(term.encode("ascii", "replace").decode()[:128])
        case bytes():
            return _WITH_LENGTH(109, len(term)) + term
        case tuple() if len(term) <= 128:
            return b"".join((b"h", len(term).to_bytes(), *map(_echo, term)))
        case list() | tuple():
            return list_of([_echo(item) for item in term])
    return encode_part(term if isinstance(term, int) else UNDEFINED)


_WITH_LENGTH = Packer(">BI").pack
_SMALL = [bytes((97, number)) for number in range(129)]


@cache
def _atom(name: str) -> bytes:
    return b"d" + len(name).to_bytes(2) + name.encode("ascii")


@cache
def _key(name: str) -> bytes:
    return b"h\x02" + _atom(name)


def _integer(number: int) -> bytes:
    # The old decoder reads tag 97 above 128 as negative, and a negative tag 98 off by one.
    if 0 <= number <= 128:
        return _SMALL[number]
    if 0 < number < 2**31:
        return _WITH_LENGTH(98, number)
    size = (number.bit_length() + 7) // 8
    return bytes((110, size, number < 0)) + abs(number).to_bytes(size, "little")


def _text(text: str) -> bytes:
    raw = text.encode()
    return _WITH_LENGTH(109, len(raw)) + raw


def _tuple(items: tuple[Term, ...]) -> bytes:
    return b"".join((b"h", len(items).to_bytes(), *map(encode_part, items)))


_GAME_EVENT = b"\x83h\x04" + _atom("game_event")
_TILES = {t: b"h\x03" + _atom("OkeyPiece") + _SMALL[t.colour + 1] + _SMALL[t.number] for t in FACES}
_CONSTANTS = {None: _atom("null"), True: _atom("true"), False: _atom("false")}
_ENCODERS: dict[type, Callable[[Any], bytes]] = {
    Atom: _atom,
    str: _text,
    int: _integer,
    Tile: _TILES.__getitem__,
    bool: _CONSTANTS.__getitem__,
    type(None): _CONSTANTS.__getitem__,
    tuple: _tuple,
    list: lambda items: list_of([encode_part(item) for item in items]),
}
