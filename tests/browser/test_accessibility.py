import pytest

from tests.browser import tour
from tests.support.browser import accessibility_violations

PHONE = {"width": 360, "height": 740}
OVERFLOW = "document.documentElement.scrollWidth - document.documentElement.clientWidth"


def faults_of(page):
    """Light on a desktop, then dark on a small phone."""
    desktop = page.viewport_size
    faults = [f"light: {line}" for line in accessibility_violations(page)]
    page.emulate_media(color_scheme="dark")
    page.set_viewport_size(PHONE)
    faults += [f"dark: {line}" for line in accessibility_violations(page)]
    if page.evaluate(OVERFLOW) > 0:
        faults.append("scrolls sideways on a phone")
    page.emulate_media(color_scheme="light")
    page.set_viewport_size(desktop)
    return faults


@pytest.mark.parametrize(
    ("walk", "passes"),
    [
        (tour.signed_out, {"/", "/rules/", "/accounts/signup/", "/leaderboard/", "/stories/"}),
        (tour.signed_in, {"/accounts/settings/", "/accounts/delete/"}),
        (tour.at_the_table, {"the score sheet"}),
        (tour.at_a_101_table, {"a crowded table"}),
    ],
    ids=["signed out", "signed in", "at the table", "101"],
)
@pytest.mark.slow
def test_axe_finds_nothing_on_any_page(browser, site, background, walk, passes):
    found = {stop: faults_of(page) for stop, page in walk(browser, site, background)}

    assert passes <= set(found)
    lines = [f"{stop}, {fault}" for stop, faults in found.items() for fault in faults]
    assert not lines, "\n".join(lines)


def test_the_check_notices_a_fault_in_the_dark_theme_alone(browser, site):
    page = browser.page(site)
    page.goto("/accounts/login/")
    page.locator("footer").evaluate("footer => (footer.style.color = '#222')")

    assert [fault.split(": ")[:2] for fault in faults_of(page)] == [["dark", "color-contrast"]]
