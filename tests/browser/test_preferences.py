"""Language, theme and installation, as a browser meets them."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import CHROMIUM_NAMES
from tests.support.deals import deal
from tests.support.programs import require


def choose(page, label):
    page.locator("#preferences summary").click()
    with page.expect_navigation():
        page.get_by_role("button", name=label).click()


def is_dark(page):
    return page.evaluate("getComputedStyle(document.documentElement).colorScheme") == "dark"


def test_pages_scripts_and_refusals_follow_the_browser_and_can_be_switched(browser, site):
    page = browser.guest(site, locale="tr-TR")

    def refusal():
        page.locator("#open-create").click()
        page.locator("details:has([name=deals]) summary").click()
        page.locator("[name=deals]").fill("r14/////")
        page.locator("#create [type=submit]").click()
        return page.locator("#create [role=alert]")

    expect(page.get_by_role("button", name="Hemen oyna")).to_be_visible()
    expect(page.locator("#online-count")).to_contain_text("oyuncu")
    expect(refusal()).to_contain_text("1. hazır dağıtımdaki 'r14' bir taş değil.")
    page.keyboard.press("Escape")

    choose(page, "English")

    expect(page.get_by_role("button", name="Play now")).to_be_visible()
    expect(page.locator("#online-count")).to_contain_text("player")
    expect(refusal()).to_contain_text("In prepared deal 1, 'r14' is not a tile.")


@pytest.mark.slow
def test_an_english_browser_can_play_in_turkish(browser, site, background):
    host = background.run(site.player())
    rack = "r1r4r7r10 b2b5b8b11 g3g6g9g12 l4l8l12"
    table = background.run(host.create(bots=3, speed="slow", deals=[deal(rack, gosterge="l1")]))
    page = browser.guest(site)
    choose(page, "Türkçe")

    page.goto(f"/t/{table}/?sit")
    expect(page.get_by_text("Bir taş at ya da bit.")).to_be_visible()
    page.locator("[data-zone=rack][data-tile=l12]").click()
    page.locator("[data-action=finish]").click()

    expect(page.get_by_text("ne per oluyor ne de yedi çift").first).to_be_visible()


def test_the_theme_follows_the_device_until_one_is_chosen(browser, site):
    page = browser.page(site, color_scheme="dark")
    page.goto("/rules/")
    assert is_dark(page)

    choose(page, "Light")
    assert not is_dark(page)
    assert page.url.endswith("/rules/")

    choose(page, "Same as the device")
    assert is_dark(page)
    page.emulate_media(color_scheme="light")
    assert not is_dark(page)

    choose(page, "Dark")
    assert is_dark(page)


@pytest.mark.slow
def test_chromium_finds_the_site_installable(browser, site, tmp_path):
    # Chromium installs nothing from a private window, so this one has a profile.
    with browser.chromium.browser_type.launch_persistent_context(
        tmp_path, executable_path=require(*CHROMIUM_NAMES)
    ) as profile:
        page = profile.new_page()

        def obstacles(path):
            page.goto(site.url(path))
            answer = profile.new_cdp_session(page).send("Page.getInstallabilityErrors")
            return [error["errorId"] for error in answer["installabilityErrors"]]

        assert obstacles("/") == []
        assert "no-manifest" in obstacles("/healthz")
