"""The switches at the table page, on a phone."""

import pytest
from playwright.sync_api import expect

from tests.browser.play.seats import new_table, sit
from tests.support.deals import deal

pytestmark = pytest.mark.slow

PAIRS = "r1r1 g2g2 b3b3 r4r4"
SINGLES = "r6r9r12 g5g8g11 b7b10b13 l4l7l10"
NO_CLOCK = {"private": True, "turn_timeout": 0}


def against_bots(site, browser, background, rack, **options):
    deals = [deal(rack, game_type="yuzbir")]
    game = new_table(site, background, game_type="yuzbir", bots=3, deals=deals, **options)
    page = browser.guest(site, viewport=(360, 640))
    page.on("dialog", lambda question: question.accept())
    return sit(page, game)


def test_declare_show_the_gosterge_and_open_with_it(site, browser, background):
    rack = f"{PAIRS} {SINGLES} l1 l13"
    seat = against_bots(site, browser, background, rack, declared_pairs=True, gosterge_pair=True)

    seat.click("Show gösterge")
    seat.click("Go for pairs")
    seat.sees("Open with 5 pairs")
    seat.page.reload()
    seat.sees("Open with 5 pairs")
    expect(seat.page.locator(".board-plate[data-seat='0']")).to_contain_text("for pairs")
    seat.button("sort-pairs").click()
    seat.button("open").click()

    seat.sees("Lay what you can")
    expect(seat.tiles).to_have_count(12)


def test_a_wrong_opening_comes_back_to_the_rack_each_time(site, browser, background):
    rack = f"r10r11r12 {SINGLES} l13 b1"
    seat = against_bots(site, browser, background, rack, wrong_opening_penalty=True)

    for _ in range(2):
        seat.button("sort-runs").click()
        seat.button("open").click()
        seat.sees("That does not open")
        expect(seat.tiles).to_have_count(22)

    expect(seat.page.locator(".board-plate[data-seat='0'] em")).to_have_text("+101")


def test_hidden_piles_show_one_tile_and_the_menu_says_why(site, browser, background):
    seat = against_bots(site, browser, background, "l9 l8", hidden_discards=True, **NO_CLOCK)

    for tile in ("l9", "l8"):
        seat.sees("or discard")
        seat.drag(seat.tile(tile).first, "discard")
        seat.sees("draw from the stock")
        seat.drag("stock", seat.free_slot())

    expect(seat.page.locator(".board [data-zone=pile][data-tile=l8]")).to_have_count(1)
    assert seat.page.locator(".board [data-zone=pile]").count() <= 4
    seat.click("Table menu")
    expect(seat.page.locator(".table-facts")).to_contain_text("Hidden discards")
    expect(seat.page.locator(".table-facts")).to_contain_text("No clock")
