"""101 rounds, played by dragging."""

import pytest
from playwright.sync_api import expect

from tests.browser.play.seats import new_table, sit, socket_player
from tests.support.bert import pieces
from tests.support.deals import deal

OPENING = "r10r11l2r13 g10g11g12g13 l10l11l12"
LEFT_OVER = "r1r1 b2b2 b3b3 b4b4 l3l3"
RUNS = "g1g2g3g4g5 l5l6l7 r3r4r5r6r7 b9b10b11b12b13"
PREPARED = deal(f"{OPENING} {LEFT_OVER} g7", f"{RUNS} r12 g9 b1", stock="l13", game_type="yuzbir")


def after_the_first_opening(site, browser, background, **options):
    game = new_table(site, background, game_type="yuzbir", bots=2, deals=[PREPARED], **options)
    opener = socket_player(site, background, game)
    seat = sit(browser.guest(site, viewport=(1440, 900)), game)

    async def open_and_discard():
        await opener.until(lambda: opener.turn)
        groups = [pieces(group) for group in OPENING.split()]
        assert await opener.act("okey_open_series", groups=groups) == "ok"
        assert await opener.discard("g7") == "ok"

    background.run(open_and_discard())
    seat.sees("take the green 7")
    return seat


@pytest.mark.slow
def test_open_lay_off_swap_an_okey_and_finish(site, browser, background):
    seat = after_the_first_opening(site, browser, background)
    seat.drag("stock", seat.free_slot())
    seat.sees("Open with 101 points or 5 pairs")
    seat.button("sort-runs").click()

    for first in ("g1", "l5", "r3", "b9"):
        seat.settle()
        seat.drag(seat.grip(first), "melds")
    seat.sees("Lay what you can")
    for tile, target, left in [
        ("g9", seat.meld(1).first, 3),
        ("l13", seat.meld(2).last, 2),
        ("r12", seat.meld(0).and_(seat.page.locator("[data-tile=l2]")), 2),
        ("l2", seat.meld(4).last, 1),
    ]:
        seat.drag(seat.tile(tile), target)
        expect(seat.tile(tile)).to_have_count(0)
        expect(seat.tiles).to_have_count(left)
        seat.settle()
    seat.sees("You can go out!")
    seat.drag(seat.tile("b1"), "discard")

    expect(seat.sheet.locator("h2")).to_have_text("You win the round!")
    expect(seat.sheet.locator(".count li")).to_have_text(
        ["Value of the tiles left+26", "Won the round−101", "Did not open+202", "Did not open+202"]
    )


@pytest.mark.slow
def test_collect_put_back_and_their_penalties_survive_a_reload(site, browser, background):
    seat = after_the_first_opening(site, browser, background, strict=True)
    seat.drag("left", seat.free_slot())
    seat.sees("Play the tile you took")
    seat.button("sort-runs").click()
    seat.button("open").click()
    expect(seat.tiles).to_have_count(4)

    seat.page.reload()
    seat.sees("Play the tile you took")
    expect(seat.page.locator(".board [data-zone=series]")).to_have_count(11 + 18)
    seat.button("collect").click()
    expect(seat.tiles).to_have_count(22)
    seat.settle()
    seat.button("leave").click()

    expect(seat.status).to_have_text("Your turn: draw from the stock.")
    expect(seat.tiles).to_have_count(21)
    seat.click("Score sheet")
    expect(seat.sheet.locator(".count small")).to_have_text(
        ["Collected tiles from the table", "Put a taken tile back"]
    )
