"""Seats, watching, chat, pauses, bots that stand in, and rematches."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.play.seats import (
    FIRST_SEAT_WINS,
    WINNING_HAND,
    Seat,
    new_table,
    sit,
    socket_player,
)
from tests.support.bert import Piece, pieces
from tests.support.browser import accessibility_violations

MARKUP = "<img src=x onerror=alert(1)>"
COUNT_TONES = """
window.tones = 0;
const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (when) { window.tones++; start.call(this, when); };
"""


@pytest.mark.slow
def test_an_invited_guest_reads_the_rules_picks_a_seat_and_starts(site, browser, background):
    options = {"pairs": True, "private": True, "observer_flag": False, "table_name": MARKUP}
    game = new_table(site, background, house_rules=["renkli"], **options)
    host = socket_player(site, background, game)
    page = browser.page(site)
    page.goto(f"/t/{game}/")
    page.locator("main form[action*='/accounts/guest/'] button").click()
    room = page.locator(".waiting-room")

    expect(room.locator("h2")).to_have_text(MARKUP)
    for fact in ("Partners", "Private", "No spectators", "Renkli"):
        expect(room).to_contain_text(fact)
    assert accessibility_violations(page) == []
    room.locator(".seats > li").nth(1).get_by_role("button", name="Sit here").click()
    room.locator(".seats > li").nth(2).get_by_role("button", name="Move here").click()
    expect(room.locator(".is-mine")).to_contain_text("Seat 3, team A")
    room.get_by_role("button", name="Start with bots").click()

    expect(room).to_be_hidden()
    background.run(host.wait("okey_game_started"))
    players = host.events("okey_game_info")[-1]["players"]
    assert [player[-1] for player in players] == [False, True, False, True]

    stranger = Seat(browser.guest(site))
    stranger.page.goto(f"/t/{game}/")
    expect(stranger.banner).to_have_attribute("data-kind", "shut")


@pytest.mark.slow
def test_a_spectator_sees_the_moves_but_no_rack_and_is_not_heard(site, browser, background):
    game = new_table(site, background, bots=2, deals=[FIRST_SEAT_WINS], table_name="Watch us")
    seat = sit(browser.guest(site), game)
    neighbour = socket_player(site, background, game)
    seat.sees("Discard a tile")
    watcher = Seat(browser.guest(site))
    watcher.page.goto("/")
    watcher.page.locator(f"a[href='/t/{game}/watch/']").click()
    watcher.sees("is playing")
    expect(watcher.page.locator(".board .tile:not([data-tile=''])")).to_have_count(1)

    watcher.click("Chat")
    watcher.page.get_by_label("Your message").fill("throw the 8")
    watcher.click("Send")
    background.run(neighbour.chat(MARKUP, game))
    expect(watcher.page.locator(".chat-line")).to_contain_text(
        ["do not hear", "throw the 8", MARKUP]
    )
    expect(seat.news).to_contain_text(MARKUP)
    seat.finish_with("l8")

    expect(watcher.count(0)).to_contain_text("Won the round")
    expect(watcher.page.get_by_role("button", name="Ready")).to_have_count(0)
    seat.click("Chat")
    expect(seat.page.locator(".chat-line")).to_have_count(1)
    expect(
        seat.page.locator(".chat-line").get_by_role("button", name="Mute or report")
    ).to_be_attached()


@pytest.mark.slow
def test_a_rematch_moves_everyone_to_a_new_table(site, browser, background):
    game = new_table(site, background, bots=2, rounds=1, deals=[FIRST_SEAT_WINS])
    first, second = (sit(browser.guest(site), game) for _ in range(2))
    first.finish_with("l8")
    expect(first.sheet.locator("h2")).to_have_text("You win the match!")
    expect(second.sheet.locator("tfoot tr").last.locator("td")).to_have_text(
        ["1.", "2.", "2.", "2."]
    )

    first.click("Rematch")
    second.click("Rematch")

    for seat in (first, second):
        expect(seat.page).to_have_url(re.compile(rf"/t/(?!{game})\d+/$"))
        expect(seat.tiles.nth(13)).to_be_visible()
    assert first.page.url == second.page.url


def test_pause_resume_and_leave(site, browser, background):
    game = new_table(site, background, bots=2, deals=[FIRST_SEAT_WINS])
    seat = sit(browser.guest(site), game)
    neighbour = socket_player(site, background, game)
    seat.sees("Discard a tile")

    seat.click("Table menu")
    expect(seat.page.locator(".seal")).to_have_text(
        neighbour.events("okey_game_started")[0]["seal"]
    )
    assert accessibility_violations(seat.page) == []
    seat.click("Pause (3 left)")
    expect(seat.banner).to_contain_text("The game is paused.")
    assert background.run(neighbour.take()) == "game_paused"
    seat.click("Resume")
    seat.sees("Discard a tile")

    seat.page.on("dialog", lambda question: question.accept())
    seat.click("Table menu")
    seat.click("Leave the table")
    expect(seat.page).to_have_url(site.url("/"))
    assert background.run(neighbour.event("player_left"))["bot_replaced"] is True


@pytest.mark.slow
def test_a_seat_is_taken_back_from_the_bot_that_stepped_in(site, browser, background):
    options = {"turn_timeout": 1000, "bot_level": "easy", "bot_delay": 100}
    game = new_table(site, background, game_type="yuzbir", bots=3, rounds=99, **options)
    seat = sit(browser.guest(site), game)
    observer = background.run(site.player())
    background.run(observer.watch(game))

    expect(seat.news).to_contain_text("Your time ran out.")
    expect(seat.status).to_have_text("A bot is playing for you.")
    seat.page.get_by_role("button", name="Take my seat back").last.click()

    background.run(
        observer.until(lambda: any(e["human_replaced"] for e in observer.events("player_left")))
    )
    site.shell(
        "from games.storage.offline import submit_now; from games.table.actions import Close; "
        f"submit_now({game}, Close())"
    )
    expect(seat.banner).to_contain_text("This table is closed.")


@pytest.mark.slow
def test_sound_can_be_muted_and_stays_so(site, browser, background):
    game = new_table(site, background, bots=3, deals=[FIRST_SEAT_WINS] * 2)
    page = browser.guest(site)
    page.add_init_script(COUNT_TONES)
    seat = sit(page, game)
    seat.finish_with("l8")
    assert page.evaluate("tones") > 0

    seat.click("Table menu")
    page.get_by_label("Sound").uncheck()
    page.reload()
    seat.click("Ready")
    seat.finish_with("l8")

    assert page.evaluate("tones") == 0


@pytest.mark.slow
def test_the_hint_names_the_finish(site, browser, background):
    seat = sit(browser.guest(site), new_table(site, background, bots=3, deals=[FIRST_SEAT_WINS]))

    seat.click("Hint")

    expect(seat.status).to_contain_text("black 8")
    expect(seat.tile("l8")).to_have_class(re.compile("is-hint"))


@pytest.mark.slow
def test_play_now_deals_a_rack_at_once(site, browser):
    seat = sit(browser.guest(site), 1000001)

    expect(seat.tiles.nth(13)).to_be_visible()
    seat.page.on("dialog", lambda question: question.accept())
    seat.click("Table menu")
    seat.click("Leave the table")
    expect(seat.page).to_have_url(site.url("/"))


@pytest.mark.slow
def test_the_spectators_link_of_the_lobby_game_leads_to_that_table(fresh_site, browser, background):
    for _ in range(4):
        socket_player(fresh_site, background, 1000001)
    seat, friend = sit(browser.guest(fresh_site), 1000001), browser.guest(fresh_site)
    seat.click("Table menu")

    friend.goto(seat.page.locator(".share input").input_value())

    name = seat.page.locator(".board-plate[data-at=down] bdi").inner_text()
    expect(friend.locator(".board-plate:not(.is-bot) bdi")).to_have_text([name])


@pytest.mark.slow
def test_a_long_match_lists_its_earlier_rounds_on_request(site, browser, background):
    game = new_table(site, background, bots=3, rounds=6, deals=[FIRST_SEAT_WINS] * 6)
    player = socket_player(site, background, game)

    async def win_every_round():
        for count in range(6):
            await player.until(lambda n=count: len(player.events("okey_next_turn")) > n)
            hand = [pieces(WINNING_HAND), []]
            assert await player.act("okey_reveal", discarded=Piece("l8"), hand=hand) == "ok"
            await player.act("okey_ready")

    background.run(win_every_round())
    watcher = Seat(browser.guest(site))
    watcher.page.goto(f"/t/{game}/")
    rounds = watcher.sheet.locator("tbody a")

    expect(rounds).to_have_text([f"Round {number}" for number in range(2, 7)])
    watcher.click("Earlier rounds")
    expect(rounds).to_have_text([f"Round {number}" for number in range(1, 7)])


@pytest.mark.slow
def test_the_last_to_be_ready_is_not_told_to_wait_for_nobody(site, browser, background):
    game = new_table(site, background, bots=3, deals=[FIRST_SEAT_WINS] * 2)
    seat = sit(browser.guest(site), game)
    seat.finish_with("l8")
    expect(seat.sheet).to_contain_text("Next round in")
    seat.sheet.evaluate(
        """(sheet) => {
          window.said = [];
          const watcher = new MutationObserver(() => said.push(sheet.textContent));
          watcher.observe(sheet, { subtree: true, childList: true, attributes: true });
        }"""
    )
    seat.click("Ready")
    expect(seat.sheet).to_be_hidden()

    said = seat.page.evaluate("said")
    assert said and not any("Waiting for" in text for text in said)
