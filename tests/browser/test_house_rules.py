"""Writing house rules in the editor, and meeting them at a table."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.play.seats import FIRST_SEAT_WINS, Seat, new_table, sit
from tests.houserules.tables import WINNING_HAND, flow
from tests.support.browser import accessibility_violations
from tests.support.deals import deal

QUESTION = "<img src=x> Çay?"


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def add(page, action):
    """Adds an action by the chooser, and gives its card."""
    cards = page.locator(".action-card")
    before = cards.count()
    page.click("#add-action")
    page.click(f".action-chooser [value='{action}']")
    expect(cards).to_have_count(before + 1)
    return cards.nth(before)


def read_back(page):
    return page.locator(".rule-words :is(p, li)")


def editor(browser, site, **options):
    page = browser.guest(site, **options)
    page.goto("/house-rules/new/")
    return page


def import_rules(page, content):
    page.goto("/house-rules/")
    file = {"name": "ours.json", "mimeType": "application/json", "buffer": content}
    page.set_input_files("#import [type=file]", file)
    button(page, "Import").click()


@pytest.mark.slow
def test_a_rule_with_a_prompt_goes_from_the_editor_to_the_score_sheet(browser, site):
    page = editor(browser, site)
    page.fill("#set-name", "Our table")
    page.fill("#rule-name", "Tea money")
    add(page, "on-round-start")
    add(page, "confirm").get_by_label("Question").fill(QUESTION)
    add(page, "only-if")
    add(page, "add-points").get_by_label("How many points").fill("-7")
    words = [
        "When a round starts:",
        f"Ask the starter: “{QUESTION}”",
        "Go on only if the answer is yes.",
        "Add −7 to the score of the starter.",
    ]
    expect(read_back(page)).to_have_text(words)
    assert accessibility_violations(page) == []
    button(page, "Save").click()

    page.get_by_role("link", name="Play with these rules").click()
    expect(page.locator("[name=house_rules]:checked")).to_have_count(1)
    page.select_option("#create-speed", "slow")
    page.fill("#create-rounds", "1")
    page.get_by_text("More options").click()
    page.fill("#create-deals", deal("r13", WINNING_HAND))
    page.locator("#create button.primary").click()

    page.wait_for_url(re.compile("/t/"))
    expect(read_back(page)).to_have_text(["Tea money", *words])
    button(page, "Start with bots").click()
    page.get_by_role("dialog", name=QUESTION).get_by_role("button", name="Yes").click()
    seat = Seat(page)
    seat.settle()
    seat.drag(seat.tile("r13"), "discard")

    line = page.locator("[data-count='0'] li", has_text="Tea money")
    expect(line).to_have_text("House rule: Tea money−7")
    page.goto(f"{page.url}1/")
    page.get_by_role("slider").press("End")
    expect(line).to_have_text("House rule: Tea money−7")


@pytest.mark.slow
def test_an_unanswered_choice_fines_an_opponent_under_the_name_of_the_set(
    browser, site, background
):
    rule = flow(
        "on-round-start",
        ("choose-player", {"player": [1], "text": "Who pays?", "among": [1, 2, 3, 4]}),
        ("add-points", {"players": "{2.players}", "amount": -7}),
    )
    page = browser.guest(site)
    import_rules(page, json.dumps({"name": "Köy", "rules": [rule]}).encode())
    page.wait_for_url(re.compile(r"/house-rules/(?!import)\w+/$"))
    options = {"bots": 3, "rounds": 1, "turn_timeout": 15_000, "deals": [FIRST_SEAT_WINS]}
    seat = sit(page, new_table(site, background, house_rules=[page.url.split("/")[-2]], **options))

    question = page.get_by_role("dialog", name="Who pays?")
    expect(question).to_be_visible()
    expect(question).to_be_hidden()
    seat.finish_with("l8")

    expect(seat.count(1)).to_contain_text("House rule: Köy−7")
    expect(seat.count(0)).not_to_contain_text("House rule")


@pytest.mark.slow
def test_the_editor_offers_only_what_fits_and_marks_a_fault_at_its_param(browser, site):
    page = editor(browser, site)
    add(page, "on-open")
    add(page, "all-players")
    card = add(page, "add-points")
    add(page, "other-players")
    sources = card.get_by_label("Whose score").locator("[data-source]")
    expect(sources).to_have_text(["1 · the player who opened", "2 · every player"])

    card.get_by_role("button", name="Move up").click()

    players = page.locator("#action-2-players")
    expect(players).to_have_attribute("aria-invalid", "true")
    expect(players).to_have_accessible_description("Action 3 does not come before this one.")
    page.fill("#set-name", "Not yet")
    button(page, "Save").click()
    expect(players).to_be_focused()
    players.select_option("{1.player}")
    expect(players).to_have_attribute("aria-invalid", "false")

    page.on("dialog", lambda dialog: dialog.accept())
    page.reload()
    expect(read_back(page)).to_have_text(
        [
            "When a player opens:",
            "Add the opening’s points or pairs to the score of the player who opened.",
        ]
    )


@pytest.mark.slow
def test_try_it(browser, site):
    page = editor(browser, site, viewport=(360, 740), touch=True)
    add(page, "on-round-start")
    add(page, "all-players")
    add(page, "add-points").get_by_label("How many points").fill("1")
    page.select_option("#trial-game", "yuzbir")

    button(page, "Try it").click()

    report = page.locator("#trial-report")
    expect(report).to_contain_text("fired")
    rounds = re.search(r"In (\d+) round", report.inner_text())[1]
    expect(report).to_contain_text(f"“Rule 1” fired {rounds} time")
    expect(report.locator("tbody tr").last.locator("td")).to_have_text([rounds] * 4)
    assert page.evaluate("document.documentElement.scrollWidth") <= 360


@pytest.mark.slow
def test_a_result_used_twice_at_every_step_is_still_read_back_briefly(browser, site):
    squares = [
        ("calculate", {"a": f"{{{n}.value}}", "op": "*", "b": f"{{{n}.value}}"})
        for n in range(1, 49)
    ]
    rule = flow("on-open", *squares, ("add-points", {"players": [1], "amount": "{49.value}"}))
    page = browser.guest(site)

    import_rules(page, json.dumps(rule).encode())

    expect(read_back(page).last).to_contain_text("to the score of seat 1.")
    assert len(page.inner_text("#rules")) < 10_000


@pytest.mark.slow
def test_the_pages_in_turkish(browser, site):
    page = browser.page(site, locale="tr-TR")
    for path in ("", "reference/", "pass-right/"):
        page.goto(f"/house-rules/{path}")
        assert accessibility_violations(page) == []

    expect(read_back(page)).to_have_count(4)
    assert not re.search(r"\b(the|tile|player)\b|%\(", page.inner_text("#rules"))


@pytest.mark.slow
def test_rules_are_shown_before_sitting_and_a_prompt_outlives_a_reload(browser, site, background):
    host = background.run(site.player())
    options = {"bots": 2, "bot_delay": 0, "speed": "slow", "house_rules": ["pass-right"]}
    game = background.run(host.create(**options, deals=[deal("r1r1", "b1b1")]))
    background.run(host.join(game))
    page = browser.guest(site)
    page.goto(f"/t/{game}/")
    expect(page.get_by_text("can reveal something about hidden tiles")).to_be_visible()
    expect(page.get_by_text("Pass the chosen tiles to the right.")).to_be_visible()
    button(page, "Sit down").click()
    asked = background.run(host.event("okey_prompt"))
    background.run(
        host.act("okey_answer", prompt=asked["prompt"], choice=asked["choices"].index("r1"))
    )
    dialog = page.get_by_role("dialog", name="Which tile do you pass to the right?")
    expect(dialog).to_be_visible()

    background.run(host.pause())  # so that a slow reload cannot run out the clock
    expect(dialog).to_be_hidden()
    page.reload()
    expect(page.get_by_text("paused").first).to_be_visible()
    background.run(host.pause("resume"))
    dialog.get_by_role("button", name="blue 1", exact=True).first.click()

    expect(page.locator(".news")).to_contain_text(re.compile("passed to .*: red 1"))
    expect(dialog).to_be_hidden()
    expect(page.locator("#board .tile[data-tile=r1]:visible")).to_have_count(1)
    expect(page.locator("#board .tile[data-tile=b1]:visible")).to_have_count(1)


@pytest.mark.slow
def test_playing_with_a_preset_for_101_sets_up_a_table_of_101(browser, site):
    page = browser.guest(site)
    page.goto("/house-rules/open-at-51/")

    page.get_by_role("link", name="Play with these rules").click()

    expect(page.locator("[name=variant][value=yuzbir]")).to_be_checked()
    expect(page.locator("[name=house_rules]:checked:enabled")).to_have_value("open-at-51")
    expect(page.locator("[name=house_rules][value=okey-discard]")).to_be_hidden()
