"""People find each other, on phones."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import PASSWORD, accessibility_violations

PHONE = {"viewport": (360, 740), "touch": True}
RACK = "[data-zone=rack][data-tile]"
SEATS = """
from games.models import Table
table = Table.objects.latest("created_at")
print(table.rated, table.options.rules.partners)
print(*(seat.player.display_name if seat.player else "-" for seat in table.seats.all()), sep=",")
"""

pytestmark = pytest.mark.slow


def press(page, name, role="button"):
    page.get_by_role(role, name=name, exact=True).click()


def test_two_friends_go_from_an_invitation_to_a_partnership(browser, fresh_site):
    ayse, veli = (browser.page(fresh_site, **PHONE) for _ in range(2))
    ayse.goto("/")
    press(ayse, "101 in pairs")
    press(ayse, "Choose a name", "link")
    ayse.get_by_label("What is your name?").fill("Ayşe")
    press(ayse, "Continue")
    ayse.get_by_text("QR code").click()
    expect(ayse.get_by_alt_text("QR code")).not_to_have_js_property("naturalWidth", 0)

    veli.goto(ayse.get_by_label("Invitation link").input_value())
    expect(veli.locator("h1")).to_have_text("Ayşe (guest) invites you to 101 Okey.")
    assert accessibility_violations(veli) == []
    veli.get_by_label("What is your name?").fill("Veli")
    press(veli, "Sit down")
    press(ayse, "Start as partners with Veli (guest)")

    for page, partner in ((ayse, "Veli"), (veli, "Ayşe")):
        expect(page.locator(RACK).nth(20)).to_be_visible()
        expect(page.locator(".board-plate", has_text=partner)).to_be_visible()
    kind, names = fresh_site.shell(SEATS).splitlines()[-2:]
    assert kind == "False True" and names == "-,Veli (guest),-,Ayşe (guest)"


def test_four_strangers_go_from_the_front_page_to_one_rated_table(browser, cluster):
    site = cluster(2)
    pages = [browser.page(site, worker=number % 2, **PHONE) for number in range(4)]
    for page, name in zip(pages, ["Ayşe", "Veli", "Nermin", "Kemal"], strict=True):
        page.goto("/")
        press(page, "Get a rating", "link")
        page.locator("[name=username]").fill(name)
        for field in page.locator("[name^=password]").all():
            field.fill(PASSWORD)
        page.locator("main form:has([name=password1])").evaluate("form => form.requestSubmit()")
    reader, player, third, last = pages
    for page in pages:
        expect(page.locator("#people")).to_contain_text("Nobody else is waiting.")

    press(reader.locator("#rated [data-game=yuzbir]"), "Find a match")
    expect(reader.get_by_text("You are in the queue.")).to_be_visible()
    reader.goto("/rules/")
    for page in (player, third):
        expect(page.locator("#people")).to_contain_text("Ayşe")
        press(page, "Play with them")
    expect(reader.get_by_text("3 waiting")).to_be_visible()
    press(player, "101 with bots")
    expect(player.locator(RACK).nth(20)).to_be_visible()
    site.restart(0)
    for page in (reader, third):
        page.reload()
    expect(last.locator("#people")).to_contain_text("Nermin")
    press(last, "Play with them")
    for page in pages:
        expect(page.get_by_text("Four are here")).to_be_visible()
        press(page, "Accept")

    last.wait_for_url(re.compile(r"/t/\d+/"))
    for page in pages:
        page.wait_for_url(f"**/t/{last.url.split('/')[-2]}/")
        expect(page.locator(RACK).nth(20)).to_be_visible()
    kind, names = site.shell(SEATS).splitlines()[-2:]
    assert kind == "True False" and set(names.split(",")) == {"Ayşe", "Veli", "Nermin", "Kemal"}


def test_two_who_ask_for_101_in_pairs_together_sit_at_one_table(browser, fresh_site):
    pages = [browser.guest(fresh_site) for _ in range(2)]
    for page in pages:
        page.goto("/")
        expect(page.locator("#online-count")).to_have_class("badge success")

    for page in pages:
        page.get_by_role("button", name="101 in pairs").dispatch_event("click")

    for page in pages:
        expect(page.locator(".seats .is-mine")).to_be_visible()
    assert len({re.search(r"/t/\d+/", page.url)[0] for page in pages}) == 1


def test_a_guest_is_offered_an_account_and_told_of_an_ended_session(browser, site):
    page = browser.guest(site, **PHONE)
    expect(page.locator("#rated").get_by_role("link", name="Get a rating")).to_be_visible()
    expect(page.locator("#rated button")).to_have_count(0)
    page.context.clear_cookies()
    page.context.set_offline(True)
    page.context.set_offline(False)
    expect(page.locator("#online-count")).to_have_text("Signed out")

    press(page, "Create a table")
    press(page, "Create and sit down")
    press(page, "Sign in or play as a guest", "link")
    press(page, "Play as a guest")

    expect(page.locator("#create")).to_be_visible()
