"""Walks a browser through the site, stopping at each page and each dialog worth a look."""

import re

from django.urls import URLResolver, get_resolver
from playwright.sync_api import expect

from tests.browser.play.seats import FIRST_SEAT_WINS, new_table, sit
from tests.support.deals import deal


def fixed_paths(resolver=None, prefix="/"):
    """Every route that takes no argument, so that a new page joins the tour by itself."""
    for route in (resolver or get_resolver()).url_patterns:
        path = prefix + str(route.pattern)
        if isinstance(route, URLResolver):
            if path != "/admin/":  # Django's own design
                yield from fixed_paths(route, path)
        elif "<" not in path:
            yield path


def pages_open_to(page):
    answers = {path: page.request.get(path, max_redirects=0) for path in fixed_paths()}
    return [
        path
        for path, answer in answers.items()
        if answer.status == 200 and answer.headers["content-type"].startswith("text/html")
    ]


def visit(page, paths):
    for path in paths:
        page.goto(path, wait_until="networkidle")
        yield path, page


def signed_out(browser, site, _background):
    page = browser.page(site)
    yield from visit(page, pages_open_to(page))
    page.goto("/accounts/signup/")
    page.locator("form:has([name=password1])").evaluate("form => form.submit()")
    expect(page.locator(".errorlist").first).to_be_visible()
    yield "a form with errors", page
    yield from visit(page, ["/missing/", "/accounts/reset/used/link/", "/house-rules/renkli/"])
    for example in ("A classic example", "A 101 example"):
        page.goto("/analysis/")
        page.get_by_role("link", name=example).click()
        expect(page.get_by_text("Best discards")).to_be_visible()
        yield example, page


def signed_in(browser, site, background):
    host = background.run(site.player())
    background.run(host.join(background.run(host.create(bots=1, pairs=True))))
    page = browser.sign_up(site)
    public = pages_open_to(browser.page(site))
    yield from visit(page, [path for path in pages_open_to(page) if path not in public])
    page.goto("/house-rules/renkli/")
    page.get_by_role("button", name="Make a copy").click()
    page.wait_for_url(re.compile("/edit/"), wait_until="networkidle")
    yield "the rule editor", page
    page.goto("/")
    expect(page.locator(".table-row").first).to_be_visible()
    yield "the lobby", page
    page.locator("#preferences summary").click()
    yield "language and theme", page
    page.goto("/?rules=renkli#create")
    page.get_by_text("More options").click()
    yield "the form for a new table", page


def at_the_table(browser, site, background):
    page = browser.sign_up(site)
    game = new_table(site, background, bots=2, deals=[FIRST_SEAT_WINS], rounds=1)
    page.goto(f"/t/{game}/?sit")
    start = page.get_by_role("button", name="Start with bots")
    expect(start).to_be_visible()
    yield "the waiting room", page
    start.click()
    seat = sit(page, game)
    seat.sees("Discard a tile, or finish.")
    yield "a classic table", page
    onlooker = browser.guest(site)
    onlooker.goto(f"/t/{game}/watch/")
    expect(onlooker.locator("[data-zone=gosterge]")).to_be_visible()
    yield "watching", onlooker
    seat.finish_with("l8")
    yield "the score sheet", page
    page.goto(f"/t/{game}/1/")
    expect(page.locator("[data-zone=gosterge]")).to_be_visible()
    yield "a replay", page
    page.get_by_role("button", name="Review").click()
    expect(page.get_by_text("Luck is helpful")).to_be_visible()
    yield "a review", page
    page.goto("/")
    page.locator("#account-menu summary").click()
    page.get_by_role("link", name="Profile").click()
    expect(page.get_by_text("Match history")).to_be_visible()
    yield "a profile", page
    game = new_table(site, background, bots=3, game_type="yuzbir", deals=[deal(game_type="yuzbir")])
    sit(page, game).sees("Open with")
    yield "a 101 table", page
