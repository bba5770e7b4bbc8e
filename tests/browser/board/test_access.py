"""Keyboard, screen readers, hints and replays."""

from playwright.sync_api import expect

from tests.browser.board.bench import CLASSIC, DRAW, TABLE, opened


def test_a_classic_turn_by_keyboard(desk):
    keys = desk.mount(TABLE, can=DRAW).page.keyboard
    keys.press("t")
    desk.call("apiMove", "dl")
    desk.set(can=CLASSIC)
    expect(desk.tile("g9")).to_be_focused()
    for key in ("ArrowLeft", "Space", *["ArrowLeft"] * 2, "Space", "ArrowLeft", "x"):
        keys.press(key)

    assert desk.moves() == ["dl", "ddPg7"]
    assert desk.rack()[7] == "r3"
    expect(desk.page.locator("[data-zone=rack]:focus")).to_have_count(1)


def test_laying_off_and_laying_down_by_keyboard(desk):
    keys = opened(desk).page.keyboard
    for key in ("Tab", "Enter", "Tab", "Tab", "Enter"):
        keys.press(key)
    desk.call("apiMove", "dosPr7@l1")
    keys.press("o")

    assert desk.moves() == ["dosPr7@l1", "osGl5l6l7"]


def test_typing_in_a_field_is_no_move(desk):
    desk.mount(TABLE, can=DRAW)
    desk.page.evaluate("board.slots.actions.append(document.createElement('input'))")
    desk.page.locator("input").press_sequentially("dt")

    assert (desk.moves(), desk.page.input_value("input")) == ([], "dt")


def test_moves_are_announced(desk):
    desk.mount(TABLE, turn=2)
    desk.call("apiMove", "dl")
    desk.call("apiMove", "ddPf1")

    expect(desk.page.get_by_role("log").locator("p")).to_have_text(
        ["Ada took blue 3 from the left.", "Ada discarded false joker."]
    )


def test_names_stay_text(desk):
    desk.mount(TABLE, players=[{"name": "<img src=x>", "score": 0}] * 4)

    expect(desk.page.locator("[data-seat='1'] bdi")).to_have_text("<img src=x>")


def test_a_hint_lights_one_twin_and_a_place(desk):
    desk.mount("e/9l1/r5 r5///", hint={"tiles": ["r5"], "place": "discard"})
    expect(desk.page.locator(".is-hint")).to_have_count(2)
    desk.set(hint=None)
    expect(desk.page.locator(".is-hint")).to_have_count(0)


def test_a_replay_shows_four_racks_from_any_seat_and_takes_no_move(desk):
    racks = [["r1"], ["g2"], ["b3"], ["l4"]]
    desk.mount(gosterge="l1", racks=racks, pov=2, turn=2, playing=False, can=CLASSIC)
    before = desk.rack()
    desk.drag(desk.tile("b3"), "discard")

    assert (list(before.values()), desk.rack(), desk.moves()) == (["b3"], before, [])
    expect(desk.page.locator("[data-zone=shown]")).to_have_text(["1", "2", "4"])
    expect(desk.page.locator("[data-seat='3']")).to_have_attribute("data-at", "right")


def test_a_watched_rack_keeps_itself_sorted(desk):
    desk.mount(gosterge="l1", racks=[["r1", "g9", "r3"], None, None, None], playing=False)
    desk.call("apiMove", "dm", "r2")
    assert desk.call("getPieceGroups") == [["r1", "r2", "r3"], ["g9"]]
    desk.call("apiMove", "ddPr2")
    assert desk.call("getPieceGroups") == [["r1", "r3"], ["g9"]]


def test_a_winning_hand_is_shown_in_the_middle_and_moves_nothing_else(desk):
    before = desk.mount(TABLE).place("rack").bounding_box()
    desk.set(revealed={"seat": 2, "groups": [["r1", "r2", "r3"], ["g9", "g9"]]})

    expect(desk.page.locator("[data-zone=revealed]")).to_have_text(["1", "2", "3", "9", "9"])
    expect(desk.page.locator(".board-look")).to_have_text("Ada")
    assert desk.place("rack").bounding_box() == before
