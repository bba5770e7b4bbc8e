"""Frames from clients, read by erlastic once they are known to be safe for it.

erlastic accepts truncated and trailing bytes, inflates compressed terms without bound, recurses
without limit and is quadratic on big numbers, so `_check` walks every frame first.
"""

from erlastic import ErlangTermDecoder

MAX_FRAME_BYTES = 64 * 1024
MAX_DEPTH = 32
MAX_INTEGER_BYTES = 8

NIL, LIST = 106, 108
_FIXED_SIZES = {97: 1, 98: 4, 70: 8, NIL: 0}
_LENGTH_SIZES = {100: 2, 107: 2, 118: 2, 115: 1, 119: 1, 109: 4}


class FrameError(ValueError):
    pass


def decode(frame: bytes) -> object:
    """Atoms come back as `str` (true and false as `bool`), strings and binaries as `bytes`."""
    if len(frame) > MAX_FRAME_BYTES:
        raise FrameError(f"it is over {MAX_FRAME_BYTES} bytes")
    if frame[:1] != b"\x83":
        raise FrameError("it does not start with byte 131")
    try:
        end = _check(frame, 1, MAX_DEPTH)
    except IndexError:
        end = len(frame) + 1
    if end != len(frame):
        raise FrameError("it is cut short" if end > len(frame) else "bytes follow the term")
    return _decoder.decode(frame)


def _check(frame: bytes, at: int, depth_left: int) -> int:
    """Where the term that starts at `at` ends."""
    tag = frame[at]
    at += 1
    if size := _LENGTH_SIZES.get(tag):
        return at + size + int.from_bytes(frame[at : at + size])
    if tag in _FIXED_SIZES:
        return at + _FIXED_SIZES[tag]
    if tag == 110 and frame[at] <= MAX_INTEGER_BYTES:
        return at + 2 + frame[at]
    if tag not in (104, 105, LIST):
        kind = {80: "a compressed term", 110: "a huge number", 111: "a huge number"}
        raise FrameError(f"it holds {kind.get(tag, f'the unknown tag {tag}')}")
    if not depth_left:
        raise FrameError(f"it nests deeper than {MAX_DEPTH}")
    size = 1 if tag == 104 else 4
    count = int.from_bytes(frame[at : at + size])
    at += size
    for _ in range(count):
        at = _check(frame, at, depth_left - 1)
    if tag == LIST and frame[at] != NIL:
        raise FrameError("it holds an improper list")
    return at + (tag == LIST)


_BOOLEANS = {b"true": True, b"false": False}


def _atom(raw: bytes) -> str | bool:
    # erlastic would turn `none` into None. Every atom that we know is ASCII.
    return _BOOLEANS[raw] if raw in _BOOLEANS else raw.decode(errors="replace")


# A subclass would lose the inherited tags, so the instance is extended.
_decoder = ErlangTermDecoder()
_decoder.convert_atom = _atom
_decoder.decoders |= {118: _decoder.decoders[100], 119: _decoder.decoders[115]}
