"""Classic rounds, played as people play them."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.play.seats import (
    FIRST_SEAT_WINS,
    WINNING_HAND,
    Seat,
    new_table,
    sit,
    socket_player,
)
from tests.support.bert import pieces
from tests.support.browser import accessibility_violations
from tests.support.deals import deal
from tests.support.sweeps import slow

LACKS_BLUE_TEN = WINNING_HAND.replace("b10", "")


@pytest.mark.slow
def test_two_people_sign_up_and_one_wins_after_a_reload(site, browser):
    host = browser.sign_up(site, "Şükrü")
    host.get_by_role("button", name="Create a table").click()
    form = host.locator("form:has(#create-deals)")
    form.locator("[name=bots][value='2']").check()
    form.locator("details:has(#create-deals) > summary").click()
    form.locator("#create-deals").fill(deal("b10 r9", f"{LACKS_BLUE_TEN} l8", stock="g13"))
    form.locator("#create-bot_delay").fill("0")
    form.locator("#create-turn").fill("300")
    form.get_by_role("button", name="Create and sit down").click()
    link = host.get_by_label("Invitation link").input_value()

    first, second = Seat(host), Seat(browser.sign_up(site, "IŞIK"))
    second.page.goto(link)
    expect(second.page.locator(".waiting-room")).to_contain_text("prepared by its creator")
    second.click("Sit down")

    first.sees("Discard a tile, or finish.")
    first.drag(first.tile("r9"), "discard")
    second.sees("draw from the stock, or take the red 9")
    second.drag("stock", second.free_slot())
    second.sees("Discard a tile, or finish.")

    arranged = second.rack()
    second.page.reload()
    second.sees("Discard a tile, or finish.")
    assert second.rack() == arranged
    second.drag(second.tile("g13"), "discard")

    first.sees("Your turn")
    first.drag("stock", first.free_slot())
    first.sees("Discard a tile, or finish.")
    first.drag(first.tile("b10"), "discard")
    second.sees("take the blue 10")
    second.drag("left", second.free_slot())
    second.finish_with("l8")

    expect(second.sheet.locator("h2")).to_have_text("You win the round!")
    expect(first.sheet.locator("h2")).to_have_text("IŞIK wins the round.")
    expect(first.count(1).locator("li")).to_have_text(["Won the round+3"])
    assert accessibility_violations(host) == []

    first.click("Ready")
    expect(first.sheet).to_contain_text("Waiting for IŞIK")
    second.click("Ready")
    for seat in (first, second):
        expect(seat.sheet).to_be_hidden()
        expect(seat.page.locator(".round-label")).to_have_text("Round 2 of 5 Prepared deals")


def two_turns_from_winning(site, background, page, touch=False):
    """The page's player is second: one turn draws the blue 10, the next takes the black 12."""
    rack = LACKS_BLUE_TEN.replace("l12", "")
    game = new_table(
        site, background, bots=0, deals=[deal("r9 l12", f"{rack} l8 g13", stock="b10")]
    )
    left = socket_player(site, background, game)
    seat = sit(page, game, touch)
    others = [socket_player(site, background, game) for _ in range(2)]

    async def play():
        await left.until(lambda: left.turn == left.id)
        assert await left.discard("r9") == "ok"
        for other in others:
            await other.play_turn()
        await left.until(lambda: left.turn == left.id)
        assert [await left.take(), await left.discard("l12")] == ["ok", "ok"]

    background.start(play())
    seat.sees("take the red 9")
    return seat


@pytest.mark.parametrize("viewport", [(390, 844), slow((844, 390))])
def test_a_round_by_touch_on_a_phone(site, browser, background, viewport):
    page = browser.guest(site, viewport=viewport, touch=True)
    seat = two_turns_from_winning(site, background, page, touch=True)

    seat.drag("stock", seat.free_slot())
    seat.sees("Discard a tile")
    seat.tap(seat.tile("g13"))
    seat.tap("discard")
    seat.sees("take the black 12")
    seat.tap("left")
    seat.finish_with("l8")

    expect(seat.sheet.locator("h2")).to_have_text("You win the round!")
    ready = seat.sheet.get_by_role("button", name="Ready")
    expect(ready).to_be_in_viewport(ratio=1)
    size = page.evaluate(
        "[document.documentElement.scrollWidth, document.documentElement.scrollHeight]"
    )
    assert tuple(size) == viewport


