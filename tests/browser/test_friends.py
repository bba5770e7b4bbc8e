"""Two strangers on phones become friends, and one calls the other to a table."""

import pytest
from playwright.sync_api import expect

from tests.browser.play.seats import FIRST_SEAT_WINS, new_table, sit
from tests.support.browser import accessibility_violations

PHONE = {"viewport": (360, 740), "touch": True}


def press(page, name, role="button"):
    page.get_by_role(role, name=name).click()


@pytest.mark.slow
def test_from_a_match_to_an_invitation_on_another_worker(cluster, browser, background):
    site = cluster(2)
    ayse = browser.sign_up(site, "Ayşe", **PHONE)
    veli = browser.sign_up(site, "Veli", worker=1, **PHONE)
    game = new_table(site, background, bots=2, rounds=1, deals=[FIRST_SEAT_WINS])
    ayse.goto(f"/t/{game}/?sit")
    expect(ayse.get_by_role("button", name="Start with bots")).to_be_visible()
    sit(veli, game)
    sit(ayse, game).finish_with("l8")

    press(ayse, "Add as friends: Veli")
    expect(ayse.get_by_text("Friend request sent.")).to_be_visible()
    veli.goto("/rules/")
    press(veli, "Accept")
    other_tab = veli.context.new_page()
    other_tab.goto("/friends/")
    expect(other_tab.locator("#friends")).to_contain_text("Ayşe")
    assert accessibility_violations(other_tab) == []

    ayse.goto("/")
    expect(ayse.locator("#online .friend-list")).to_contain_text("Veli")
    assert ayse.locator("#online").bounding_box()["y"] < ayse.locator("#rated").bounding_box()["y"]
    press(ayse, "Invite")
    press(ayse, "To a new table of 101")
    expect(ayse.get_by_text("A seat is being held.")).to_be_visible()
    for page in (veli, other_tab):
        expect(page.get_by_text("Ayşe invites you to 101 Okey.")).to_be_visible()
    press(veli, "Not now")
    expect(other_tab.get_by_text("invites you")).to_have_count(0)

    press(ayse.locator(".friend-list"), "Invite")
    press(veli, "Join", role="link")
    expect(veli.locator(".seats .is-mine")).to_contain_text("Veli")
    expect(ayse.locator(".friend-list li")).to_have_count(0)
    expect(other_tab.get_by_text("invites you")).to_have_count(0)
    expect(other_tab.locator("#friends")).to_contain_text("At your table")

    other_tab.goto("/players/Ayşe/")
    other_tab.on("dialog", lambda question: question.accept())
    press(other_tab, "Block")
    expect(other_tab.get_by_role("button", name="Unblock")).to_be_visible()
