"""A guest's name, and what happens before a guest is given up."""

import pytest
from django.test import Client

from accounts.models import Notice, Player
from accounts.people import person_of
from accounts.signals import guest_left
from games.rulesets.models import RuleSet
from tests.accounts.forms import is_signed_in, sign_in, sign_up

pytestmark = pytest.mark.django_db


@pytest.fixture
def guest(client):
    client.post("/accounts/guest/")
    return Player.objects.get(is_guest=True)


@pytest.fixture
def departures():
    heard = []

    def hear(guest, successor, **_signal):
        heard.append((guest, successor))

    guest_left.connect(hear)
    yield heard
    guest_left.disconnect(hear)


def named(name, **headers):
    client = Client(headers=headers)
    client.post("/accounts/guest/", {"name": name})
    return Player.objects.get(pk=client.session["_auth_user_id"])


def test_a_guest_is_asked_before_signing_out(client, guest, departures):
    assert "Sign up and keep my games" in client.post("/accounts/logout/").text
    assert is_signed_in(client) and not departures

    client.post("/accounts/logout/", {"leaving": guest.public_id})

    assert not is_signed_in(client)
    assert departures == [(guest, None)]


def test_a_guest_on_two_devices_is_given_up_by_the_last(client, guest, departures):
    other = Client()
    other.post(client.post("/accounts/device/").context["path"])
    assert "on your other device" in other.get("/accounts/logout/").text

    other.post("/accounts/logout/", {"leaving": guest.public_id})

    assert is_signed_in(client) and not is_signed_in(other) and not departures
    assert "Sign up and keep my games" in client.get("/accounts/logout/").text
    client.post("/accounts/logout/", {"leaving": guest.public_id})
    assert departures == [(guest, None)]


def test_a_guest_is_asked_before_signing_in(client, ayse, guest, departures):
    assert "Sign up and keep my games" in sign_in(client, "Ayşe").text
    assert client.get("/admin/login/").url.startswith("/accounts/login/")
    assert not departures

    sign_in(client, "Ayşe", leaving=guest.public_id)

    assert departures == [(guest, ayse)]


def test_a_guests_rule_sets_pass_to_the_account(client, ayse, guest):
    for owner in (ayse, guest):
        RuleSet.objects.create(owner=owner, name="Kahve", rules_json="[]")

    sign_in(client, "Ayşe", leaving=guest.public_id)

    assert [saved.name for saved in ayse.rule_sets.all()] == ["Kahve", "Kahve (2)"]


def test_signing_up_is_no_departure_and_tells_the_workers(client, guest, departures):
    sign_up(client, "Veli")

    assert not departures
    assert Notice.objects.filter(kind="person", public_id=guest.public_id).count() == 1


def test_a_guests_name_is_marked_and_takes_nobodys(client):
    guests = [named("Ayşe"), named("AYŞE"), named("Ayşe", **{"Accept-Language": "tr"})]
    sign_up(client, "Ayşe")
    guests.append(named("Ayşe"))

    names = [person_of(guest).name for guest in guests]
    assert names == ["Ayşe (guest)", "AYŞE (guest 2)", "Ayşe (misafir)", "(guest) Ayşe"]
    assert is_signed_in(client)
    assert client.get("/players/ayşe (guest)/").context["player"] == guests[0]
    guests[1].full_clean()


def test_a_guest_renames_at_any_time_and_is_offered_the_name_at_sign_up(client, guest):
    for name in ("Ali", "Ayşe Yılmaz", ""):
        client.post("/accounts/guest/", {"name": name})

    assert Player.objects.get().display_name == "Ayşe Yılmaz (guest)"
    assert Notice.objects.filter(kind="person").count() == 2
    assert 'value="Ayşe Yılmaz"' in client.get("/accounts/signup/").text


@pytest.mark.parametrize("name", ["<b>x</b>", "Ali (bot)", "Bot", "x" * 25])
def test_a_bad_name_is_refused_and_the_way_on_is_kept(client, name):
    page = client.post("/accounts/guest/", {"name": name, "next": "/t/5/?sit"})

    assert "errorlist" in page.text and 'name="next" value="/t/5/?sit"' in page.text
    assert not Player.objects.exists()


def test_an_account_cannot_wear_a_guests_mark(ayse, browser_of):
    fields = {"display_name": "Ali (guest)", "email": ayse.email}

    browser_of(ayse).post("/accounts/settings/", fields)

    assert Player.objects.get().display_name == "Ayşe"
