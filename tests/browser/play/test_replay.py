"""Replays, books and stories."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.play.seats import FIRST_SEAT_WINS, WINNING_HAND, Seat, new_table, sit
from tests.support.bert import Piece, pieces
from tests.support.browser import accessibility_violations
from tests.support.deals import deal
from tests.support.programs import ROOT

STORIES = ROOT / "static/stories"
# What a page has over plain http on a home network.
INSECURE = "delete Crypto.prototype.subtle; delete Navigator.prototype.clipboard;"


async def play_two_turns(site, **options):
    """The first seat throws the black 8, draws on its next turn, and finishes with that tile."""
    first, second = await site.table(
        bots=2, bot_delay=0, deals=[deal(f"{WINNING_HAND} l8")], **options
    )
    assert await first.discard("l8") == "ok"
    await second.play_turn()
    await first.until(lambda: first.turn == first.id)
    assert await first.take() == "ok"
    assert site.get(f"/t/{first.game}/1/book.json")[0] == 404
    assert site.get(f"/t/{first.game}/1/")[0] == 404
    hand = [pieces(WINNING_HAND), []]
    assert await first.act("okey_reveal", discarded=Piece(first.rack[-1]), hand=hand) == "ok"
    return first.game


@pytest.fixture
def finished(site, background):
    return background.run(play_two_turns(site))


def test_a_replay_steps_seeks_plays_and_changes_seat(site, browser, finished):
    page = browser.page(site)
    page.goto(f"/t/{finished}/1/")
    replay, slider = Seat(page), page.get_by_role("slider")
    shown, piles = page.locator(".board [data-zone=shown]"), page.locator(".board [data-zone=pile]")
    expect(replay.tiles).to_have_count(15)
    expect(shown).to_have_count(3 * 14)
    assert accessibility_violations(page) == []

    replay.click("Step forward")
    expect(piles).to_have_attribute("data-tile", "l8")
    replay.click("Step back")
    expect(piles).to_have_count(0)

    replay.click("All racks")
    expect(shown).to_have_count(0)
    page.get_by_label("Seen from").select_option(index=1)
    expect(replay.tiles).to_have_count(14)

    slider.fill(slider.get_attribute("max"))
    expect(replay.count(0)).to_contain_text("Won the round")
    slider.fill(slider.get_attribute("min"))
    expect(replay.sheet).to_be_hidden()

    page.get_by_label("Speed").select_option("0.5")
    replay.click("Play")
    expect(piles).not_to_have_count(0)
    replay.click("Pause")
    assert int(slider.input_value()) < int(slider.get_attribute("max"))
    page.get_by_label("Speed").select_option("4")
    replay.click("Play")
    expect(replay.sheet).to_be_visible()
    expect(page.get_by_role("button", name="Play", exact=True)).to_be_visible()

    replay.click("Review")
    expect(page.locator(".review-panel .sheet-body svg").first).to_be_visible()


@pytest.mark.slow
def test_a_downloaded_book_opens_again_and_a_bad_one_says_why(site, browser, finished, tmp_path):
    page = browser.page(site)
    page.goto(f"/t/{finished}/1/")
    replay = Seat(page)
    replay.click("About this round")
    with page.expect_download() as download:
        page.get_by_role("link", name="Download").click()
    assert download.value.suggested_filename == f"okey-{finished}-1.json"
    book = download.value.path().read_bytes()

    page.goto("/replay/")
    assert accessibility_violations(page) == []
    for content, message in [
        (book[:-50], "cut short"),
        (book.replace(b'"tile":"l8"', b'"tile":"l14"'), "event 3 has a missing or wrong “tile”"),
        (book + b" " * 2**22, "too large"),
    ]:
        (tmp_path / "book.json").write_bytes(content)
        page.get_by_label("Book file").set_input_files(tmp_path / "book.json")
        expect(page.get_by_role("alert")).to_contain_text(message)
    for encoding in ("utf-8", "utf-16-le", "utf-16-be"):
        page.goto("/replay/")
        (tmp_path / "book.json").write_bytes(f"\ufeff{book.decode()}\r\n".encode(encoding))
        page.get_by_label("Book file").set_input_files(tmp_path / "book.json")
        expect(replay.tiles).to_have_count(15)


@pytest.mark.slow
def test_the_seal_shown_at_the_table_is_checked_without_web_crypto(site, browser, background):
    page = browser.guest(site)
    page.context.add_init_script(INSECURE)
    seat = sit(page, new_table(site, background, bots=3, deals=[FIRST_SEAT_WINS]))
    seat.finish_with("l8")

    with page.expect_popup() as opened:
        page.get_by_role("link", name="Replay", exact=True).click()
    replay = Seat(opened.value)
    replay.click("About this round")

    assert replay.page.evaluate("crypto.subtle") is None
    expect(replay.page.locator(".seal-report")).to_have_attribute("data-verdict", "witnessed")
    replay.click("Copy")
    expect(replay.page.get_by_role("button", name="Copied")).to_be_visible()


def test_only_finished_rounds_are_found_and_a_private_book_keeps_its_secret(site, background):
    game = background.run(play_two_turns(site, private=True))

    status, book = site.get(f"/t/{game}/1/book.json")

    assert (status, json.loads(book)["id"]) == (200, "private-1")
    assert str(game) not in book
    huge = "9" * 30
    for path in (f"{game}/2", f"{game}/0", f"{game + 1}/1", f"{huge}/1", f"{game}/{huge}"):
        assert [site.get(f"/t/{path}/{name}")[0] for name in ("", "book.json")] == [404, 404]


@pytest.mark.slow
def test_the_stories_play_without_signing_in(site, browser):
    page = browser.page(site, reduced_motion="reduce")
    page.clock.install()
    page.goto("/stories/")
    bar, picker = page.locator("#story-bar"), page.get_by_label("Event")
    stories = json.loads((STORIES / "events.json").read_text())["stories"]
    expect(picker.locator("option")).to_have_text(list(stories))

    def play_out():
        for _ in range(500):
            if bar.get_attribute("data-playing") is None:
                return
            page.clock.run_for(2000)
        pytest.fail("it never ends")

    for name, events in stories.items():
        picker.select_option(name, force=True)
        play_out()
        if events[-1]["type"] == "okey_tile_taken":
            expect(page.locator(".board-stock")).to_contain_text(str(events[-1]["pile_height"]))

    page.get_by_role("button", name="Random book").click()
    expect(bar).to_have_attribute("data-playing", re.compile(r"\.json$"))
    play_out()
    expect(page.locator(".score-sheet .is-winner")).to_be_visible()
    assert accessibility_violations(page) == []