@pytest.mark.slow
def test_a_round_by_keyboard_alone(site, browser, background):
    seat = two_turns_from_winning(site, background, browser.guest(site))
    keys = seat.page.keyboard

    def press_until(key, selector):
        for _ in range(40):
            if seat.page.locator(f"{selector}:focus").count():
                return
            keys.press(key)
        pytest.fail(f"{key} never reaches {selector}")

    assert seat.page.title().startswith("● Your turn")
    assert accessibility_violations(seat.page) == []
    keys.press("d")
    seat.sees("Discard a tile")
    press_until("ArrowRight", "[data-tile=g13]")
    keys.press("x")
    seat.sees("take the black 12")
    keys.press("t")
    seat.sees("Discard a tile")
    press_until("ArrowRight", "[data-tile=l8]")
    keys.press("f")

    expect(seat.sheet).to_be_focused()
    expect(seat.sheet.locator("h2")).to_have_text("You win the round!")
    assert "Your turn" not in seat.page.title()
    press_until("Tab", "[data-key=go]")
    keys.press("Enter")
    expect(seat.sheet).to_contain_text("Waiting for")


@pytest.mark.slow
def test_a_false_finish_is_refused_in_words_and_slides_back(site, browser, background):
    seat = sit(browser.guest(site), new_table(site, background, bots=3, deals=[FIRST_SEAT_WINS]))
    seat.sees("Discard a tile")
    before = seat.rack()

    seat.drag(seat.tile("r2"), seat.finish_spot())

    expect(seat.status).to_have_attribute("data-tone", "error")
    expect(seat.status).to_contain_text(re.compile("runs|win", re.IGNORECASE))
    seat.settle()
    assert seat.rack() == before
    assert sorted(before.values()) == sorted(pieces(f"{WINNING_HAND} l8"))


@pytest.mark.slow
def test_the_calls_are_offered_and_every_factor_is_explained(site, browser, background):
    prepared = deal("r9b9g9l9 r9b9g9l9 g1g2g3 r2r3r4 r5", gosterge="r4")
    game = new_table(site, background, game_type="color", bots=3, deals=[prepared])
    seat = sit(browser.guest(site), game)

    seat.click("Show gösterge")
    expect(seat.news).to_contain_text("showed the gösterge")
    seat.click("Eight of a number")
    expect(seat.news).to_contain_text("all eight tiles numbered 9")
    expect(seat.page.locator(".board-actions button:visible")).to_have_text(["Hint"])
    seat.finish_with("r5")

    stakes = "× 2 (even gösterge) × 2 (red or black gösterge)"
    expect(seat.count(0).locator("li")).to_have_text(
        [
            f"Showed the gösterge1 {stakes}+4",
            f"Won the round3 × 2 (finish with an okey) {stakes}+24",
            f"Eight of a number12 {stakes}+48",
        ]
    )
    expect(seat.count(0).locator("h3 .number")).to_have_text("+76")
    expect(seat.sheet).to_contain_text("The çanak holds 16.")


@pytest.mark.slow
def test_seeing_the_okey_blocks_it(site, browser, background):
    game = new_table(site, background, deals=[deal("l2", gosterge="l1")])
    thrower, taker = (socket_player(site, background, game) for _ in range(2))
    seat = sit(browser.guest(site), game)
    socket_player(site, background, game)
    background.run(thrower.until(lambda: thrower.turn))
    background.run(thrower.discard("l2"))

    seat.click("I saw okey")

    expect(seat.news).to_contain_text("saw the okey")
    assert background.run(taker.take(1)) == "okey_is_blocked"
