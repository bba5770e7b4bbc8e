import unicodedata

import pytest
from django.db import IntegrityError
from django.test import Client

from accounts.models import Player
from accounts.models.player import KEY_LENGTH
from accounts.names import MAX_NAME_LENGTH, MIN_NAME_LENGTH, name_key
from tests.accounts.forms import is_signed_in, sign_in, sign_up

pytestmark = pytest.mark.django_db

SAME_NAME = [
    ("Şükrü", "ŞÜKRÜ"),
    ("Şükrü", unicodedata.normalize("NFD", "şükrü")),
    ("IŞIK", "ışık"),
    ("IŞIK", "işik"),
    ("IŞIK", "İŞİK"),
    ("İpek", "İpek".lower()),
    ("Çağrı", "ÇAĞRI"),
    ("Ali", "\N{FULLWIDTH LATIN CAPITAL LETTER A}li"),
    ("Ayşe Yılmaz", "AYŞE  YILMAZ "),
    ("Ali'nin Yeri", "ali\N{RIGHT SINGLE QUOTATION MARK}nin yeri"),
    ("Strauß", "STRAUSS"),
]


@pytest.mark.parametrize(("name", "twin"), SAME_NAME)
def test_a_name_keeps_its_spelling_and_signs_in_under_any(client, name, twin):
    sign_up(Client(), name)
    sign_in(client, twin)

    assert is_signed_in(client)
    assert Player.objects.get().username == name


@pytest.mark.parametrize(("name", "twin"), SAME_NAME)
def test_a_twin_of_a_name_is_taken(client, name, twin):
    sign_up(Client(), name)

    assert "This name is taken." in sign_up(client, twin).text
    with pytest.raises(IntegrityError):
        Player.objects.create_user(twin)


def test_other_turkish_letters_are_letters_of_their_own():
    assert len({name_key(name) for name in ["Şükrü", "Sukru", "Şukru", "Sükrü"]}) == 4


@pytest.mark.parametrize(
    "name",
    [
        "<b>Ali</b>",
        "\N{CYRILLIC CAPITAL LETTER A}li",
        "Al\N{ZERO WIDTH SPACE}i",
        "\N{RIGHT-TO-LEFT OVERRIDE}ilA",
        "Ali\0",
        "Ali (guest)",
        ".Ali",
        "..",
        "a/b",
        "",
        "Guest1234",
        "MİSAFİR_7",
        "BOT",
        "null",
        "deleted-x",
    ],
)
def test_a_bad_name_gets_an_error_and_no_account(client, name):
    response = sign_up(client, name)

    assert list(response.context["form"].errors) == ["username"]
    assert "<b>" not in response.text
    assert not Player.objects.exists()


@pytest.mark.parametrize(
    ("length", "allowed"),
    [
        (MIN_NAME_LENGTH - 1, False),
        (MIN_NAME_LENGTH, True),
        (MAX_NAME_LENGTH, True),
        (MAX_NAME_LENGTH + 1, False),
    ],
)
def test_the_length_of_a_name(client, length, allowed):
    sign_up(client, "ğ" * length)

    assert Player.objects.exists() == allowed


def test_the_longest_key_fits_its_column():
    assert len(name_key("ß" * MAX_NAME_LENGTH)) == KEY_LENGTH


def rename(client, name):
    return client.post("/accounts/settings/", {"display_name": name, "email": "ayse@example.org"})


@pytest.mark.parametrize("name", ["AYŞE", "Ayşe Hanım", "A. Yılmaz", "Botan"])
def test_a_display_name_may_be_changed(ayse, browser_of, name):
    rename(browser_of(ayse), name)

    assert Player.objects.get().display_name == name


@pytest.mark.parametrize("name", ["ışık", "usta  IŞIK", "Deleted player", "Bot 2", "<i>x</i>"])
def test_a_display_name_cannot_pose_as_another(ayse, browser_of, name):
    Player.objects.create_user("IŞIK", display_name="Usta Işık")

    assert "display_name" in rename(browser_of(ayse), name).context["profile_form"].errors
    assert Player.objects.get(pk=ayse.pk).display_name == "Ayşe"


def test_a_display_name_signs_in_too(ayse, browser_of, client):
    rename(browser_of(ayse), "Işıl Hanım")

    sign_in(client, "IŞIL HANIM")

    assert is_signed_in(client)


def test_a_username_cannot_pose_as_a_display_name(ayse, browser_of, client):
    rename(browser_of(ayse), "Kraliçe")

    assert "This name is taken." in sign_up(client, "KRALİÇE").text


def test_an_empty_display_name_falls_back_on_the_username(ayse, browser_of):
    rename(browser_of(ayse), "Kraliçe")
    rename(browser_of(ayse), " ")

    assert Player.objects.get().display_key == "ayşe"
