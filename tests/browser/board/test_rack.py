"""Arranging the rack."""

import re
from itertools import pairwise

import pytest
from playwright.sync_api import expect

from tests.browser.board.bench import (
    CLASSIC,
    LANDSCAPE,
    OPENING,
    TABLE,
)


def test_a_dropped_tile_slides_its_neighbours_aside_and_covers_none(board):
    board.mount(TABLE)
    board.drag(board.tile("r3"), board.tile("r4"))
    board.settle()

    assert board.rack_text() == "r1r2r3r4 g5g6g7"
    boxes = [board.tile(tile).bounding_box() for tile in board.rack().values()]
    assert all(a["x"] + a["width"] <= b["x"] for a, b in pairwise(boxes))


def test_tap_then_tap(board):
    board.mount(TABLE)
    board.tap(board.tile("r3"))
    board.tap(board.slot(3))

    expect(board.tile("r3")).to_have_attribute("data-slot", "3")


def test_a_group_is_dragged_onto_its_own_slots_either_way(board):
    board.mount("e/20l1/    r1r2r3///")
    board.drag(board.grip("r1"), (board.slot(4)[0], board.slot(4)[1] + 25))
    assert board.rack_text() == "   r1r2r3"
    board.settle()
    board.drag(board.grip("r1"), (board.slot(6)[0], board.slot(6)[1] + 25))
    assert board.rack_text() == "     r1r2r3"


def test_holding_a_finger_on_a_tile_lifts_its_group(bench):
    board = bench(LANDSCAPE, touch=True).mount(TABLE)
    board.press(board.tile("g5"))
    expect(board.page.locator(".is-dragged")).to_have_count(3)
    board.move(board.slot(16))
    board.release()

    assert list(board.rack().items())[-3:] == [(16, "g5"), (17, "g6"), (18, "g7")]


def test_a_cancelled_drag_changes_nothing(bench):
    board = bench(LANDSCAPE, touch=True).mount(TABLE, can=CLASSIC)
    board.press(board.tile("r3"))
    board.move("discard")
    expect(board.place("discard")).to_have_class(re.compile("is-over"))
    board.interrupt()

    expect(board.page.locator(".is-dragged")).to_have_count(0)
    assert (board.fen(), board.moves()) == (TABLE, [])


def test_of_two_twins_the_touched_one_leaves(desk):
    for touched, left in ((0, "  g2 r5"), (4, "r5 g2")):
        desk.mount("e/20l1/r5 g2 r5///", can=CLASSIC)
        desk.drag(desk.slot(touched), "discard")
        desk.call("apiMove", "ddPr5")
        assert desk.rack_text() == left


def test_sorting(desk):
    desk.mount("e/20l1/g7r2b9g5r1b9g6r3///")
    desk.tap(desk.button("sort-runs"))
    assert desk.call("getPieceGroups")[:2] == [["r1", "r2", "r3"], ["g5", "g6", "g7"]]
    desk.tap(desk.button("sort-pairs"))
    assert desk.call("getPieceGroups")[0] == ["b9", "b9"]


def test_the_arrangement_survives_other_moves_a_snapshot_and_a_reload(desk):
    state = {"round": "7:1", "gosterge": "l1", "racks": [["r1", "g5", "b9"], None, None, None]}
    desk.mount(**state)
    desk.drag(desk.tile("g5"), desk.slot(27))
    arranged = desk.rack()
    assert arranged[27] == "g5"

    desk.call("apiMove", {"type": "dd", "seat": 1, "tile": "g5"})
    desk.set(racks=[["b9", "r1", "g5"], None, None, None])
    assert desk.rack() == arranged
    assert desk.mount(**state).rack() == arranged
    assert desk.mount(**state | {"round": "7:2"}).rack() != arranged


def test_turning_the_phone_keeps_the_groups(bench):
    board = bench(LANDSCAPE, touch=True).mount(OPENING)
    groups = sorted(board.call("getPieceGroups"))
    board.page.set_viewport_size({"width": 390, "height": 844})

    expect(board.place("rack")).to_have_attribute("data-columns", "11")
    assert sorted(board.call("getPieceGroups")) == groups


def test_the_wood_has_no_node_for_each_slot(desk):
    assert desk.mount(TABLE).page.locator(".board-wood *").count() == 1


def test_the_rack_makes_room_where_a_tile_rests_and_not_where_it_passes(board):
    clock = board.page.clock
    clock.install(time=0)
    board.mount("e/9l1/r1r2r4r5 g5g6g7  r3///", variant="yuzbir")
    clock.pause_at(3600)
    tally = board.button("open").locator("b")
    expect(tally).to_have_text("18")
    racked = board.rack()

    board.press(board.tile("r3"))
    for slot in (7, 6, 5, 4, 3):
        board.move(board.slot(slot))
        clock.run_for(60)
        assert board.rack() == racked

    x, y = board.slot(2)
    board.move((x - 5, y))
    clock.run_for(100)
    assert list(board.rack().values())[:5] == ["r1", "r2", "r3", "r4", "r5"]
    expect(tally).to_have_text("33")


def test_a_dragged_group_stays_under_the_pointer(desk):
    desk.mount(TABLE)
    start = desk.tile("g6").bounding_box()
    x, y = desk.slot(6)
    desk.page.keyboard.down("Shift")
    desk.press((x, y))
    for across, down in ((40, -100), (2 - x, 2 - y)):
        desk.move((x + across, y + down))
        box = desk.tile("g6").bounding_box()
        assert (box["x"], box["y"]) == pytest.approx(
            (start["x"] + across, start["y"] + down), abs=1
        )
