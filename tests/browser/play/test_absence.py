"""What a page says about people who are not there, the host, and an admin's doings."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.play.seats import FIRST_SEAT_WINS, Seat, new_table, sit, socket_player

pytestmark = pytest.mark.slow

PHONE = {"viewport": (360, 640)}


def as_admin(site, game, action):
    imports = "from games.storage.offline import submit_now; from games.table.actions import *"
    site.shell(f"{imports}; submit_now({game}, {action})")


def test_the_host_pairs_and_removes_people_and_sees_who_is_not_there(site, browser, background):
    host = browser.guest(site, **PHONE)
    host.get_by_role("button", name="Create a table").click()
    for option in ("pairs", "private"):
        host.locator(f"#create [name={option}]").check()
    host.get_by_role("button", name="Create and sit down").click()
    room, seats = host.locator(".waiting-room"), host.locator(".waiting-room .seats > li")
    expect(seats.first).to_contain_text("host")
    game = int(re.search(r"/t/(\d+)/", host.url)[1])
    friend = Seat(browser.guest(site, **PHONE))
    friend.page.goto(f"/t/{game}/")
    friend.page.get_by_role("button", name="Play against").click()
    expect(friend.page.locator(".waiting-room")).to_contain_text("starts it")
    expect(friend.page.get_by_role("button", name="Start with bots")).to_have_count(0)
    expect(room.get_by_role("button", name="Start as partners")).to_be_visible()

    seats.nth(1).get_by_role("button", name="Make my partner").click()
    expect(friend.page.locator(".waiting-room .is-mine")).to_contain_text("Seat 3, team A")
    background.run(socket_player(site, background, game).close())
    expect(seats.nth(1)).to_contain_text("not here")
    expect(room.get_by_text(re.compile("Waiting for .* to come"))).to_be_in_viewport()
    seats.nth(1).get_by_role("button", name="Free the seat").click()
    expect(seats.nth(1)).to_have_class("is-empty")
    host.once("dialog", lambda question: question.accept())
    seats.nth(2).get_by_role("button", name="Remove from the table").click()

    expect(friend.banner).to_contain_text("The host has removed you")


def test_a_rematch_starts_when_the_other_player_goes_to_the_lobby(site, browser, background):
    game = new_table(site, background, bots=2, rounds=1, deals=[FIRST_SEAT_WINS])
    stays, goes = sit(browser.guest(site), game), sit(browser.guest(site), game)
    stays.finish_with("l8")

    goes.sheet.get_by_role("link", name="Lobby").click()
    stays.click("Rematch")

    expect(stays.page).not_to_have_url(re.compile(f"/t/{game}/"))
    stays.sees("Discard a tile")


def test_a_minded_player_has_their_own_name_on_the_result_and_can_rematch(
    site, browser, background
):
    game = new_table(site, background, bots=3, rounds=1, turn_timeout=1000, game_type="yuzbir")
    seat = sit(browser.guest(site), game)

    expect(seat.sheet).to_contain_text(re.compile(r"Guest\d+"))
    expect(seat.sheet).not_to_contain_text("Çay")
    seat.click("Rematch")

    expect(seat.page).not_to_have_url(re.compile(f"/t/{game}/"))


def test_an_admins_pause_and_removal_are_explained(site, browser, background):
    game = new_table(site, background, bots=3)
    seat = sit(browser.guest(site), game)
    expect(seat.tiles.first).to_be_visible()
    [(person,)] = site.sql(
        "SELECT public_id FROM accounts_player JOIN games_seat ON player_id = accounts_player.id "
        f"WHERE table_id = {game}"
    )

    as_admin(site, game, "AdminPause(paused=True)")
    expect(seat.banner).to_contain_text("An admin has paused the game.")
    expect(seat.page.get_by_role("button", name="Resume")).to_be_hidden()
    as_admin(site, game, f"Remove({person!r})")
    expect(seat.banner).to_contain_text("An admin has removed you")
    seat.page.reload()
    expect(seat.banner).to_contain_text("You were removed from this table.")
