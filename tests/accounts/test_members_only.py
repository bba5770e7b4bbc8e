import pytest
from django.test import Client

from accounts.models import Player, SignUpInvitation, SiteSettings
from accounts.returning import first_tokens
from accounts.tokens import guest_identity, identify, issue_api_tokens
from games.okey.rules import Rules
from games.scoresheets.sheets import open_sheet
from tests.browser.tour import fixed_paths
from tests.support.browser import PASSWORD


@pytest.fixture
def closed(db):
    SiteSettings(name="Moda <Okey>", members_only=True).save()


def sign_up(client, name):
    form = {"username": name, "password1": PASSWORD, "password2": PASSWORD}
    return client.post("/accounts/signup/", form).status_code


def test_the_admin_names_the_site_and_closes_it(boss, client):
    page = boss.get("/admin/accounts/sitesettings/").url
    boss.post(page, {"name": "Moda <Okey>", "members_only": "on"})

    entrance = client.get("/", follow=True).text
    assert "· Moda &lt;Okey&gt;</title>" in entrance and "/accounts/guest/" not in entrance
    assert client.get("/manifest.webmanifest").json()["name"] == "Moda <Okey>"


def test_no_page_makes_a_guest_or_shows_a_stranger_more_than_the_way_in(closed, client):
    paths = list(fixed_paths())
    shown = {path for path in paths if client.get(path).status_code == 200}
    for path in paths:
        client.post(path)

    assert shown == {
        "/accounts/login/",
        "/accounts/reset/",
        "/accounts/reset/sent/",
        "/manifest.webmanifest",
        "/rules/",
    }
    assert guest_identity() is None and not Player.objects.exists()


def test_an_earlier_guest_is_shut_out_and_an_account_is_not(ayse, browser_of):
    guest = Player.objects.create_guest()
    browser, tokens = browser_of(guest), issue_api_tokens([guest, ayse], "test")
    SiteSettings(members_only=True).save()

    assert list(identify(tokens)) == [tokens[1]]
    assert first_tokens([browser.session.session_key]) == [None]
    assert browser.get("/accounts/socket-token/").status_code == 401
    assert "for its members" in browser.get("/", follow=True).text
    assert sign_up(browser, "Veli") == 403
    assert browser.get("/accounts/export/").status_code == 200
    assert browser_of(ayse).get("/").status_code == 200


def test_an_invitation_admits_as_many_as_it_has_places(closed, boss, wait):
    form = {"note": "Cuma", "places": 2, "expires_at_0": "2099-01-01", "expires_at_1": "12:00"}
    page = boss.post("/admin/accounts/signupinvitation/add/", form, follow=True).text
    path, people = SignUpInvitation.objects.get().path, [Client() for _ in range(3)]
    assert path in page
    for person in people:
        person.get(path)

    assert sign_up(people[0], "boss") == 200  # a taken name uses no place
    assert [sign_up(person, f"Veli{n}") for n, person in enumerate(people)] == [302, 302, 403]
    late = SignUpInvitation.objects.create(note="late")
    wait(days=15)
    assert "has expired" in Client().get(late.path).text


def test_a_score_sheets_link_needs_no_account(closed, client):
    sheet = open_sheet(list("abcd"), Rules(), 5)

    assert client.get(sheet.keeper_url).status_code == 200
    assert client.get(sheet.watch_url).status_code == 200
