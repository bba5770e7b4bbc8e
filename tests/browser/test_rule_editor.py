"""The editor and a rule's questions on a phone: older tabs, slips and double taps."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.play.seats import new_table
from tests.browser.test_house_rules import add, button, editor, read_back
from tests.houserules.tables import flow
from tests.support.deals import deal

PHONE = {"viewport": (360, 740), "touch": True}
# The second tap comes at the worst moment, just as the next question appears. The page's clock
# stands still meanwhile, so that a slow machine does not make two separate taps of it.
DOUBLE_TAP = """async () => {
  const now = performance.now();
  performance.now = () => now;
  const dialog = document.querySelector(".house-prompt");
  const tap = () => dialog.querySelector("button").click();
  tap();
  await new Promise((done) => {
    const asksAgain = () => dialog.open && dialog.textContent.includes("Second?") && done();
    new MutationObserver(asksAgain).observe(dialog, { childList: true, attributes: true });
  });
  tap();
  delete performance.now;
  await new Promise((done) => setTimeout(done, 1000));
}"""


@pytest.mark.slow
def test_a_missing_only_if_is_pointed_out_and_a_silent_trial_explained(browser, site):
    page = editor(browser, site, **PHONE)
    page.fill("#set-name", "Okey")
    add(page, "on-tile-discarded")
    check = add(page, "has-okey")
    add(page, "add-points").get_by_label("How many points").fill("-5")
    with page.expect_event("dialog", lambda dialog: dialog.dismiss() or True) as asked:
        button(page, "Save").click()
    assert "Nothing uses the result of “Is there an okey?”" in asked.value.message

    check.get_by_role("button", name="Add “Only if” here").click()

    expect(read_back(page).nth(1)).to_contain_text("Go on only if the discarded tile")
    expect(page.locator(".action-card .notice:visible")).to_have_count(0)
    button(page, "Try it").click()
    expect(page.locator("#trial-report")).to_contain_text("(action 3) stopped it", timeout=60_000)


@pytest.mark.slow
def test_an_older_tab_loses_neither_version_even_after_a_reload(browser, site):
    older = browser.guest(site, **PHONE)
    older.goto("/house-rules/okey-discard/")
    button(older, "Make a copy").click()
    older.get_by_label("How many points").fill("-9")
    newer = older.context.new_page()
    newer.goto(older.url)
    newer.get_by_label("How many points").fill("-4")
    button(newer, "Save").click()
    expect(newer.locator("#rules")).to_contain_text("−4")

    older.on("dialog", lambda dialog: dialog.accept())
    older.reload()
    expect(older.locator("#outdated")).to_be_visible()
    button(older, "Save").click()

    expect(older.get_by_text("Nothing was overwritten")).to_be_visible()
    expect(older.locator("#rules")).to_contain_text("−9")
    newer.reload()
    expect(newer.locator("#rules")).to_contain_text("−4")


@pytest.mark.slow
def test_a_double_tap_answers_one_question(browser, site, background):
    asks = [("choose-tiles", {"player": [1], "text": text}) for text in ("First?", "Second?")]
    rules = [json.dumps(flow("on-round-start", *asks))]
    game = new_table(site, background, bots=3, speed="slow", house_rules=rules, deals=[deal("r1")])
    page = browser.guest(site, **PHONE)
    page.goto(f"/t/{game}/")
    button(page, "Sit down").click()
    expect(page.get_by_role("dialog", name="First?")).to_be_visible(timeout=20_000)

    page.evaluate(DOUBLE_TAP)

    second = page.get_by_role("dialog", name="Second?")
    second.get_by_role("button").first.click()
    expect(second).to_be_hidden()
