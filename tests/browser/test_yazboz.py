"""A real table keeps its score on phones."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import accessibility_violations

PHONE = {"viewport": (360, 740), "touch": True}
NAMES = ("Ayşe", "Veli", "Şükrü", "Nur")
pytestmark = pytest.mark.slow


def press(page, name):
    page.get_by_role("button", name=name, exact=True).first.click()


def open_sheet(browser, site, game):
    page = browser.page(site, **PHONE)
    page.goto("/yazboz/")
    for seat, name in enumerate(NAMES):
        page.fill(f"[name=name{seat}]", name)
    page.select_option("[name=game_type]", game)
    press(page, "Start the sheet")
    expect(page.locator(".yazboz")).to_be_visible()
    return page


def write(page, number, winner):
    press(page, f"Write round {number}")
    press(page, winner)
    press(page, "Save")


def has_totals(page, *totals):
    expect(page.locator(".yazboz tfoot td")).to_have_text(list(totals))


def test_a_round_of_101_is_written_watched_and_corrected(browser, site):
    keeper, watcher = open_sheet(browser, site, "yuzbir"), browser.page(site, **PHONE)
    watcher.goto(keeper.locator(".share input").first.input_value())
    press(keeper, "Write round 1")
    press(keeper, "Add a penalty or a bonus")
    keeper.get_by_label("Who?").select_option("Veli")
    keeper.get_by_label("What for?").select_option("Discarded an işlek tile")
    keeper.reload()

    press(keeper, "Write round 1")
    press(keeper, "Ayşe")
    press(keeper, "With the okey")
    veli, sukru, nur = (keeper.get_by_role("group", name=f"What {n} is") for n in NAMES[1:])
    veli.get_by_label("Points").fill("12")
    sukru.get_by_label("Points").fill("30")
    press(sukru, "Opened pairs")
    press(nur, "Did not open")
    assert accessibility_violations(keeper) == []
    press(keeper, "Save")
    has_totals(watcher, "−202", "125", "120", "404")

    for name in ("Round 1", "Correct", "With the okey", "Save"):
        press(keeper, name)
    has_totals(watcher, "−101", "113", "60", "202")
    press(watcher, "Round 1")
    expect(watcher.get_by_text("This round has been corrected")).to_be_visible()
    expect(watcher.get_by_role("button", name="Correct")).to_have_count(0)


def test_a_bad_connection_neither_loses_nor_doubles_a_round(browser, site):
    keeper, other = open_sheet(browser, site, "standard"), browser.page(site, **PHONE)
    other.goto(keeper.url)

    def lose_the_answer(route):
        route.fetch()
        route.abort()

    keeper.route("**/write/", lose_the_answer)
    write(keeper, 1, "Ayşe")
    write(keeper, 2, "Veli")
    keeper.reload()
    expect(keeper.get_by_text("waiting to be sent")).to_have_count(2)
    has_totals(other, "3", "0", "0", "0")
    keeper.unroute_all(behavior="wait")
    has_totals(other, "3", "3", "0", "0")
    has_totals(keeper, "3", "3", "0", "0")

    keeper.context.set_offline(True)
    write(keeper, 3, "Nur")
    expect(keeper.get_by_text("No connection")).to_be_visible()
    write(other, 3, "Şükrü")
    has_totals(other, "3", "3", "3", "0")
    keeper.context.set_offline(False)
    press(keeper, "Mine is another round: add it")
    has_totals(other, "3", "3", "3", "3")
