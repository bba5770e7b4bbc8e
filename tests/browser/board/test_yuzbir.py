"""Opening and laying off in 101."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.board.bench import (
    CROWDED,
    DRAW,
    OPENED,
    OPENING,
    SERIES,
    YUZBIR,
    lit,
    opened,
    trips,
)


def test_values_follow_the_groups_during_a_drag(desk):
    desk.mount(OPENING, variant="yuzbir")
    values = desk.page.locator(".board-grip[data-kind]")
    expect(values).to_have_text(["46", "33", "22"])
    expect(desk.button("open")).to_have_text("Open101")
    desk.press(desk.tile("b7"))
    desk.move(desk.slot(28))

    expect(values).to_have_text(["46", "33", "15"])
    expect(desk.button("open")).to_have_text("Open94")
    expect(desk.button("sort-runs")).to_have_text("Sort runs101/101")
    expect(desk.button("sort-pairs")).to_have_text("Sort pairs0/5")


def test_the_button_lays_the_groups_as_racked(board):
    board.mount(OPENING.replace("l7l9", "l7l9l8"), variant="yuzbir", can=YUZBIR)
    board.tap(board.button("open"))

    expect(board.meld(2)).to_have_count(4)
    assert board.moves() == ["osGr10r11r12r13 g10g11g12 b4b5b6b7"]


def test_dragged_groups_wait_until_they_open(board):
    board.mount(OPENING, variant="yuzbir", can=YUZBIR)
    for first in ("g10", "r10"):
        board.drag(board.grip(first), "melds")
        board.settle()
    expect(board.page.locator("[data-zone=staged]")).to_have_count(7)
    assert board.moves() == []
    board.drag(board.grip("b4"), "melds")

    assert board.moves() == ["osGg10g11g12 r10r11r12r13 b4b5b6b7"]
    board.call("refuse")
    assert board.fen() == OPENING


def test_waiting_groups_are_collected_or_come_back_when_the_turn_ends(desk):
    for end in (lambda: desk.tap(desk.button("collect")), lambda: desk.set(can=[], turn=1)):
        desk.mount(OPENING, variant="yuzbir", can=YUZBIR)
        desk.drag(desk.grip("g10"), "melds")
        assert "g10" not in desk.rack().values()
        end()
        assert (desk.fen(), desk.moves()) == (OPENING, [])


def test_pairs_open(desk):
    desk.mount("e/9l1/r1r1 g2g2 b3b3 l4l4 r5l2  g6///", variant="yuzbir", can=YUZBIR)
    desk.tap(desk.button("open"))
    desk.call("apiMove", desk.moves()[0])
    desk.settle()

    assert desk.moves() == ["opGr1r1 g2g2 b3b3 l4l4 r5l2"]
    expect(desk.meld(4, "pairs")).to_have_text(["5", "5"])


def test_legal_places_are_lit_among_series_and_pairs_each_by_its_own_permission(desk):
    opened(desk)
    for tile, can, places in (
        ("r7", YUZBIR, ["discard", "dos@l1", "dos@r0"]),
        ("g9", YUZBIR, ["discard", "dop@p0"]),
        ("g9", ["dos"], []),
        ("b3", ["dos"], ["dos@p2"]),
        ("b3", ["dop"], []),
    ):
        desk.set(can=can)
        desk.tap(desk.tile(tile))
        assert lit(desk) == places
        desk.page.keyboard.press("Escape")
        desk.settle()


def test_laying_off_and_swapping(board):
    opened(board)
    for tile, target in (
        ("r7", board.meld(1).first),
        ("b3", board.meld(2).nth(1)),
        ("g9", board.meld(0, "pairs").last),
    ):
        board.drag(board.tile(tile), target)
        board.call("apiMove", board.moves()[-1])
        board.settle()

    assert board.moves() == ["dosPr7@l1", "dosPb3@p2", "dopPg9@p0"]
    assert board.fen().endswith("/r4r5r6 r7r8r9r10 b2b3b4/g9g9")
    expect(board.page.locator("[data-zone=rack].is-okey")).to_have_count(2)


def test_islek_and_taken_tiles_are_marked_and_named(desk):
    opened(desk, taken="l7")

    expect(desk.page.locator(".is-islek")).to_have_text(["7", "9", "3"])
    expect(desk.tile("r7")).to_have_accessible_name("red 7, işlek")
    expect(desk.tile("l7")).to_have_accessible_name("black 7, taken from the left")


def test_own_collect_and_put_back_return_tiles_to_their_slots(desk):
    melds = opened(desk, can=DRAW).call("getState")
    desk.set(**{side: [meld | {"seat": 1} for meld in melds[side]] for side in ("series", "pairs")})
    desk.drag("left", desk.slot(20))
    desk.call("apiMove", "dl")
    desk.set(can=[*YUZBIR, "lt", "co"], taken="b8")
    taken = desk.fen()
    desk.drag(desk.grip("l5"), "melds")
    desk.call("apiMove", "osGl5l6l7")
    desk.settle()

    desk.tap(desk.button("collect"))
    assert trips(desk, "apiMove", "co") == [f"l{n} melds>rack" for n in (5, 6, 7)]
    assert desk.fen() == taken
    desk.tap(desk.button("leave"))
    assert trips(desk, "apiMove", "lt") == ["b8 rack>pile3"]
    assert desk.fen() == OPENED
    assert desk.moves() == ["dl", "osGl5l6l7", "co", "lt"]


def test_the_taken_tile_is_put_back_by_drag(desk):
    opened(desk, can=[*YUZBIR, "lt"], taken="l7")
    desk.drag(desk.tile("l7"), "left")

    assert desk.moves() == ["lt"]


def test_a_laid_okey_shows_the_tile_that_it_stands_for(desk):
    opened(desk)
    okey = desk.meld(2).nth(1)

    expect(desk.meld(2)).to_have_text(["2", "3", "4"])
    expect(okey).to_have_class(re.compile("is-okey"))
    expect(okey).to_have_css("color", desk.meld(2).first.evaluate("e => getComputedStyle(e).color"))


def laid_off(board):
    """Presses Lay off, and accepts moves until no more come."""
    board.tap(board.button("lay-off"))
    accepted = 0
    while len(board.moves()) > accepted:
        board.call("apiMove", board.moves()[accepted])
        accepted += 1
    return board.moves()


@pytest.mark.parametrize(
    ("rack", "moves"),
    [
        ("r8 r7 l2 g1", ["dosPr7@r0", "dosPr8@r0"]),
        ("r7 r3", ["dosPr7@r0"]),
        ("r7g7b7 r3 g1", ["dosPr3@l0"]),
    ],
    ids=["a chain, and no okey", "not the last tile", "not out of a meld"],
)
def test_one_button_lays_off_all_that_fit(desk, rack, moves):
    openings = [SERIES, None, None, None]
    desk.mount(f"e/9l1/{rack}//r4r5r6/", variant="yuzbir", can=YUZBIR, openings=openings)

    assert laid_off(desk) == moves


def test_a_refusal_ends_the_laying_off(desk):
    opened(desk)
    desk.tap(desk.button("lay-off"))
    desk.call("refuse")
    desk.set(stock=8)

    assert len(desk.moves()) == 1


def test_a_tap_enlarges_the_table_until_the_next_tap_or_the_viewers_turn(board):
    board.mount(CROWDED, variant="yuzbir", turn=1)

    def width():
        board.settle()
        return board.meld(0).first.bounding_box()["width"]

    small = width()
    for shrink in (lambda: board.tap("melds"), lambda: board.set(turn=0)):
        board.tap("melds")
        assert width() > 1.3 * small
        shrink()
        assert width() == small


def test_without_aids_nothing_is_marked_counted_sorted_or_laid_off(desk):
    opened(desk, aids=False, players=[{"name": "Ada", "score": 0, "tiles": 6}] * 4)
    for key in "rpl":
        desk.page.keyboard.press(key)

    assert (desk.fen(), desk.moves()) == (OPENED, [])
    aids = ".is-islek, .board-grip[data-kind], .board-rack-size, .is-primary, .board-tally"
    expect(desk.page.locator(aids).locator("visible=true")).to_have_count(0)
    for action in ("sort-runs", "sort-pairs", "lay-off"):
        expect(desk.button(action)).to_be_hidden()
    desk.drag(desk.tile("r7"), desk.meld(1).first)
    assert desk.moves() == ["dosPr7@l1"]
