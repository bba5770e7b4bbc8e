import re
from datetime import datetime, timedelta

import pytest
from django.contrib.auth.tokens import PasswordResetTokenGenerator
from django.test import Client

from accounts.models import Notice, Player
from accounts.tokens import identify, issue_api_tokens
from tests.accounts.forms import is_signed_in, page_token, sign_in
from tests.support.browser import PASSWORD

pytestmark = pytest.mark.django_db

NEW = {"new_password1": "demli çay 2 şeker", "new_password2": "demli çay 2 şeker"}


def reset_link(client, mailoutbox):
    client.post("/accounts/reset/", {"email": "AYSE@example.org"})
    return re.search(r"https?://\S+", mailoutbox[-1].body)[0]


def test_a_change_keeps_this_browser_and_shuts_out_the_rest(ayse, browser_of):
    here, there = browser_of(ayse), browser_of(ayse)
    secrets = [page_token(here), page_token(there), *issue_api_tokens([ayse], "bot")]

    here.post("/accounts/password/", {"old_password": PASSWORD, **NEW})

    assert (is_signed_in(here), is_signed_in(there)) == (True, False)
    assert not identify(secrets)
    assert Notice.objects.filter(kind="close", public_id=ayse.public_id, credential="").exists()
    assert sign_in(Client(), "Ayşe", NEW["new_password1"]).status_code == 302


def test_a_change_needs_the_old_password(ayse, browser_of):
    response = browser_of(ayse).post("/accounts/password/", {"old_password": "guess", **NEW})

    assert "The password is wrong." in response.text
    assert Player.objects.get().check_password(PASSWORD)


@pytest.mark.parametrize(("password", "changed"), [("", False), ("x", False), (PASSWORD, True)])
def test_a_new_email_address_needs_the_password(ayse, browser_of, password, changed):
    browser_of(ayse).post("/accounts/settings/", {"email": "b@example.org", "password": password})

    assert (Player.objects.get().email == "b@example.org") == changed


def test_a_reset_link_works_once_and_shuts_out_the_rest(ayse, browser_of, client, mailoutbox):
    intruder = browser_of(ayse)
    secret = page_token(intruder)
    link = reset_link(client, mailoutbox)

    client.post(client.get(link).url, NEW)

    assert Player.objects.get().check_password(NEW["new_password1"])
    assert not identify([secret]) and not is_signed_in(intruder)
    assert "This link has expired or has been used." in Client().get(link).text


def test_a_reset_lifts_the_lock_out_and_leads_on(ayse, client, mailoutbox):
    for _ in range(11):
        refusal = sign_in(client, "Ayşe", "wrong")
    client.post("/accounts/reset/?next=/rules/", {"email": ayse.email})
    link = re.search(r"https?://\S+", mailoutbox[-1].body)[0]

    page = client.post(client.get(link).url, NEW, follow=True)

    assert "Too many attempts." in refusal.text
    assert page.context["next"] == "/rules/"
    assert sign_in(client, "Ayşe", NEW["new_password1"]).status_code == 302


@pytest.mark.parametrize("typed", ["İlknur@gmail.com", "ılknur@gmail.com", "İLKNUR@GMAİL.COM "])
def test_an_address_may_be_typed_on_a_turkish_keyboard(client, mailoutbox, typed):
    Player.objects.create_user("İlknur", PASSWORD, email="ilknur@gmail.com")

    client.post("/accounts/reset/", {"email": typed})

    assert [mail.to for mail in mailoutbox] == [["ilknur@gmail.com"]]


@pytest.mark.parametrize(("minutes", "status"), [(59, 302), (61, 200)])
def test_a_reset_link_lasts_an_hour(ayse, client, mailoutbox, monkeypatch, minutes, status):
    link = reset_link(client, mailoutbox)
    later = datetime.now() + timedelta(minutes=minutes)  # noqa: DTZ005 (the generator's is naive)
    monkeypatch.setattr(PasswordResetTokenGenerator, "_now", lambda _self: later)

    assert client.get(link).status_code == status


def test_a_reset_link_points_to_the_site_whatever_host_was_asked(ayse, mailoutbox, settings):
    settings.SITE_URL = "https://okey.example.org"

    link = reset_link(Client(headers={"Host": "other.example"}), mailoutbox)

    assert link.startswith("https://okey.example.org/accounts/reset/")


def test_an_unknown_address_gets_the_same_answer_and_no_mail(client, mailoutbox):
    assert client.post("/accounts/reset/", {"email": "a@b.example"}).url == "/accounts/reset/sent/"
    assert not mailoutbox
