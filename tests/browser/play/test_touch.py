"""A crowded 101 table on a small phone, upright and on its side."""

import pytest
from playwright.sync_api import expect

from tests.browser.play.crowded import crowded_replay, sit_last
from tests.browser.play.seats import Seat, new_table, sit
from tests.support.deals import deal

UPRIGHT, ON_ITS_SIDE = (360, 640), (844, 330)
SIZES = "all => all.map((e) => e.getBoundingClientRect()).map((box) => [box.width, box.height])"
EVERY_TURN = ".board-base button, .board-stock, .board-pile[data-place]"


def sizes(seat, selector):
    seat.settle()
    return seat.page.locator(selector).locator("visible=true").evaluate_all(SIZES)


def narrowest_of_19_melds(seat):
    expect(seat.meld(18).first).to_be_visible()
    return min(width for width, _ in sizes(seat, "[data-zone=series]"))


@pytest.mark.parametrize("size", [UPRIGHT, ON_ITS_SIDE], ids=["upright", "on its side"])
def test_a_turn_takes_six_taps_and_the_table_can_be_read(site, browser, background, size):
    page = browser.guest(site, viewport=size, touch=True)
    page.add_init_script("window.taps = 0; addEventListener('pointerdown', () => taps++, true)")
    seat = sit_last(site, background, page, touch=True)
    assert min(min(box) for box in sizes(seat, EVERY_TURN)) >= 44

    seat.tap("stock")
    seat.sees("Open with")
    expect(seat.button("sort-runs")).to_contain_text("116/101")
    seat.tap(seat.button("sort-runs"))
    seat.tap(seat.button("open"))
    seat.sees("Lay what you can")
    seat.tap(seat.button("lay-off"))
    expect(seat.tiles).to_have_count(5)
    seat.settle()
    seat.double_tap(seat.tile("b1"))
    seat.sees("is playing")

    assert page.evaluate("taps") == 6
    assert sorted(seat.rack().values()) == ["b1", "g2", "l3", "r2"]
    expect(page.locator(".board-rack-size")).to_have_text(["4"] * 4)
    assert narrowest_of_19_melds(seat) >= 20


def test_so_can_its_replay_with_every_rack_open(site, browser, background):
    page = browser.guest(site, viewport=UPRIGHT, touch=True)
    page.goto(crowded_replay(site, background))
    seat = Seat(page, touch=True)
    expect(seat.tiles.first).to_be_visible()
    page.keyboard.press("End")

    for (width, height), shape in ((UPRIGHT, "tall"), (ON_ITS_SIDE, "low")):
        page.set_viewport_size({"width": width, "height": height})
        expect(page.locator(".board")).to_have_attribute("data-shape", shape)
        assert narrowest_of_19_melds(seat) >= 20
    expect(page.locator("[data-zone=shown]")).to_have_count(4 + 4 + 7)


@pytest.mark.slow
def test_a_costly_discard_is_asked_about_and_then_shown_on_the_plate(site, browser, background):
    page = browser.guest(site, viewport=UPRIGHT, touch=True)
    seat = sit_last(site, background, page, touch=True)
    question = page.get_by_role("alertdialog")
    seat.tap("stock")
    seat.sees("Open with")
    racked = seat.rack()

    seat.double_tap(seat.tile("r4"))
    expect(question).to_contain_text("Discarding it costs 101 points.")
    seat.click("Keep the tile")
    seat.settle()
    assert seat.rack() == racked
    seat.drag(seat.tile("r4"), "discard")
    seat.click("Discard anyway")

    expect(page.locator(".board-plate[data-at=down] em")).to_have_text("+101")


def test_a_reload_or_a_turn_of_the_phone_keeps_the_rack(site, browser, background):
    game = new_table(site, background, bots=3, deals=[deal("r1r2r3")])
    seat = sit(browser.guest(site, viewport=UPRIGHT, touch=True), game, touch=True)
    seat.sees("Discard a tile")
    seat.drag(seat.tile("r1"), seat.slot(31))
    seat.settle()
    arranged = seat.rack()
    assert arranged[31] == "r1"

    seat.page.reload()
    seat.sees("Discard a tile")
    assert seat.rack() == arranged
    for (width, height), columns in ((ON_ITS_SIDE, "16"), (UPRIGHT, "11")):
        seat.page.set_viewport_size({"width": width, "height": height})
        expect(seat.place("rack")).to_have_attribute("data-columns", columns)
    assert seat.rack() == arranged


def test_a_double_tap_presses_one_button_once(site, browser, background):
    page = browser.guest(site, viewport=UPRIGHT, touch=True)
    page.goto(f"/t/{new_table(site, background)}/")
    seat = Seat(page, touch=True)
    expect(page.locator("#board:not([inert]) ~ .waiting-room .is-empty")).to_have_count(4)

    # "Start with bots" takes its place.
    seat.double_tap(page.get_by_role("button", name="Sit down"))
    expect(page.locator(".seats .is-mine")).to_be_visible()
    seat.double_tap(page.get_by_role("button", name="Table menu"))

    expect(page.locator(".table-menu")).to_be_visible()
    expect(page.locator(".seats .is-empty")).to_have_count(3)
