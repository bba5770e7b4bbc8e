import pytest
from playwright.sync_api import expect

from tests.support.browser import accessibility_violations

RACK = "r1 r2 r3 g5 g6 g7 g8 r9 b9 g9 l9 b11 b12 l2"


@pytest.mark.slow
def test_a_rack_tapped_in_is_analysed_and_its_link_shows_the_same(site, browser):
    page = browser.page(site, viewport=(390, 844), touch=True)
    page.goto("/analysis/")
    for tile in ["l6", "l6", *RACK.split()]:
        page.locator(f".picker-faces button:has([data-tile={tile}])").tap()
    expect(page.locator(".picker-faces button:has([data-tile=l6])")).to_be_disabled()
    page.get_by_role("button", name="Remove black 6").last.tap()
    expect(page.locator("#rack")).to_have_value(RACK)
    page.get_by_role("button", name="Analyse").tap()

    expect(page.get_by_role("heading", name="1 tile from winning")).to_be_visible()
    expect(page.get_by_role("img", name="missing tile")).to_have_count(1)
    assert page.evaluate("document.documentElement.scrollWidth") <= 390
    assert accessibility_violations(page) == []

    friend = browser.page(site)
    friend.goto(page.get_by_role("textbox", name="Link to this rack").input_value())
    expect(friend.get_by_role("heading", name="6 live outs")).to_be_visible()


def test_a_pasted_fen_is_analysed_and_a_slip_is_named(site, browser):
    fen = "n/20r10/r4r2  b5/r1 b2b3 g4 l5/r1r2r3 g7b7l7/r9r9 g3g3"
    page = browser.page(site, color_scheme="dark")
    page.goto("/analysis/")
    page.locator("#rack").fill(fen.replace("b5", "b15"))
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("“b15” is not a tile")

    page.locator("#rack").fill(fen)
    page.keyboard.press("Enter")

    expect(page.get_by_role("row", name="red 4")).to_contain_text("Penalty")
    expect(page.get_by_role("radio", name="101")).to_be_checked()
    assert accessibility_violations(page) == []
