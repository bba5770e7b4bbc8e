"""Walks a browser through the site, stopping at each page and each dialog worth a look.

A page whose path takes no argument joins by itself. For any other page or state, add a stop to a
walk, or a walk to `WALKS`. Walks run in both languages, so name controls through `said`.
"""

import gettext
import re
from datetime import UTC, datetime, timedelta

from django.urls import URLResolver, get_resolver
from playwright.sync_api import expect

from tests.browser.play.crowded import crowded_replay, sit_last
from tests.browser.play.seats import FIRST_SEAT_WINS, new_table, sit
from tests.support.programs import ROOT


def said(page, english):
    """The text in the page's language."""
    language = page.locator("html").get_attribute("lang")
    pages, scripts = (
        gettext.translation(domain, ROOT / "locale", [language], fallback=True)
        for domain in ("django", "djangojs")
    )
    return scripts.gettext(english) if pages.gettext(english) == english else pages.gettext(english)


def button(page, english):
    return page.get_by_role("button", name=said(page, english), exact=True)


def fixed_paths(resolver=None, prefix="/"):
    """Every route that takes no argument, so that a new page joins the tour by itself."""
    for route in (resolver or get_resolver()).url_patterns:
        path = prefix + str(route.pattern)
        if path.startswith("/admin/"):  # Django's own design
            continue
        if isinstance(route, URLResolver):
            yield from fixed_paths(route, path)
        elif "<" not in path and not path.startswith("/admin/"):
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
        page.get_by_role("link", name=said(page, example)).click()
        expect(page.get_by_text(said(page, "Best discards"))).to_be_visible()
        yield example, page


def signed_in(browser, site, background):
    host = background.run(site.player())
    background.run(host.join(background.run(host.create(bots=1, pairs=True))))
    page = browser.sign_up(site)
    public = pages_open_to(browser.page(site))
    yield from visit(page, [path for path in pages_open_to(page) if path not in public])
    page.goto("/house-rules/renkli/")
    button(page, "Make a copy").click()
    page.wait_for_url(re.compile("/edit/"), wait_until="networkidle")
    yield "the rule editor", page
    page.goto("/standing/")
    page.locator("main [name=name]").fill("Salı akşamı")
    button(page, "Make a standing table").click()
    expect(page.locator(".share")).to_be_visible()
    yield "a standing table", page
    page.goto("/")
    expect(page.locator(".table-row").first).to_be_visible()
    yield "the lobby", page
    page.locator("#preferences summary").click()
    yield "language and theme", page
    page.goto("/?rules=renkli#create")
    page.get_by_text(said(page, "More options")).click()
    yield "the form for a new table", page


def at_the_table(browser, site, background):
    page = browser.sign_up(site)
    game = new_table(site, background, bots=2, deals=[FIRST_SEAT_WINS], rounds=1)
    page.goto(f"/t/{game}/?sit")
    start = button(page, "Start with bots")
    expect(start).to_be_visible()
    yield "the waiting room", page
    yield from visit(browser.page(site), [f"/t/{game}/"])
    start.click()
    seat = sit(page, game)
    seat.sees(said(page, "Discard a tile, or finish."))
    yield "a classic table", page
    onlooker = browser.guest(site)
    onlooker.goto(f"/t/{game}/watch/")
    expect(onlooker.locator("[data-zone=gosterge]")).to_be_visible()
    yield "watching", onlooker
    seat.button("finish").click()
    expect(seat.sheet).to_be_visible()
    yield "the score sheet", page
    page.goto(f"/t/{game}/1/")
    expect(page.locator("[data-zone=gosterge]")).to_be_visible()
    yield "a replay", page
    button(page, "Review").click()
    expect(page.locator(".review-chart").first).to_be_visible()
    yield "a review", page
    page.goto("/")
    page.locator("#account-menu summary").click()
    page.get_by_role("link", name=said(page, "Profile")).click()
    expect(page.get_by_text(said(page, "Match history"))).to_be_visible()
    yield "a profile", page


def around_the_game(browser, site, background):
    """Two guests, whose names differ only at the end."""
    game = new_table(site, background, bots=2, deals=[FIRST_SEAT_WINS] * 2, rounds=2)
    page, neighbour = browser.guest(site), browser.guest(site)
    page.goto(f"/t/{game}/?sit")
    expect(page.locator(".seats .is-mine")).to_be_visible()
    other, seat = sit(neighbour, game), sit(page, game)
    button(page, "Table menu").click()
    expect(page.locator(".table-menu")).to_be_visible()
    yield "the table's menu", page
    page.locator("[data-key=pause]").click()
    expect(seat.banner).to_be_visible()
    yield "a pause", page
    button(page, "Resume").click()
    button(neighbour, "Chat").click()
    expect(neighbour.locator(".table-chat")).to_be_visible()
    yield "the chat", neighbour
    seat.sees(said(page, "Discard a tile, or finish."))
    seat.button("finish").click()
    expect(other.sheet).to_be_visible()
    neighbour.locator(".chat-form input").fill("Tebrikler, eline sağlık! " * 3)
    neighbour.keyboard.press("Enter")
    expect(seat.news).to_contain_text("Tebrikler")
    yield "news beside the result", page


