"""Bots and the coach use what the switches allow. The gösterge is l1, so the okey is l2."""

from random import Random

import pytest

from games.bots import choose
from games.bots.legal import legal_moves
from games.bots.levels import LEVELS
from games.coach.finish import wins
from games.coach.hint import hint
from games.okey.moves import DeclarePairs, Discard, OpenPairs, ShowGosterge, Take
from games.okey.view import view_of
from tests.table.scripts import dealt, run

PAIRS = "r1r1 g2g2 b3b3 r4r4"
SINGLES = "r6r9r12 g5g8g11 b7b10b13 l4l7l10"  # no pair and no meld
OPENING = "r10r11r12r13 g10g11g12 b7b8b9"


def yuzbir(*racks, **options):
    return dealt(*racks, game_type="yuzbir", **options)


def view(match):
    return view_of(match.table.current, match.table.current.turn)


def turn_of(match, level):
    seat, made = match.table.current.turn, []
    while match.table.waiting_for == seat:
        made.append(choose(view(match), level, Random(0)))
        match.act(seat, made[-1])
    return made


def test_a_bot_shows_the_gosterge_and_opens_with_it_as_the_fifth_pair():
    match = yuzbir(f"{PAIRS} {SINGLES} l1 l13", gosterge_pair=True)

    made = turn_of(match, "normal")

    assert [type(move) for move in made] == [ShowGosterge, OpenPairs, Discard]
    assert "l1" in match.table.current.yuzbir.layout.tiles


@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_that_minds_a_declared_seat_goes_for_pairs(level):
    match = yuzbir("b9", f"{OPENING} r1r1 g2g2 r6 g5 b3 l4 l7 l10 l13", declared_pairs=True)
    run(match, "1 ddPb9", "2 declare")
    assert hint(view(match)).in_pairs

    taken, thrown = turn_of(match, level)

    assert taken == Take(from_left=True)
    assert thrown.tile not in ("r1", "g2", "b9")


@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_stops_at_a_full_end(level):
    match = yuzbir(f"{OPENING} b6b5b4 r1r3r5 g1g3g6 l4l7l13", lay_off_limit=True)
    run(match, f"1 osG{OPENING}", "1 dosPb6@l2", "1 dosPb5@l2")

    turn_of(match, level)

    assert "b4" in match.table.current.racks[0]


def test_legal_moves_hold_the_switches_moves_and_no_wrong_opening():
    rack = f"{PAIRS} {SINGLES} l1 l13"
    match = yuzbir(rack, gosterge_pair=True, declared_pairs=True, wrong_opening_penalty=True)

    def others():
        return {type(move) for move in legal_moves(view(match))} - {Discard}

    assert others() == {ShowGosterge, DeclarePairs}
    run(match, "1 ss", "1 declare")
    assert others() == {OpenPairs}


def test_the_coach_finds_a_finish_by_the_gosterge():
    pairs = f"{PAIRS} g5g5 l5l5 r7r7 g8g8 l6l6"
    match = yuzbir(f"{OPENING} l9", f"{pairs} l1 l13 b6", stock="r2", gosterge_pair=True)
    run(match, f"1 osG{OPENING}", "1 ddPl9", "2 ss", "2 dm")

    assert {win.discard for win in wins(view(match))} == {"l13", "r2"}


def test_the_coach_finds_no_finish_past_a_full_end():
    melds = f"{OPENING} r1r2r3r4 g1g2g3g4"

    def can_finish(**options):
        match = yuzbir(f"{melds} b6b5b4 l9", **options)
        return bool(wins(view(run(match, f"1 osG{melds}", "1 dosPb6@l2", "1 dosPb5@l2"))))

    assert can_finish()
    assert not can_finish(lay_off_limit=True)
