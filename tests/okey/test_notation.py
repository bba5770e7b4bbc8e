"""The examples here are shared with the board's reader, so the two cannot drift apart."""

import json
import random
import tracemalloc
from pathlib import Path

import pytest

from games.okey.fen import parse_fen, parse_rack, write_fen, write_rack
from games.okey.melds import Place
from games.okey.move_notation import Finish, parse_move, write_move
from games.okey.moves import (
    CollectOpen,
    Discard,
    DropOnPair,
    DropOnSeries,
    LeaveTaken,
    OpenPairs,
    OpenSeries,
    ShowGosterge,
    Take,
)
from games.okey.notation import NotationError, parse_groups, write_groups

EXAMPLES = json.loads(Path(__file__).with_name("notation.json").read_text("utf-8"))
FORMS = {
    "tiles": (parse_groups, write_groups),
    "racks": (parse_rack, write_rack),
    "moves": (parse_move, write_move),
    "fens": (parse_fen, write_fen),
}


def examples(quality):
    return [(form, example) for form in FORMS for example in EXAMPLES[form][quality]]


def move_from(parsed):
    groups = tuple(map(tuple, parsed.get("groups", ())))
    tile, index = parsed.get("tile"), parsed.get("index")
    place = {"l": Place.LEFT, "r": Place.RIGHT, "p": Place.REPLACE}.get(parsed.get("at"))
    return {
        "dm": Take(from_left=False),
        "dl": Take(from_left=True),
        "lt": LeaveTaken(),
        "co": CollectOpen(),
        "ss": ShowGosterge(),
        "dd": Discard(tile),
        "os": OpenSeries(groups),
        "op": OpenPairs(groups),
        "dds": Finish(groups, with_pairs=False),
        "ddp": Finish(groups, with_pairs=True),
        "dos": DropOnSeries(tile, index, place),
        "dop": DropOnPair(tile, index),
    }[parsed["type"]]


def as_the_board_has_it(position):
    return {
        "pov": position.seat,
        "stock": position.stock_size,
        "gosterge": position.gosterge,
        "rack": position.slots,
        "discards": [pile[::-1] for pile in position.piles],
        "series": position.series,
        "pairs": position.pairs,
    }


@pytest.mark.parametrize(("form", "example"), examples("good"))
def test_shared_example_is_read_and_written(form, example):
    parse, write = FORMS[form]
    read = parse(example["text"])

    assert write(read) == example["written"]
    if form == "moves":
        assert read == move_from(example["parsed"])
    else:
        plain = as_the_board_has_it(read) if form == "fens" else read
        assert json.loads(json.dumps(plain)) == example["parsed"]


@pytest.mark.parametrize(("form", "example"), examples("bad"))
def test_shared_bad_example_names_its_token(form, example):
    with pytest.raises(NotationError) as refused:
        FORMS[form][0](example["text"])

    assert refused.value.token == example["token"]


@pytest.mark.parametrize("form", FORMS)
def test_mangled_text_is_refused_or_survives_a_round_trip(form):
    parse, write = FORMS[form]
    rng = random.Random(form)
    noise = [*"rbglfGPsdo0123 /@,\t\r\n\0\ufeffİı٣²😀", "", "9" * 5000, "r1" * 500]
    read = 0
    tracemalloc.start()
    try:
        for _ in range(1500):
            text = list(rng.choice(EXAMPLES[form]["good"])["text"])
            for _ in range(rng.randint(1, 3)):
                at = rng.randint(0, len(text))
                text[at : at + rng.randint(0, 2)] = [rng.choice(noise)]
            try:
                value = parse("".join(text))
            except NotationError as error:
                assert len(str(error)) < 500  # noqa: PT017
            else:
                assert parse(write(value)) == value
                read += 1
        assert tracemalloc.get_traced_memory()[1] < 5_000_000
    finally:
        tracemalloc.stop()
    assert 0 < read < 1500


@pytest.mark.parametrize(
    ("text", "tiles"), json.loads(Path(__file__).with_name("typed.json").read_text("utf-8")).items()
)
def test_tiles_as_people_type_them(text, tiles):
    if tiles:
        assert write_groups(parse_groups(text)).replace(" ", "") == tiles
    else:
        with pytest.raises(NotationError):
            parse_groups(text)
