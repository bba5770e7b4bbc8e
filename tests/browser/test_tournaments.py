"""A night of eight, run from a phone."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.play.seats import FIRST_SEAT_WINS, UNHURRIED, WINNING_HAND, Seat
from tests.support.bert import Piece, pieces
from tests.support.browser import accessibility_violations

PHONE = {"viewport": (360, 740), "touch": True}
NAMES = ["Ayşe", "Şükrü", "Işık", "Çağrı", "Gül", "İpek", "Ömer", "Ümit"]

pytestmark = pytest.mark.slow


def press(page, name, role="button"):
    page.get_by_role(role, name=name, exact=True).click()


def column(page, number):
    return page.locator(f".standings td:nth-child({number})")


def play_tour(page):
    """The first seat of each table has been dealt a winning hand."""
    press(page, "Sit down", "link")
    seat = Seat(page)
    expect(seat.tiles.nth(13)).to_be_attached()
    if seat.tiles.count() == 15 and not seat.sheet.is_visible():
        seat.finish_with("l8")
    press(page, "Back to the tournament", "link")


async def play_when_called(player):
    for tour in range(2):
        await player.until(lambda n=tour: len(player.received("table_ready")) > n, seconds=300)
        mark = len(player.frames)
        await player.join(player.received("table_ready")[-1][1])
        await player.wait("okey_game_started", since=mark, seconds=300)
        if len(player.rack) == 15:
            await player.act("okey_reveal", discarded=Piece("l8"), hand=[pieces(WINNING_HAND), []])


def test_a_night_online(site, browser, background):
    """One of the eight is on a phone, and the room watches the big screen."""

    async def create():
        """On the wire, since the form offers no prepared deals."""
        players = [await site.player() for _ in range(7)]
        table = UNHURRIED | {"rounds": 1, "deals": [FIRST_SEAT_WINS]}
        options = {"name": "Cuma", "table": table, "tours": 1, "final": 4, "interval": 1000}
        await players[0].send("create_tournament", options | {"no_show": 600_000})
        _, tournament = await players[0].wait("tournament_created")
        for player in players:
            await player.send("join_tournament", tournament)
        return players, tournament

    players, tournament = background.run(create())
    page, screen = browser.guest(site, viewport=(360, 740)), browser.page(site)
    screen.goto(f"/tournaments/{tournament}/screen/")
    page.goto(f"/tournaments/{tournament}/")
    press(page, "Join the tournament")
    expect(screen.locator(".entrant-names li")).to_have_count(8)
    page.goto("/rules/")

    background.run(players[0].send("start_tournament", tournament))
    for player in players:
        background.start(play_when_called(player))
    play_tour(page)
    expect(screen.locator(".tournament-status")).to_contain_text(re.compile("Final|Played"))
    expect(page.locator("#tour-1")).to_be_attached()
    if page.locator(".tour-tables").first.locator(".is-own").count():
        play_tour(page)

    expect(screen.locator(".podium .place-1")).to_have_count(1)
    expect(page.locator(".place-1 bdi")).to_have_text(screen.inner_text(".place-1 bdi"))
    expect(column(screen, 1).last).to_have_text("5")
    assert sorted(column(screen, 3).all_inner_texts()) == ["2"] * 6 + ["6"] * 2
    assert accessibility_violations(screen) == []


def test_an_organiser_starts_pauses_and_ends_an_online_night(site, browser):
    organiser, visitor = browser.guest(site, **PHONE), browser.page(site, **PHONE)
    press(organiser, "Tournaments Join one or run one", "link")
    press(organiser, "Create a tournament", "link")
    organiser.get_by_label("Name of the tournament").fill("Salı")
    press(organiser, "Create the tournament")
    press(organiser, "Join the tournament")
    press(organiser, "Start the tournament")
    expect(organiser.get_by_text("at least two entrants")).to_be_visible()
    visitor.goto(organiser.get_by_label("Link to the tournament").input_value())
    press(visitor, "Join the tournament")
    visitor.locator("main form[action*='/accounts/guest/']").evaluate("form => form.submit()")
    expect(visitor.get_by_text("You are in.")).to_be_visible()

    press(organiser, "Start the tournament")
    press(organiser, "Call a break")
    expect(visitor.get_by_text("the next tour waits for the organiser")).to_be_visible()
    press(organiser, "End the break")
    press(visitor, "Sit down", "link")
    press(organiser, "End it early", "link")
    press(organiser, "End the tournament now")

    press(visitor, "Back to the tournament", "link")
    expect(visitor.locator(".tournament-status")).to_have_text("Called off")


def test_a_night_at_real_tables(site, browser):
    organiser, keeper = browser.guest(site, **PHONE), browser.page(site, **PHONE)
    organiser.goto("/tournaments/new/")
    organiser.get_by_label("Name of the tournament").fill("Cuma")
    organiser.get_by_label("Where do you play?").select_option("real")
    organiser.get_by_label("Game", exact=True).select_option("standard")
    organiser.get_by_label("Rounds", exact=True).fill("1")
    organiser.get_by_label("Tours", exact=True).fill("2")
    press(organiser, "Create the tournament")
    organiser.get_by_label("Names").fill("\n".join(f"{n}. {x}" for n, x in enumerate(NAMES, 1)))
    press(organiser, "Add")
    press(organiser, "Start the tournament")

    for tour, next_step in ((1, "Seat the next tour"), (2, "Announce the winners")):
        expect(organiser.locator(".tournament-status")).to_contain_text(f"Tour {tour}")
        links = organiser.get_by_role("link", name="Keep the score")
        expect(links).to_have_count(2)
        tables = organiser.locator(".tour-tables").first.locator("article").all()
        for names, link in [
            (table.locator("bdi").all_inner_texts(), link.get_attribute("href"))
            for table, link in zip(tables, links.all(), strict=True)
        ]:
            keeper.goto(link)
            keeper.locator("#write-round").click()
            winner = min(names, key=NAMES.index)
            keeper.locator("#round").get_by_role("button", name=winner).first.click()
            with keeper.expect_response(lambda answer: answer.request.method == "POST"):
                press(keeper, "Save")
        press(organiser, next_step)

    expect(organiser.locator(".podium .place-1").filter(has_text="Ayşe")).to_be_visible()
    expect(column(organiser, 3).first).to_have_text("12")
    assert accessibility_violations(organiser) == []
    with organiser.expect_download() as download:
        press(organiser, "Download the results (CSV)", "link")
    assert "1;Ayşe;12;6;3;3" in download.value.path().read_text("utf-8-sig").splitlines()
