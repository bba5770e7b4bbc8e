"""Bytes in and out."""

import struct
import tracemalloc
import zlib
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.okey.refusal import Refusal, RefusedError
from games.protocol import terms
from games.protocol.decoding import (
    MAX_DEPTH,
    MAX_FRAME_BYTES,
    MAX_INTEGER_BYTES,
    FrameError,
    decode,
)
from games.protocol.refusals import SiteRefusal, error_frame
from games.table.refusal import TableRefusal
from tests.protocol.reading import read_arguments
from tests.support import bert
from tests.support.bert import Atom, pieces
from tests.support.client import request
from tests.support.deals import deal
from tests.support.sweeps import slow


@pytest.mark.parametrize("raw", [b"d\x00\x04none", b"s\x04none", b"v\x00\x04none", b"w\x04none"])
def test_atoms_are_read_in_all_four_encodings(raw):
    assert decode(b"\x83" + raw) == "none"


@pytest.mark.parametrize(
    ("number", "raw"),
    [
        (128, b"a\x80"),
        (129, b"b\x00\x00\x00\x81"),
        (2**31 - 1, b"b\x7f\xff\xff\xff"),
        (2**31, b"n\x04\x00\x00\x00\x00\x80"),
        (-9, b"n\x01\x01\x09"),
    ],
)
def test_numbers_are_written_as_the_old_decoder_reads_them(number, raw):
    assert terms.encode(number) == b"\x83" + raw
    assert decode(b"\x83" + raw) == number


@pytest.mark.parametrize(
    ("frame", "cause"),
    [
        (b"", "131"),
        (b"\x83", "cut short"),
        (b"\x83m\x00\x00\x00\x05ab", "cut short"),
        (b"\x83l\xff\xff\xff\xff", "cut short"),
        (b"\x83jj", "follow"),
        (b"\x83l\x00\x00\x00\x01a\x01a\x01", "improper"),
        (b"\x83P\x00\x00\x00\x01" + zlib.compress(b"j"), "compressed"),
        (b"\x83t\x00\x00\x00\x00", "tag 116"),
    ],
)
def test_a_broken_frame_is_refused_with_its_cause(frame, cause):
    with pytest.raises(FrameError, match=cause):
        decode(frame)


def binary_frame(size):
    return b"\x83m" + struct.pack(">I", size - 6) + bytes(size - 6)


@pytest.mark.parametrize(
    ("frame_of", "limit"),
    [
        (binary_frame, MAX_FRAME_BYTES),
        (lambda depth: b"\x83" + b"h\x01" * depth + b"j", MAX_DEPTH),
        (lambda size: b"\x83n" + bytes((size, 0)) + b"\xff" * size, MAX_INTEGER_BYTES),
    ],
)
def test_limits(frame_of, limit):
    assert decode(frame_of(limit))
    with pytest.raises(FrameError):
        decode(frame_of(limit + 1))


@settings(derandomize=True, max_examples=1000, deadline=None)
@given(
    st.lists(st.sampled_from(b"abdFhijklmnsvwP\x00\x00\x00\x01\x02\xff")).map(bytes) | st.binary()
)
def test_any_bytes_give_a_term_or_a_frame_error(body):
    try:
        term = decode(b"\x83" + body)
    except FrameError:
        return
    assert isinstance(term, int | float | str | bytes | tuple | list)


GOOD = [
    request("session_attach", "token", {"roster": False}),
    request("chat", Atom("global"), "", "", "çay"),
    request("create_game", {"rounds": 3, "game_type": Atom("color"), "deals": [deal()]}),
    request("join_game", "12345678901", {"seat": 2}),
    request("game_action", 7, Atom("okey_open_series"), {"groups": [pieces("r1r2r3")], "ref": 9}),
    request(
        "game_action", 7, Atom("okey_reveal"), {"discarded": pieces("r1")[0], "hand": [[None]]}
    ),
]


@pytest.mark.parametrize("count", [1000, slow(10_000)])
def test_damaged_requests_are_read_or_refused_in_little_memory(count):
    chance, refused = Random(1), []
    tracemalloc.start()
    for _ in range(count):
        frame = bytearray(chance.choice(GOOD))
        for _ in range(chance.randint(1, 3)):
            frame[chance.randrange(len(frame))] = chance.choice(b"abdhjklmn\x00\x01\x05\xff%")
        try:
            read_arguments(bytes(frame))
        except RefusedError as problem:
            refused.append(bert.decode(error_frame("undefined", problem, "en"))[2])
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()

    assert set(refused) == {"bad_frame", "bad_request"}
    assert count / 2 < len(refused) < count
    assert peak < 10 * 2**20


def test_every_refusal_has_a_sentence():
    for reasons in (Refusal, TableRefusal, SiteRefusal):
        # Two reasons with one sentence would be one member, under the first one's name.
        assert len(reasons) == len(reasons.__members__)
        assert all(reason.value.strip() for reason in reasons)
