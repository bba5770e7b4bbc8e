"""A table's chat on a phone whose connection stalls."""

import pytest
from playwright.sync_api import expect

from tests.browser.play.seats import new_table, sit, socket_player
from tests.support.browser import PASSWORD


class Line:
    """Between a page and the server. While stalled, it swallows what goes one way."""

    def __init__(self, page):
        self.stalled = None
        page.route_web_socket("**/ws/*", self._connect)

    def _connect(self, page_side):
        self._page_side, server = page_side, page_side.connect_to_server()
        page_side.on_message(lambda frame: self.stalled == "up" or server.send(frame))
        server.on_message(lambda frame: self.stalled == "down" or page_side.send(frame))

    def drop(self):
        self.stalled = None
        self._page_side.close()


@pytest.mark.slow
def test_no_line_is_lost_or_doubled(site, browser, background):
    def say(text):
        page.get_by_label("Your message").fill(text)
        seat.click("Send")

    def open_chat(expected):
        seat.click("Chat")
        expect(page.locator("[data-line]")).to_contain_text(expected)

    game = new_table(site, background, bots=2, private=True)
    page = browser.guest(site, viewport=(360, 740), touch=True)
    line = Line(page)
    seat = sit(page, game, touch=True)
    neighbour = socket_player(site, background, game)
    background.run(neighbour.chat("hoş geldin", game))
    open_chat(["hoş geldin"])
    page.get_by_role("button", name="Well played").dblclick()
    expect(page.locator("[data-line]")).to_have_count(2)

    for way in ("up", "down"):
        line.stalled = way
        say(f"stalled {way}")
        expect(page.get_by_text("Sending…")).to_be_visible()
        line.drop()
        expect(page.locator("[data-line]").last).to_contain_text(f"stalled {way}")

    line.stalled = "up"
    say("çay")
    expect(page.get_by_text("Sending…")).to_be_visible()
    page.reload()
    line.stalled = None
    said = ["Well played", "stalled up", "stalled down"]
    open_chat(["hoş geldin", *said])
    expect(page.locator(".chat-line.failed")).to_contain_text("Not sent")
    seat.click("Send again")

    expect(page.locator(".chat-line")).to_have_count(5)
    background.run(neighbour.until(lambda: len(neighbour.received("chat_event")) >= 4))
    assert [frame[4] for frame in neighbour.received("chat_event")] == [*said, "çay"]

    page.get_by_role("button", name="Mute or report").click()
    seat.click("Report")
    expect(page.get_by_text("Reported.")).to_be_visible()


@pytest.mark.slow
def test_a_guest_who_signs_up_has_the_new_name_in_the_tables_chat(site, browser, background):
    game = new_table(site, background, bots=2, private=True)
    speaker, listener = browser.guest(site), browser.guest(site)
    for page in (speaker, listener):
        page.goto(f"/t/{game}/?sit")
        expect(page.locator(".seats .is-mine, [data-zone=rack]").first).to_be_visible()
    sit(speaker, game).click("Chat")
    speaker.get_by_role("button", name="Good luck").click()
    expect(listener.locator(".chat-name")).to_contain_text("Guest")

    speaker.goto("/accounts/signup/")
    speaker.locator("[name=username]").fill("Sohbetçi")
    for field in speaker.locator("[name^=password]").all():
        field.fill(PASSWORD)
    speaker.keyboard.press("Enter")

    expect(listener.locator(".chat-name")).to_have_text("Sohbetçi")
