"""The account pages, the chat line's control and the admin, in Chromium."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import accessibility_violations

A_CLUB = """
from accounts.models import Player
from tests.support.matches import played
four = [Player.objects.get_by_natural_key("Ayşe")]
four += [Player.objects.create_user(name) for name in ("Şükrü", "IŞIK", "Çağrı")]
for winner in (0, 1, 0):
    played(four, winner)
Player.objects.filter(username="Ayşe").update(is_staff=True, is_superuser=True)
"""


@pytest.fixture
def ayse(browser, fresh_site):
    """The page of an admin who has played three rated matches."""
    page = browser.sign_up(fresh_site, "Ayşe", viewport=(390, 844))
    fresh_site.shell(A_CLUB)
    return page


@pytest.mark.slow
def test_the_account_pages_fit_a_phone_and_are_accessible(browser, fresh_site, ayse):
    ayse.goto("/players/ayşe/")
    expect(ayse.get_by_role("img", name="The rating went from 1500 to")).to_be_visible()
    expect(ayse.get_by_role("link", name="Replay round 1")).to_have_count(3)

    visitor = browser.page(fresh_site, viewport=(390, 844), color_scheme="dark")
    for page, paths in [
        (ayse, ["/players/ayşe/", "/leaderboard/", "/accounts/settings/", "/accounts/delete/"]),
        (visitor, ["/players/ayşe/", "/accounts/login/", "/accounts/signup/"]),
    ]:
        for path in paths:
            page.goto(path)
            assert accessibility_violations(page) == [], path
            assert page.evaluate("document.documentElement.scrollWidth") == 390, path


def test_a_line_is_reported_and_its_speaker_muted(browser, site, background):
    page = browser.guest(site)
    speaker, other = (background.run(site.player(roster=True)) for _ in range(2))
    page.goto("/")
    expect(page.get_by_text(speaker.received("session_attached")[0][1][3])).to_be_attached()
    line = page.locator(".chat-line", has_text="<b>kaba</b>")

    background.run(speaker.chat("<b>kaba</b>"))
    for choice, outcome in [("Report", "Reported."), ("Mute", "is muted.")]:
        line.get_by_role("button").click()
        page.get_by_role("dialog").get_by_role("button", name=choice).click()
        expect(page.get_by_text(outcome)).to_be_visible()
    expect(line).to_have_count(0)
    assert ("<b>kaba</b>",) in site.sql("SELECT text FROM moderation_report")

    page.reload()
    expect(page.get_by_text(speaker.received("session_attached")[0][1][3])).to_be_attached()
    background.run(speaker.chat("<b>kaba</b>"))
    background.run(other.until(lambda: len(other.received("chat_event")) == 2))
    background.run(other.chat("iyi oyunlar"))
    expect(page.get_by_text("iyi oyunlar")).to_be_visible()
    expect(line).to_have_count(0)


@pytest.mark.slow
def test_the_admin_follows_and_pauses_a_table_under_the_sites_policy(fresh_site, ayse, background):
    ayse.set_viewport_size({"width": 1280, "height": 800})
    ayse.goto("/admin/")
    expect(ayse.locator("#playing")).to_have_text("0")
    expect(ayse.locator("#live-stale")).to_be_hidden()

    players = background.run(fresh_site.table(table_name="<i>Kahve</i>", turn_timeout=300_000))
    expect(ayse.locator("#playing")).to_have_text("1")
    ayse.get_by_role("link", name="<i>Kahve</i>").click()
    ayse.get_by_role("button", name="Pause").click()

    assert background.run(players[0].wait("game_paused"))
    for path in ["accounts/player/", "accounts/player/1/change/", "games/table/", "auth/group/1/"]:
        assert ayse.goto(f"/admin/{path}").ok
