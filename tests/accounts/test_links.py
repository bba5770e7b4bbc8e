"""Sign-in links, and the site without mail."""

import pytest
import segno
from django.contrib.admin.models import LogEntry
from django.contrib.auth.models import Group
from django.test import Client

from accounts import links
from accounts.models import FailedMail, Player, SignInLink
from accounts.throttles import WRONG_PASSWORDS_PER_NAME
from tests.accounts.forms import form_on, is_signed_in, sign_in

pytestmark = pytest.mark.django_db

NEW = {"new_password1": "demli çay 2 şeker", "new_password2": "demli çay 2 şeker"}


@pytest.fixture
def patron(browser_of):
    return browser_of(Player.objects.create_superuser("Patron"))


def device_link(client):
    return client.post("/accounts/device/").context["path"]


def test_a_link_survives_previews_and_works_once(ayse, browser_of, client):
    here = browser_of(ayse)
    path = device_link(here)

    Client().head(path)
    assert "Sign in as Ayşe" in client.get(path).text and not is_signed_in(client)
    client.post(path)

    assert is_signed_in(client) and is_signed_in(here)
    assert Client().post(path).status_code == 410
    assert "old_password" in client.get("/accounts/password/").text


def test_the_code_holds_the_sites_own_address(ayse, browser_of, settings):
    settings.SITE_URL = "https://okey.example.org"

    page = browser_of(ayse).post("/accounts/device/")

    code = segno.make_qr(f"https://okey.example.org{page.context['path']}")
    assert code.svg_data_uri(light="#fff", omitsize=True) in page.text.replace("&#x27;", "'")
    assert page.context["path"].split("/")[-2] not in str(SignInLink.objects.values().get())


@pytest.mark.parametrize("event", ["time", "newer link", "sign-out", "password", "ban"])
def test_what_ends_a_link(ayse, browser_of, client, wait, event):
    here = browser_of(ayse)
    path = device_link(here)
    match event:
        case "time":
            wait(seconds=links.DEVICE_LINK_LIFETIME.seconds)
        case "newer link":
            device_link(here)
        case "sign-out":
            here.post("/accounts/logout/")
        case "password":
            ayse.set_password("another")
        case "ban":
            ayse.is_active = False
    ayse.save()

    assert client.post(path).status_code == 410
    assert not is_signed_in(client)


def test_a_guest_is_asked_before_a_link_replaces_them(ayse, browser_of):
    path, guest = device_link(browser_of(ayse)), Player.objects.create_guest()
    client = browser_of(guest)

    assert "Sign up and keep my games" in client.post(path).text
    assert client.post(path, {"leaving": guest.public_id}, follow=True).context["user"] == ayse


def test_an_admins_link_lets_a_locked_out_player_choose_a_password(ayse, patron, client):
    for _ in range(WRONG_PASSWORDS_PER_NAME.limit):
        sign_in(client, "Ayşe", "wrong")
    page = f"/admin/sign-in-link/{ayse.pk}/"
    assert page in patron.get(f"/admin/accounts/player/{ayse.pk}/change/").text
    fields = form_on(patron, page)
    first, reloaded = (patron.post(page, fields).context["path"] for _ in range(2))

    client.post(client.post(first).url, NEW)

    assert first == reloaded and LogEntry.objects.count() == 1
    assert sign_in(Client(), "Ayşe", NEW["new_password1"]).status_code == 302
    assert "old_password" in client.get("/accounts/password/").text


def test_a_moderator_cannot_make_a_link(ayse, browser_of):
    moderator = Player.objects.create_user("Veli", is_staff=True)
    moderator.groups.add(Group.objects.get_or_create(name="Moderators")[0])

    assert browser_of(moderator).post(f"/admin/sign-in-link/{ayse.pk}/").status_code == 403


def test_without_mail_no_reset_is_offered(ayse, client, settings, capsys):
    settings.EMAIL_BACKEND = "django.core.mail.backends.console.EmailBackend"

    assert "/accounts/reset/" not in client.get("/accounts/login/").text
    assert "sends no e-mail" in client.post("/accounts/reset/", {"email": ayse.email}).text
    assert not capsys.readouterr().out


def test_mail_that_fails_shows_in_the_admin(ayse, client, patron, monkeypatch):
    def refuse(*_arguments):
        raise ConnectionRefusedError("no mail server")

    monkeypatch.setattr("django.core.mail.backends.locmem.EmailBackend.send_messages", refuse)

    assert client.post("/accounts/reset/", {"email": ayse.email}).url == "/accounts/reset/sent/"
    assert "1 e-mail could not be sent." in patron.get("/admin/").text
    assert "no mail server" in patron.get("/admin/accounts/failedmail/").text
    monkeypatch.undo()
    client.post("/accounts/reset/", {"email": ayse.email})
    assert not FailedMail.objects.exists()
