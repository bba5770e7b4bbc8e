"""A BERT codec that shares nothing with the server's, so that neither hides the other's faults.

Text is `str`, proplists may be written as dicts, `null` is `None` and a tile is its notation.
"""

import io
import re

COLOURS = "rbgl"
CONSTANTS = {"true": True, "false": False, "null": None}
CONSTANT_NAMES = {value: name for name, value in CONSTANTS.items()}


class Atom(str):
    """Written as an atom, where a plain `str` is written as a binary."""


class Piece(str):
    """A tile in notation, written as `{'OkeyPiece', Colour, Value}`."""


def pieces(notation):
    found = re.findall(r"[rbglf]\d+", notation)
    assert "".join(found) == "".join(notation.split()), f"not tiles: {notation!r}"
    return [Piece(tile) for tile in found]


def pieces_in(term):
    """Every tile anywhere in a decoded term."""
    if isinstance(term, dict):
        term = list(term.values())
    if isinstance(term, tuple | list):
        return [piece for item in term for piece in pieces_in(item)]
    return [term] if isinstance(term, Piece) else []


def encode(term):
    return b"\x83" + _write(term)


def _write(term):
    match term:
        case None | bool():
            return _write(Atom(CONSTANT_NAMES[term]))
        case Atom():
            return b"d" + len(term.encode()).to_bytes(2) + term.encode()
        case Piece():
            face = (1, 0) if term[0] == "f" else (COLOURS.index(term[0]) + 1, int(term[1:]))
            return _write((Atom("OkeyPiece"), *face))
        case str():
            return _write(term.encode())
        case bytes():
            return b"m" + len(term).to_bytes(4) + term
        case int() if 0 <= term < 256:
            return b"a" + term.to_bytes(1)
        case int() if abs(term) < 2**31:
            return b"b" + term.to_bytes(4, signed=True)
        case int():
            size = (term.bit_length() + 7) // 8
            return b"n" + bytes([size, term < 0]) + abs(term).to_bytes(size, "little")
        case tuple():
            return b"h" + len(term).to_bytes(1) + b"".join(map(_write, term))
        case dict():
            return _write([(Atom(key), value) for key, value in term.items()])
        case []:
            return b"j"
        case list():
            return b"l" + len(term).to_bytes(4) + b"".join(map(_write, term)) + b"j"
    raise TypeError(f"cannot write {term!r}")


def decode(frame):
    """Fails on anything that the 2014 JavaScript client would misread."""
    stream = io.BytesIO(frame)
    assert stream.read(1) == b"\x83", "not an Erlang term"
    term = _read(stream)
    assert not stream.read(1), "trailing bytes"
    return term


def _take(stream, size):
    data = stream.read(size)
    assert len(data) == size, "truncated frame"
    return data


def _number(stream, size):
    return int.from_bytes(_take(stream, size))


def _read(stream):
    match tag := stream.read(1):
        case b"d":
            name = _take(stream, _number(stream, 2)).decode()
            return CONSTANTS[name] if name in CONSTANTS else Atom(name)
        case b"h":
            items = tuple([_read(stream) for _ in range(_number(stream, 1))])
            return _piece(*items[1:]) if items[:1] == ("OkeyPiece",) else items
        case b"a" | b"b":
            size, largest = (1, 128) if tag == b"a" else (4, 2**31 - 1)
            value = _number(stream, size)
            assert value <= largest, f"old clients misread {value} under tag {tag[0]}"
            return value
        case b"m":
            return _take(stream, _number(stream, 4)).decode()
        case b"j":
            return []
        case b"l":
            items = [_read(stream) for _ in range(_number(stream, 4))]
            assert stream.read(1) == b"j", "improper list"
            return items
        case b"n":
            size, is_negative = _take(stream, 2)
            value = int.from_bytes(_take(stream, size), "little")
            return -value if is_negative else value
    raise AssertionError(f"old clients cannot read tag {list(tag)}")


def _piece(colour, value):
    return Piece(f"{COLOURS[colour - 1]}{value}" if value else "f1")
