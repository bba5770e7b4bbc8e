"""What a phone fetches, as it is served, and what it does when it wakes."""

import re

from playwright.sync_api import expect

from tests.browser.downloads import Downloads
from tests.browser.play.seats import FIRST_SEAT_WINS, new_table, sit, socket_player

MOST_BYTES = 165_000  # 3.3 s at 400 kbit/s
MOST_REQUESTS = 36
COME_BACK = "document.dispatchEvent(new Event('visibilitychange'))"


def test_the_way_to_a_rack_takes_few_bytes_and_requests(site, browser):
    page = browser.page(site, locale="tr-TR")
    downloads = Downloads(page)
    page.goto("/")
    page.wait_for_load_state("networkidle")
    in_the_lobby = set(downloads.sizes)
    page.locator("#play button[value=standard]").click()
    page.locator("[data-zone=rack][data-tile]").nth(13).wait_for()

    assert any(path.endswith("/js/pages/table.js") for path in in_the_lobby)
    assert [path for path in set(downloads.sizes) - in_the_lobby if path.endswith(".js")] == []
    assert sum(downloads.sizes.values()) < MOST_BYTES, downloads.sizes
    assert len(downloads.sizes) < MOST_REQUESTS, downloads.sizes

    table = page.url
    page.goto("about:blank")
    downloads.sizes.clear()
    page.goto(table)
    page.locator("[data-zone=rack][data-tile]").nth(13).wait_for()
    assert [path for path in downloads.sizes if re.search(r"\.(js|css)$", path)] == []


def test_only_an_old_browser_is_told_that_it_is(site, browser):
    page = browser.page(site)
    page.goto("/rules/")
    expect(page.get_by_text("too old")).to_be_hidden()

    page.add_init_script("delete window.reportError")
    page.reload()
    expect(page.get_by_text("too old")).to_be_visible()


def test_coming_back_replaces_a_line_that_died_meanwhile(site, browser, background):
    game = new_table(site, background, bots=2, deals=[FIRST_SEAT_WINS])
    page, lines, deaf = browser.guest(site), [], set()

    def relay(line):
        lines.append(line)
        line.connect_to_server().on_message(lambda frame: line in deaf or line.send(frame))

    page.route_web_socket(re.compile("/ws/"), relay)
    # The heartbeat would notice too, but a quarter of a minute later.
    page.add_init_script("window.setInterval = () => 0")
    seat = sit(page, game)
    socket_player(site, background, game)
    seat.sees("Discard a tile")

    deaf.add(lines[0])
    seat.drag(seat.tile("l8"), "discard")
    page.evaluate(COME_BACK)

    seat.sees("is playing")
    assert len(lines) >= 2
