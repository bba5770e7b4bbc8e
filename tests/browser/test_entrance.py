"""Ways in and out, repeats and older tabs, on a phone."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import PASSWORD, accessibility_violations

PHONE = {"viewport": (360, 740), "touch": True}


def from_menu(page, label):
    page.locator("#account-menu summary").click()
    page.locator("#account-menu").get_by_text(label).click()


def test_a_double_tap_signs_up_once_and_leads_on(browser, site):
    page = browser.page(site, **PHONE)
    page.goto("/rules/")
    page.get_by_role("link", name="Sign up").click()
    page.locator("[name=username]").fill("Ayşe Yılmaz")
    for field in page.locator("[name^=password]").all():
        field.fill(PASSWORD)

    page.locator("main form button").evaluate("b => { b.click(); setTimeout(() => b.click(), 30) }")

    expect(page.locator("#account-menu summary")).to_have_text("Ayşe Yılmaz")
    assert page.url.endswith("/rules/")


@pytest.mark.slow
def test_tabs_agree_and_keep_what_is_being_typed(browser, site):
    page = browser.page(site, **PHONE)
    older, typing = page.context.new_page(), page.context.new_page()
    older.goto("/rules/")
    typing.goto("/accounts/signup/")
    typing.locator("[name=username]").fill("Yarım")

    page.goto("/accounts/login/")
    page.get_by_label("What is your name?").fill("Nermin")
    page.get_by_role("button", name="Play as a guest").click()
    expect(older.locator("#account-menu summary")).to_have_text("Nermin (guest)")
    for label, attribute, value in [("Dark", "data-theme", "dark"), ("Türkçe", "lang", "tr")]:
        page.locator("#preferences summary").click()
        with page.expect_navigation():
            page.get_by_role("button", name=label).click()
        expect(older.locator("html")).to_have_attribute(attribute, value)

    expect(typing.locator("[name=username]")).to_have_value("Yarım")
    page.context.clear_cookies()
    typing.locator("#preferences summary").click()
    with typing.expect_navigation() as arrival:
        typing.get_by_role("button", name="Light").click()
    assert arrival.value.ok


@pytest.mark.slow
def test_a_guest_plays_with_rules_moves_to_another_device_and_is_asked_on_leaving(browser, site):
    page, tablet = browser.page(site, **PHONE), browser.page(site, **PHONE)
    page.goto("/house-rules/")
    page.goto(page.locator("a[href*=preset-], .rule-overview li a").first.get_attribute("href"))
    page.get_by_role("link", name="Play with these rules").click()
    page.get_by_role("button", name="Play as a guest").click()
    expect(page.locator("#create[open] [name=house_rules]:checked")).to_have_count(1)
    page.keyboard.press("Escape")

    from_menu(page, "Sign in on another device")
    page.get_by_role("button", name="Show the code").click()
    expect(page.get_by_alt_text("QR code")).to_be_visible()
    assert accessibility_violations(page) == []
    tablet.goto(page.locator("#sign-in-link").input_value())
    tablet.get_by_role("button", name=re.compile("Sign in as Guest")).click()
    expect(tablet.get_by_text("You are signed in as Guest")).to_be_visible()

    from_menu(tablet, "Sign out")
    expect(tablet.get_by_text("You stay signed in on your other device")).to_be_visible()
    tablet.locator("main").get_by_role("button", name="Sign out").click()
    expect(tablet.get_by_role("link", name="Sign in")).to_be_visible()
    from_menu(page, "Sign out")
    expect(page.get_by_role("link", name="Sign up and keep my games")).to_be_visible()


def test_a_lobby_whose_session_has_ended_still_starts_a_game(browser, site):
    page = browser.guest(site, **PHONE)
    page.context.clear_cookies()
    page.context.set_offline(True)
    page.context.set_offline(False)
    expect(page.locator("#online-count")).to_have_text("Signed out")

    page.get_by_role("button", name="Play 101").click()

    page.wait_for_url(re.compile(r"/t/\d+/"))