def at_a_101_table(browser, site, background):
    page = browser.guest(site)
    seat = sit_last(site, background, page)
    yield "a crowded table", page
    seat.tap("melds")
    expect(page.locator(".board[data-enlarged]")).to_be_attached()
    yield "the table enlarged", page
    page.keyboard.press("Escape")
    seat.tap("stock")
    expect(seat.tile("l3")).to_be_visible()
    seat.settle()
    seat.drag(seat.tile("r4"), "discard")
    expect(page.get_by_role("alertdialog")).to_be_visible()
    yield "a costly discard", page
    page.goto(crowded_replay(site, background))
    expect(seat.tiles.first).to_be_visible()
    yield "a 101 replay", page
    page.keyboard.press("End")
    expect(seat.sheet).to_be_visible()
    yield "the count of a 101 round", page


def a_tournament(browser, site, _background):
    page = browser.guest(site)
    page.goto("/tournaments/new/?name=Cuma+Turnuvası&place=real&tours=1&pairs=on")
    button(page, "Create the tournament").click()
    page.locator("[name=names]").fill("Abdülkadir Karaosmanoğlu & Gül\nŞükrü\nIşık\nÇağrı\nİpek")
    yield "a list of names", page
    button(page, "Add").click()
    button(page, "Start the tournament").click()
    results = page.get_by_role("link", name=said(page, "Set the result"))
    expect(results).to_have_count(2)
    home = page.url
    yield from visit(page, [home + path for path in ("entrants/", "seating/", "screen/", "")])
    for _ in range(2):
        results.first.click()
        for seat in range(4):
            page.locator(f"[name=total{seat}]").fill(str(101 * seat))
        yield "setting a result", page
        button(page, "Save the result").click()
    button(page, "Announce the winners").click()
    expect(page.locator(".podium")).to_be_visible()
    yield "a podium", page


def at_a_real_table(browser, site, _background):
    page = browser.page(site)
    names = ("Abdurrahman Yılmaz", "Abdurrahman Yıldız", "Şükrü", "Nur")
    for game in ("color", "yuzbir"):
        page.goto(f"/yazboz/?game_type={game}&pairs=on")
        for seat, name in enumerate(names):
            page.fill(f"[name=name{seat}]", name)
        button(page, "Start the sheet").click()
        page.locator("#write-round").click()
        button(page, "Nur").first.click()
        yield f"writing a round of {game}", page
    for field in page.locator("#round input").all():
        field.fill("120")
    button(page, "Add a penalty or a bonus").click()
    for menu in range(2):
        page.locator("#round select").nth(menu).select_option(index=1)
    yield "a penalty", page
    button(page, "Save").click()
    expect(page.locator(".yazboz tbody td")).to_have_count(4)
    page.get_by_text(said(page, "Let others watch")).click()
    yield "a yazboz", page
    page.locator(".yazboz tbody button").click()
    yield "the count on a yazboz", page


def in_a_club(browser, site, _background):
    def follow(english):
        page.locator("main").get_by_role("link", name=said(page, english)).first.click()

    def save(name):
        page.fill("main [name=name]", name)
        button(page, "Save").click()

    page = browser.sign_up(site)
    page.goto("/")
    follow("Clubs")
    follow("Start a club")
    save("Moda Emekliler Okey Kulübü")
    follow("Add rules")
    save("Bizim 101")
    button(page, "Add a standing table").click()
    expect(button(page, "Remove")).to_be_visible()
    home = page.url
    follow("Start a season")
    yield "a new season", page
    save("Kış")
    expect(page.get_by_role("heading", name="Kış")).to_be_visible()
    page.goto(home)
    follow("Plan a tournament")
    page.fill("[name=starts_at]", f"{datetime.now(UTC) + timedelta(days=3):%Y-%m-%dT20:00}")
    page.fill("main [name=name]", "Cuma gecesi")
    page.press("main [name=name]", "Enter")
    page.wait_for_url(re.compile(r"/tournaments/\d"))
    page.goto(home)
    button(page, "Repeat every week").click()
    expect(button(page, "Stop repeating")).to_be_visible()
    yield "a club", page
    follow("Members and invitations")
    follow("Add members from a list")
    page.fill("textarea", "1. Abdurrahman Çelebioğlu\n2. Şükriye Öz")
    button(page, "Check the list").click()
    expect(page.locator("#plan li")).to_have_count(2)
    yield "a pasted list", page
    button(page, "Make the accounts").click()
    button(page, "Make the codes").click()
    expect(page.locator(".qr-code")).to_have_count(2)
    yield "sign-in codes", page
    phone = browser.page(site)
    phone.goto(page.locator(".code-cards input").first.input_value())
    phone.locator("main button").click()
    phone.wait_for_url(home)
    yield "a club, to a member", phone
    page.goto(f"{home}members/")
    page.get_by_text(said(page, "Invite with a link")).click()
    yield "a club's members", page


WALKS = [
    at_a_real_table,
    in_a_club,
    a_tournament,
    signed_out,
    signed_in,
    at_the_table,
    around_the_game,
    at_a_101_table,
]
