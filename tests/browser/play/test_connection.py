"""A lost connection is shown, and a move made meanwhile is applied once or slides back."""

import pytest
from playwright.sync_api import expect

from tests.browser.play.seats import FIRST_SEAT_WINS, new_table, sit, socket_player


def discards_of(background, player):
    background.run(player.ping())
    return [event["tile"] for event in player.events("okey_tile_discarded")]


@pytest.mark.slow
def test_a_move_made_while_the_server_is_dead_is_applied_once(fresh_site, browser, background):
    game = new_table(fresh_site, background, bots=2, deals=[FIRST_SEAT_WINS])
    seat = sit(browser.guest(fresh_site), game)
    neighbour = socket_player(fresh_site, background, game)
    seat.sees("Discard a tile")

    fresh_site.kill()
    expect(seat.banner).to_contain_text("Reconnecting")
    seat.drag(seat.tile("l8"), "discard")
    fresh_site.start()

    expect(seat.banner).to_be_hidden()
    seat.sees("is playing")
    expect(seat.tiles).to_have_count(14)
    background.run(neighbour.attach(fresh_site.socket_url()))
    assert background.run(neighbour.join(game))["piles"][0][1] == ["l8"]

    fresh_site.shell(
        "from accounts.models import Notice\n"
        "Notice.objects.create(kind=Notice.Kind.ANNOUNCE, text='<b>Sorry</b>')"
    )
    expect(seat.banner).to_contain_text("Announcement: <b>Sorry</b>")
    seat.click("Close")
    expect(seat.banner).to_be_hidden()


@pytest.mark.slow
def test_a_move_whose_answer_was_lost_is_not_made_twice(site, browser, background):
    game = new_table(site, background, bots=2, deals=[FIRST_SEAT_WINS])
    page, lines, deaf = browser.guest(site), [], set()

    def relay(line):
        lines.append(line)
        line.connect_to_server().on_message(lambda frame: line in deaf or line.send(frame))

    page.route_web_socket("**/ws/*", relay)
    seat = sit(page, game)
    neighbour = socket_player(site, background, game)
    seat.sees("Discard a tile")

    deaf.add(lines[0])
    seat.drag(seat.tile("l8"), "discard")

    # The page hears nothing more, not even PONG, and must notice that by itself.
    seat.sees("is playing")
    assert len(lines) == 2
    expect(seat.tiles).to_have_count(14)
    assert discards_of(background, neighbour) == ["l8"]


@pytest.mark.slow
def test_an_offline_move_that_the_game_has_passed_slides_back(site, browser, background):
    game = new_table(site, background, bots=2, deals=[FIRST_SEAT_WINS])
    seat = sit(browser.guest(site), game)
    same_person = background.run(
        site.player(token=seat.page.request.get("/accounts/socket-token/").json()["token"])
    )
    neighbour = socket_player(site, background, game)
    background.run(same_person.join(game))
    seat.sees("Discard a tile")

    seat.page.context.set_offline(True)
    expect(seat.banner).to_contain_text("Reconnecting")
    seat.drag(seat.tile("r1"), "discard")
    expect(seat.tile("r1")).to_have_count(0)

    async def go_round():
        assert await same_person.discard("l8") == "ok"
        await neighbour.play_turn()
        await same_person.until(lambda: same_person.turn == same_person.id)
        assert await same_person.take() == "ok"

    # A whole circuit later the same discard would be legal again, but it is no longer meant.
    background.run(go_round())
    seat.page.context.set_offline(False)

    expect(seat.banner).to_be_hidden()
    seat.sees("Discard a tile")
    expect(seat.tile("r1")).to_be_visible()
    expect(seat.tiles).to_have_count(15)
    assert len(discards_of(background, neighbour)) == 4


@pytest.mark.slow
def test_signing_out_elsewhere_is_said(site, browser, background):
    seat = sit(browser.guest(site), new_table(site, background, bots=3))
    seat.page.context.clear_cookies()
    seat.page.context.set_offline(True)
    seat.page.context.set_offline(False)

    expect(seat.banner).to_contain_text("You have been signed out.")
