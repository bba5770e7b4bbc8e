import re
import secrets

import pytest
from playwright.sync_api import expect

from tests.support.deals import deal

RACK = "[data-zone=rack]"
MARKUP = "<b>çay</b><img src=x>"


def new_name():
    return f"Şükrü{secrets.token_hex(3)}"


def enter(page, path="/"):
    page.goto(path)
    expect(page.locator("#online-count")).to_have_class("badge success")
    return page


def open_form(page):
    page.get_by_role("button", name="Create a table").click()
    return page.locator("#create")


def create(page):
    page.get_by_role("button", name="Create and sit down").click()
    page.wait_for_url(re.compile(r"/t/\d+/"))
    return int(re.search(r"/t/(\d+)/", page.url)[1])


def info_of(background, site, table):
    """The table as the server describes it to someone else."""
    onlooker = background.run(site.player())
    background.run(onlooker.watch(table))
    return onlooker.events("okey_game_info")[-1]


def test_one_click_seats_a_signed_out_visitor_in_the_lobby_game(browser, site):
    page = browser.page(site)
    page.goto("/")

    page.get_by_role("button", name="Play now").click()

    expect(page.locator(RACK).nth(13)).to_be_visible()
    assert "/t/1000001/" in page.url


@pytest.mark.parametrize(
    ("button", "opponents", "game", "level", "tiles"),
    [
        ("Play 101", "strong", "yuzbir", "strong", 21),
        ("Play now", "easy", "standard", "easy", 14),
    ],
)
@pytest.mark.slow
def test_one_click_deals_a_table_of_bots(
    browser, site, background, button, opponents, game, level, tiles
):
    page = browser.page(site)
    page.goto("/")
    page.get_by_label("Opponents").select_option(opponents)

    page.get_by_role("button", name=button).click()

    expect(page.locator(RACK).nth(tiles - 1)).to_be_visible()
    info = info_of(background, site, int(re.search(r"/t/(\d+)/", page.url)[1]))
    assert (info["game_type"], info["bot_level"]) == (game, level)
    assert info["timeouts"][2:5] == (0, 0, 0)
    page.go_back()
    expect(page.locator("#my-tables li")).to_have_count(1)


@pytest.mark.slow
def test_others_see_a_player_come_and_go(browser, site):
    name = new_name()
    listed = enter(browser.guest(site)).locator("#online").get_by_role("link", name=name)

    visitor = enter(browser.sign_up(site, name))
    expect(listed).to_be_visible()
    status, profile = site.get(listed.get_attribute("href"))
    assert status == 200
    assert name in profile

    visitor.locator("#account-menu summary").click()
    visitor.get_by_role("button", name="Sign out").click()
    expect(listed).to_have_count(0)


def test_markup_in_chat_and_in_a_table_name_stays_text(browser, site, background):
    speaker, listener = enter(browser.guest(site)), enter(browser.guest(site))
    host = background.run(site.player())
    table = background.run(host.create(table_name=MARKUP))
    background.run(host.join(table))

    speaker.get_by_label("Your message").fill(MARKUP)
    speaker.keyboard.press("Enter")

    for page in (speaker, listener):
        expect(page.locator(".chat-line").last).to_contain_text(MARKUP)
        expect(page.locator(f"[data-table='{table}']")).to_contain_text(MARKUP)
        expect(page.locator("main b, main img")).to_have_count(0)


@pytest.mark.slow
def test_a_guest_creates_a_private_table_and_invites_another(browser, site):
    host = browser.page(site)
    host.goto("/")
    form = open_form(host)
    form.get_by_label("Private").check()
    form.get_by_role("radio", name="2", exact=True).check()
    create(host)
    link = host.get_by_label("Invitation link").input_value()

    friend = browser.page(site)
    friend.goto(link)
    friend.get_by_role("button", name="Sit down").click()

    for page in (host, friend):
        expect(page.locator(RACK).nth(13)).to_be_visible()


@pytest.mark.slow
def test_a_listed_table_can_be_joined_watched_returned_to_and_left(browser, site, background):
    host = background.run(site.player())
    table = background.run(host.create(bots=2, speed="slow"))
    background.run(host.join(table))
    player, onlooker = enter(browser.guest(site)), enter(browser.guest(site))
    row = f"[data-table='{table}']"

    expect(player.locator(row)).to_contain_text("1 seat free")
    player.locator(row).get_by_role("link", name="Join").click()
    expect(player.locator(RACK).nth(13)).to_be_visible()

    onlooker.locator(row).get_by_role("link", name="Watch").click()
    expect(onlooker.locator("[data-zone=gosterge]")).to_be_visible()

    enter(player).locator("#my-tables").get_by_role("link", name="Return").click()
    expect(player.locator(RACK).nth(13)).to_be_visible()

    player.once("dialog", lambda question: question.accept())
    enter(player).locator("#my-tables").get_by_role("button", name="Leave").click()
    background.run(host.event("player_left"))
    expect(player.locator("#my-tables")).to_be_hidden()


