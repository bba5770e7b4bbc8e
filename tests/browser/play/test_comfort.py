"""What makes a phone comfortable: tips, the screen, a buzz, and larger or yellow tiles."""

import pytest
from playwright.sync_api import expect

from tests.browser.play.seats import FIRST_SEAT_WINS, new_table, sit, socket_player
from tests.support.deals import deal

pytestmark = pytest.mark.slow

PHONE = {"viewport": (390, 844), "touch": True}
# Headless Chromium has no screen to keep awake and nothing that shakes.
HARDWARE = """
window.buzzes = window.locks = 0;
navigator.vibrate = () => buzzes++;
navigator.wakeLock.request = async () => (locks++, { release: () => locks-- });
"""


def test_a_first_game_gives_each_tip_once_and_a_turn_buzzes(site, browser, background):
    game = new_table(site, background, bots=2, deals=[deal("g7")])
    page = browser.guest(site, **PHONE)
    page.add_init_script(HARDWARE)
    page.goto(f"/t/{game}/?sit")
    expect(page.locator(".seats .is-mine")).to_be_visible()
    neighbour = socket_player(site, background, game)
    seat, tip = sit(page, game, touch=True), page.locator(".board-tip")

    expect(tip).to_have_text("Tap a tile twice to discard it.")
    seat.settle()
    seat.double_tap(seat.tile("g7"))
    expect(tip).to_contain_text("Drag tiles into runs and sets")
    background.run(neighbour.play_turn())
    expect(tip).to_contain_text("Tap the face-down tiles")
    assert page.evaluate("buzzes") == 1
    seat.settle()
    seat.tap("stock")
    seat.sees("Discard a tile")
    expect(tip).to_be_empty()
    page.reload()
    seat.sees("Discard a tile")
    expect(tip).to_be_empty()


def test_the_screen_is_filled_on_request_and_awake_until_the_match_ends(site, browser, background):
    page = browser.guest(site, **PHONE)
    page.add_init_script(HARDWARE)
    seat = sit(page, new_table(site, background, bots=3, rounds=1, deals=[FIRST_SEAT_WINS]))

    seat.click("Full screen")
    expect(page.locator("html:fullscreen")).to_be_attached()
    assert page.evaluate("locks") == 1
    seat.finish_with("l8")
    assert page.evaluate("locks") == 0


def test_large_and_yellow_tiles_are_remembered(site, browser, background):
    page = browser.guest(site, **PHONE)
    seat = sit(page, new_table(site, background, bots=3, deals=[FIRST_SEAT_WINS]))
    seat.sees("Discard a tile")
    green = seat.tile("g4").evaluate("tile => getComputedStyle(tile).color")
    width = seat.tile("g4").bounding_box()["width"]

    for choice in ("Large tiles and text", "Yellow tiles in place of green"):
        seat.click("Table menu")
        with page.expect_navigation():
            page.get_by_role("button", name=choice).click()
        seat.sees("Discard a tile")

    assert seat.tile("g4").bounding_box()["width"] >= 1.2 * width
    expect(seat.tile("g4")).to_have_accessible_name("yellow 4")
    expect(seat.tile("g4")).not_to_have_css("color", green)
    page.goto("/rules/")
    expect(page.locator("html")).to_have_css("font-size", "19px")
    expect(page.locator("[aria-label*='yellow 8']").first).to_be_attached()
    expect(page.locator("[aria-label*='green']")).to_have_count(0)
