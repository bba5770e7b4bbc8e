import json

import pytest
from msgspec.structs import replace

from games.books import book_of
from games.books.book import indexed_steps
from games.okey.events import Discarded
from games.table.events import Dealt, RoundEnded
from tests.books.matches import MATCHES, PEOPLE, TABLE_ID, Match
from tests.books.node import run_script


def first_round(match):
    kinds = [{type(event) for _, event, _ in steps} for steps in match.entries]
    start, end = (next(i for i, k in enumerate(kinds) if kind in k) for kind in (Dealt, RoundEnded))
    return match.entries[start : end + 1]


def test_the_browser_reads_every_book_and_finds_its_seal_intact():
    matches = [Match(options, seed, mischief=0.3) for seed, options in enumerate(MATCHES.values())]
    books = [book for match in matches for book in match.books()]

    assert len(books) > 15
    assert run_script("read.js", books) == ["intact"] * len(books)


def test_a_running_round_has_no_book():
    entries = first_round(Match(MATCHES["standard"], 1))

    with pytest.raises(ValueError, match="still running"):
        book_of(TABLE_ID, entries[:-1], PEOPLE)


def test_a_private_tables_book_does_not_give_its_link_away():
    public, private = (
        json.dumps(list(Match(replace(MATCHES["standard"], private=secret), 1).books()))
        for secret in (False, True)
    )

    assert str(TABLE_ID) in public
    assert str(TABLE_ID) not in private


def test_steps_point_at_their_events():
    entries = first_round(Match(MATCHES["yuzbir"], 1))
    events = book_of(TABLE_ID, entries, PEOPLE)["events"]

    steps = indexed_steps(TABLE_ID, entries, PEOPLE)

    discards = {index: step[1].tile for index, step in steps if isinstance(step[1], Discarded)}
    assert discards
    assert discards == {e["index"]: e["tile"] for e in events if e["type"] == "okey_tile_discarded"}