@pytest.mark.slow
def test_the_lobby_game_is_watched_from_the_list(browser, fresh_site, background):
    player = background.run(fresh_site.player())
    background.run(player.join(1000001))
    onlooker = enter(browser.guest(fresh_site, locale="tr-TR"))
    row = onlooker.locator("#public-tables li")

    expect(row).to_contain_text("Açık masa: Klasik Okey")
    row.get_by_role("link", name="İzle").click()

    expect(onlooker.locator(".board-plate:not(.is-bot) bdi")).to_have_count(1)
    expect(onlooker.locator("[data-zone=gosterge]")).to_be_visible()
    expect(onlooker.locator(RACK)).to_have_count(0)


@pytest.mark.slow
def test_the_form_shows_only_the_options_of_the_chosen_game(browser, site):
    form = open_form(enter(browser.guest(site)))

    def shown():
        controls = form.locator(
            "[data-games] [name]:not([name=house_rules], [name=preset]):visible"
        )
        return {control.get_attribute("name") for control in controls.all()}

    form.get_by_text("Change single rules").click()
    assert shown() == {"game_type", "rounds"}
    form.get_by_label("Scoring").select_option("traditional")
    assert shown() == {"game_type", "start_points"}
    form.get_by_label("Scoring").select_option("countdown")
    assert shown() == {"game_type", "finish_with_gosterge"}
    form.get_by_role("radio", name="101 Okey").check()
    assert {"rounds", "katlamali", "islek_penalty", "strict", "opening_points"} <= shown()
    assert not {"game_type", "start_points", "partner_katlama"} & shown()
    for name in ("katlamali", "pairs"):
        form.locator(f"[name={name}]").check()
    assert "partner_katlama" in shown()


def test_the_forms_options_reach_the_table(browser, site, background):
    page = browser.page(site)
    page.goto("/?rules=open-at-51#create")
    form = open_form(page)
    form.get_by_text("More options").click()
    form.get_by_text("Change single rules").click()
    expect(form.get_by_role("radio", name="101 Okey")).to_be_checked()
    for name in ("private", "pairs", "katlamali", "strict"):
        form.locator(f"[name={name}]").check()
    for name in ("islek_penalty", "observer_flag", "pause_enabled"):
        form.locator(f"[name={name}]").uncheck()
    typed = {"rounds": "7", "table_name": "Çınaraltı", "turn_timeout": "45", "bot_delay": "0.3"}
    for name, text in {**typed, "deals": f"\n{deal(game_type='yuzbir')}\n\n"}.items():
        form.locator(f"[name={name}]").fill(text)
    form.get_by_label("Speed", exact=True).select_option("fast")
    form.get_by_label("Bot level").select_option("strong")

    info = info_of(background, site, create(page))

    expected = {
        **dict.fromkeys(("private", "pairs", "katlamali", "strict", "prepared"), True),
        **dict.fromkeys(("islek_penalty", "observer_flag", "pause_enabled"), False),
        "game_type": "yuzbir",
        "rounds": 7,
        "table_name": "Çınaraltı",
        "bot_level": "strong",
    }
    assert {name: info[name] for name in expected} == expected
    assert info["timeouts"][1:3] == ("fast", 45000)
    assert [rule[0] for rule in info["house_rules"]] == ["Open at 51"]


@pytest.mark.slow
def test_a_preset_takes_one_tap_and_so_does_the_last_table(browser, site, background):
    page = enter(browser.guest(site))
    form = open_form(page)
    expect(form.get_by_role("button", name="The same as last time")).to_be_hidden()
    form.get_by_role("radio", name="101 Okey").check()
    form.get_by_role("radio", name="With penalties").check()
    expect(form.get_by_role("status")).to_contain_text("Penalty for feeding an opening")
    form.get_by_role("radio", name="3", exact=True).check()
    first = info_of(background, site, create(page))["options"]

    form = open_form(enter(page))
    expect(form.get_by_role("radio", name="Plain")).to_be_checked()
    form.get_by_role("button", name="The same as last time").click()
    expect(form.get_by_role("radio", name="With penalties")).to_be_checked()

    assert info_of(background, site, create(page))["options"] == first
    assert {("feeding_penalty", True), ("private", True), ("turn_timeout", 0)} <= set(first)


@pytest.mark.slow
def test_a_refused_table_says_why_and_keeps_the_form(browser, site):
    form = open_form(enter(browser.guest(site)))
    form.get_by_text("More options").click()
    form.get_by_label("Prepared deals").fill("r14/////")

    form.get_by_role("button", name="Create and sit down").click()

    expect(form.get_by_role("alert")).to_contain_text("r14")
    expect(form.get_by_label("Prepared deals")).to_have_value("r14/////")
    form.get_by_label("Prepared deals").clear()
    create(form.page)


@pytest.mark.slow
def test_the_lobby_outlives_a_restart_and_shows_announcements(browser, fresh_site):
    page = enter(browser.guest(fresh_site))

    fresh_site.kill()
    expect(page.locator("#online-count")).to_have_text("Reconnecting…")
    page.get_by_label("Opponents").select_option("easy")
    page.get_by_role("button", name="Play 101").click()
    expect(page.locator("#play [role=alert]")).to_contain_text("no connection")
    fresh_site.start()
    expect(page.locator("#online-count")).to_have_text("1 player")

    fresh_site.shell(
        "from accounts.models import Notice\n"
        f"Notice.objects.create(kind=Notice.Kind.ANNOUNCE, text={MARKUP!r})"
    )
    expect(page.locator("#announcements")).to_have_text(MARKUP)
