"""The hint button and the replay's review, against a real server."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.play.seats import WINNING_HAND, Seat, new_table, sit
from tests.support.bert import Piece, pieces
from tests.support.browser import accessibility_violations
from tests.support.deals import deal

LIT = re.compile("is-hint")
WAITING = "r1r2r3 g5g6g7g8 r9b9g9l9 b11b12 l2l2"
ALL_BUT_ONE = "r10r11r12r13 b10b11b12b13 g1g2g3g4 l9l10l11 r5b5g5 b1b2b3"


def test_hints_lead_through_a_classic_turn(site, browser, background):
    game = new_table(site, background, bots=3, deals=[deal(WAITING, gosterge="l6")])
    seat = sit(browser.guest(site), game)

    seat.click("Hint")
    seat.sees("Discard black 2. 1 tile from winning; 6 live outs.")
    expect(seat.page.locator(".tile.is-hint")).to_have_attribute("data-tile", "l2")
    expect(seat.place("discard")).to_have_class(LIT)

    seat.drag(seat.tile("l2"), "discard")
    expect(seat.page.locator(".is-hint")).to_have_count(0)


@pytest.mark.slow
def test_a_101_hint_racks_the_groups_ready_to_open(site, browser, background):
    dealt = deal(f"{ALL_BUT_ONE} l4", gosterge="l6", game_type="yuzbir")
    game = new_table(site, background, bots=3, game_type="yuzbir", deals=[dealt])
    seat = sit(browser.guest(site), game)

    seat.click("Hint")
    seat.sees("Lay down runs and sets.")
    expect(seat.page.locator(".tile.is-hint")).to_have_count(21)
    seat.button("open").click()
    expect(seat.tiles).to_have_count(1)

    seat.settle()
    seat.click("Hint")
    seat.sees("Discard black 4. That wins the round.")


@pytest.mark.slow
def test_a_hint_asked_for_as_the_draw_lands_is_for_the_discard(site, browser, background):
    game = new_table(site, background, bots=3, bot_delay=0, speed="slow", deals=[deal("l8")])
    seat = sit(browser.guest(site, viewport=(360, 740), touch=True), game, touch=True)
    seat.sees("Discard a tile")
    seat.drag(seat.tile("l8"), "discard")
    expect(seat.place("stock")).to_have_class(re.compile("is-lit"), timeout=30_000)
    hint = seat.page.get_by_role("button", name="Hint").element_handle()
    seat.place("stock").evaluate(
        "(stock, hint) => addEventListener('pointerup', () => setTimeout(() => hint.click()))", hint
    )

    seat.place("stock").tap()

    expect(seat.tiles).to_have_count(15)
    seat.settle()
    expect(seat.page.locator(".tile.is-hint")).to_have_count(1)


@pytest.mark.slow
def test_finish_is_gold_only_for_a_tile_that_finishes(site, browser, background):
    game = new_table(site, background, bots=3, deals=[deal(f"{WINNING_HAND} l8")])
    seat = sit(browser.guest(site, viewport=(360, 740), touch=True), game, touch=True)
    gold = re.compile("is-primary")
    seat.sees("Discard a tile")
    expect(seat.button("finish")).to_have_class(gold)

    seat.tile(WINNING_HAND[:2]).tap()

    expect(seat.button("finish")).not_to_have_class(gold)


@pytest.mark.slow
def test_a_run_of_twelve_opens_after_sort_on_a_phone(site, browser, background):
    rack = "r1r2r3r4r5r6r7r8r9r10r11r12 g9b9l9 b1b4g2g7l5l12g13"
    dealt = deal(rack, gosterge="l6", game_type="yuzbir")
    game = new_table(site, background, bots=3, game_type="yuzbir", deals=[dealt])
    seat = sit(browser.guest(site, viewport=(360, 740), touch=True), game, touch=True)
    seat.sees("Open with")

    seat.button("sort-runs").tap()
    seat.button("open").tap()

    expect(seat.page.get_by_role("button", name="Lay down")).to_be_visible()
    expect(seat.tiles).to_have_count(7)


async def pass_over_a_win(site):
    first, second = await site.table(bots=2, bot_delay=0, deals=[deal(f"{WINNING_HAND} l8")])
    await first.discard("l8")
    await second.play_turn()
    await first.until(lambda: first.turn == first.id)
    await first.take()
    hand = [pieces(WINNING_HAND), []]
    assert await first.act("okey_reveal", discarded=Piece(first.rack[-1]), hand=hand) == "ok"
    return first.game


@pytest.mark.slow
def test_the_review_shows_a_slip_and_goes_to_it(site, browser, background):
    page = browser.page(site)
    page.goto(f"/t/{background.run(pass_over_a_win(site))}/1/")
    replay, slider, chart = Seat(page), page.get_by_role("slider"), page.locator(".review-chart")
    page.route("**/review.json", lambda route: route.abort(), times=1)
    replay.click("Review")
    expect(page.get_by_role("alert")).to_have_text("The review could not be loaded.")
    replay.click("Try again")

    slip = page.locator(".review-slip").first
    expect(slip).to_contain_text("Finish by discarding black 8.")
    expect(chart.locator("polyline")).to_have_count(4)
    assert accessibility_violations(page) == []

    chart.click(position={"x": chart.bounding_box()["width"] - 2, "y": 20})
    expect(slider).to_have_value(slider.get_attribute("max"))
    page.get_by_label("Seen from").select_option(index=2)
    page.locator(".review-players button").first.click()
    slip.click()
    expect(replay.tiles).to_have_count(15)
    expect(page.locator(".board [data-zone=pile]")).to_have_count(0)

    second = page.locator(".review-players button").nth(1)
    second.click()
    expect(page.locator(".review-slips h3")).to_contain_text(second.inner_text())
