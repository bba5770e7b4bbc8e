import pytest
from django.core.exceptions import ValidationError
from django.test import Client

from accounts import names
from accounts.models import Player
from accounts.tokens import identify
from tests.accounts.forms import is_signed_in, page_token, sign_in, sign_up

pytestmark = pytest.mark.django_db

WAYS_IN = {
    "guest": lambda client, page: client.post("/accounts/guest/", {"next": page}),
    "sign in": lambda client, page: sign_in(client, "ayşe", next=page),
    "sign up": lambda client, page: sign_up(client, "Veli", next=page),
}


def test_a_signed_out_visitor_is_offered_every_way_in(client):
    page = client.get("/accounts/settings/", follow=True).text

    assert 'action="/accounts/guest/"' in page
    assert page.count('name="next" value="/accounts/settings/"') == 2
    assert 'href="/accounts/signup/?next=/accounts/settings/"' in page


@pytest.mark.parametrize("way", WAYS_IN)
@pytest.mark.parametrize(
    ("asked", "given"),
    [
        ("/t/12/?sit#chat", "/t/12/?sit#chat"),
        ("https://example.org/", "/"),
        ("//example.org/", "/"),
        ("javascript:void(0)", "/"),
    ],
)
def test_each_way_in_leads_back_but_never_off_the_site(client, ayse, way, asked, given):
    assert WAYS_IN[way](client, asked).url == given
    assert is_signed_in(client)


def test_a_second_click_makes_no_second_guest(client):
    client.post("/accounts/guest/")
    client.post("/accounts/guest/")

    assert Player.objects.get().is_guest


def test_following_a_link_makes_no_guest(client):
    assert client.get("/accounts/guest/").status_code == 405


def test_guests_whose_numbers_clash_get_longer_ones(monkeypatch):
    monkeypatch.setattr("secrets.randbelow", lambda _bound: 0)

    assert [str(Player.objects.create_guest()) for _ in range(2)] == ["Guest1000", "Guest10000"]


@pytest.mark.parametrize(("language", "word"), [("en", "Guest"), ("tr", "Misafir")])
def test_a_guest_is_named_in_their_language_with_a_name_nobody_may_choose(client, language, word):
    client.post("/accounts/guest/", headers={"Accept-Language": language})
    name = Player.objects.get().display_name

    assert name.rstrip("0123456789") == word
    with pytest.raises(ValidationError):
        names.refuse_reserved(name)


def test_a_guest_who_signs_up_is_the_same_player(client):
    client.post("/accounts/guest/")
    guest = Player.objects.get()

    sign_up(client, "Şükrü")

    [identity] = identify([page_token(client)]).values()
    assert identity.person.id == guest.public_id
    assert (identity.person.name, identity.person.is_guest) == ("Şükrü", False)


def test_a_guest_whose_sign_up_fails_stays_a_guest(client, ayse):
    client.post("/accounts/guest/")

    assert sign_up(client, "ayşe").context["user"].is_guest
    assert is_signed_in(client)
    assert Player.objects.filter(is_guest=True).exists()


@pytest.mark.parametrize(
    ("password", "allowed"), [("q7#kz9w", False), ("q7#kz9wx", True), ("password", False)]
)
def test_a_password_is_long_enough_and_not_common(client, password, allowed):
    sign_up(client, "Veli", password)

    assert is_signed_in(client) == allowed


def test_only_the_right_password_tells_of_a_ban(ayse):
    Player.objects.create_user("Veli", "secret", is_active=False)

    for name, password in [("Ayşe", "wrong"), ("Nobody", "wrong"), ("Veli", "wrong")]:
        assert "The name or the password is wrong." in sign_in(Client(), name, password).text
    assert "This account is banned." in sign_in(Client(), "Veli", "secret").text


def test_whoever_is_banned_while_signed_in_is_told(ayse, browser_of):
    client = browser_of(ayse)
    Player.objects.update(is_active=False)

    assert "This account is banned." in client.get("/").text


@pytest.mark.parametrize(
    "page", ["/rules/", "/accounts/login/?next=/rules/", "/accounts/reset/?next=/rules/"]
)
def test_the_header_remembers_what_the_visitor_came_for(client, page):
    header = client.get(page).text.partition("</header>")[0]

    assert 'href="/accounts/login/?next=/rules/"' in header
    assert 'href="/accounts/signup/?next=/rules/"' in header


def test_a_guest_has_no_password_to_change(browser_of):
    response = browser_of(Player.objects.create_guest()).get("/accounts/password/")

    assert response.url.startswith("/accounts/signup/")


def test_an_avatar_is_the_same_each_time_and_differs_between_players(client):
    first, again, other = (client.get(f"/avatars/{id_}.svg") for id_ in ["a1", "a1", "a2"])

    assert first["Content-Type"] == "image/svg+xml"
    assert first.content == again.content != other.content
