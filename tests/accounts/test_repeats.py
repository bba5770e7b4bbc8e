"""Forms that are sent twice, late, or from an older tab."""

import copy

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client

from accounts import repeats
from accounts.models import Notice, Player, Submission, Token
from accounts.tokens import identify
from games.rulesets import listing
from games.rulesets.models import RuleSet
from tests.accounts.forms import form_on, is_signed_in, sign_in, sign_up
from tests.support.browser import PASSWORD

pytestmark = pytest.mark.django_db

NEW = {"new_password1": "demli çay 2 şeker", "new_password2": "demli çay 2 şeker"}


def double_tap(client, path, fields):
    """The browser drops the first answer, with its cookies, and follows the second."""
    cookies = copy.deepcopy(client.cookies)
    client.post(path, fields)
    client.cookies = cookies
    return client.post(path, fields, follow=True)


@pytest.fixture
def preset():
    return listing.presets()[0].url


@pytest.mark.parametrize("as_guest", [False, True])
def test_a_double_tap_on_sign_up_makes_one_account_and_signs_in(client, as_guest):
    if as_guest:
        client.post("/accounts/guest/")
    fields = {"username": "Veli", "password1": PASSWORD, "password2": PASSWORD, "next": "/rules/"}

    page = double_tap(client, "/accounts/signup/", form_on(client, "/accounts/signup/") | fields)

    assert page.redirect_chain == [("/rules/", 302)]
    assert page.context["user"] == Player.objects.get(is_guest=False)
    assert Player.objects.count() == 1


def test_a_double_tap_makes_one_guest(client):
    page = double_tap(client, "/accounts/guest/", form_on(client, "/"))

    assert page.context["user"] == Player.objects.get()


def test_a_double_tap_changes_the_password_and_says_so_once(ayse, browser_of):
    client = browser_of(ayse)
    fields = form_on(client, "/accounts/password/") | {"old_password": PASSWORD, **NEW}

    page = double_tap(client, "/accounts/password/", fields)

    assert page.text.count("Your password is changed.") == 1
    assert is_signed_in(client)


def test_a_double_tap_deletes_the_account_and_says_so(ayse, browser_of):
    client = browser_of(ayse)
    fields = form_on(client, "/accounts/delete/") | {"password": PASSWORD}

    assert "Your account is deleted." in double_tap(client, "/accounts/delete/", fields).text


def test_a_repeat_sends_one_mail_and_a_new_page_another(ayse, client, mailoutbox):
    fields = form_on(client, "/accounts/reset/") | {"email": ayse.email}

    double_tap(client, "/accounts/reset/", fields)

    assert len(mailoutbox) == 1
    client.post("/accounts/reset/", fields | form_on(client, "/accounts/reset/"))
    assert len(mailoutbox) == 2


def test_a_repeat_makes_one_copy(ayse, browser_of, preset):
    client = browser_of(ayse)

    double_tap(client, f"{preset}copy/", form_on(client, preset))
    assert RuleSet.objects.count() == 1


def test_a_repeat_imports_one_set(ayse, browser_of, preset):
    client = browser_of(ayse)
    text, fields = client.get(f"{preset}export/").content, form_on(client, "/house-rules/")

    for _ in range(2):
        client.post("/house-rules/import/", fields | {"file": SimpleUploadedFile("a.json", text)})

    assert RuleSet.objects.count() == 1


def test_the_admins_forms_are_covered_too(browser_of):
    client = browser_of(Player.objects.create_superuser("Patron"))
    path = "/admin/accounts/notice/add/"

    double_tap(client, path, form_on(client, path) | {"text": "Çay molası"})

    assert Notice.objects.filter(kind="announce").count() == 1


def test_a_reload_shows_the_same_token_but_never_a_revoked_one(ayse, browser_of):
    client = browser_of(ayse)
    fields = form_on(client, "/accounts/settings/") | {"label": "bot"}

    def send():
        return client.post("/accounts/tokens/", fields).context["new_token"]

    first = send()
    assert send() == first and identify([first])
    Token.objects.get().delete()
    assert send() != first and not identify([first])


def test_a_form_counts_anew_after_signing_in_or_out(ayse, client):
    entering = form_on(client, "/accounts/login/") | {"username": "Ayşe", "password": PASSWORD}
    leaving = form_on(client, "/")

    for _ in range(2):
        client.post("/accounts/login/", entering)
        assert is_signed_in(client)
        client.post("/accounts/logout/", leaving)
        assert not is_signed_in(client)


def test_a_language_can_be_chosen_again_from_the_same_page(client):
    fields = form_on(client, "/")

    for language in ("tr", "en", "tr"):
        client.post("/language/", fields | {"language": language})

    assert client.cookies["django_language"].value == "tr"


def test_a_form_whose_worker_died_is_carried_out_by_its_repeat(client, wait):
    fields = form_on(client, "/")
    Client().post("/accounts/guest/", fields)
    Submission.objects.update(location="")
    wait(seconds=repeats.ABANDONED_AFTER.seconds + 5)

    client.post("/accounts/guest/", fields)

    assert is_signed_in(client)


def test_an_older_tab_still_works_after_becoming_a_guest():
    client = Client(enforce_csrf_checks=True)
    older = form_on(client, "/")
    client.post("/accounts/guest/", form_on(client, "/"))

    assert client.post("/accounts/guest/", older).status_code == 302
    assert Player.objects.count() == 1


@pytest.mark.parametrize(
    ("origin", "status"),
    [("http://testserver", 302), ("http://other.example", 403), ("null", 403), (None, 403)],
)
def test_a_page_that_outlived_its_cookie_works_if_it_is_ours(origin, status):
    client = Client(enforce_csrf_checks=True, headers={"Origin": origin} if origin else {})
    fields = form_on(client, "/")
    client.cookies.clear()

    assert client.post("/accounts/guest/", fields).status_code == status


def test_a_form_sent_after_the_session_ended_leads_back_to_its_page(ayse, client):
    referrer = {"Referer": "http://testserver/house-rules/?page=2"}

    page = client.post("/house-rules/abc/delete/", headers=referrer, follow=True)

    assert "You were signed out." in page.text
    assert page.context["next"] == "/house-rules/?page=2"


def test_a_script_is_told_that_the_session_ended(client):
    response = client.post("/chat/mute/", headers={"X-CSRFToken": "x"})

    assert (response.status_code, response.json()) == (401, {"error": "You are signed out."})


def test_an_older_tab_cannot_delete_whoever_signed_in_since(ayse, browser_of):
    guest = Player.objects.create_guest()

    page = browser_of(guest).post("/accounts/delete/", {"account": ayse.public_id})

    assert "Somebody else has signed in" in page.text
    assert not Player.objects.exclude(deleted_at=None).exists()


@pytest.mark.parametrize(
    "enter",
    [
        lambda client, page: client.post("/accounts/guest/", {"next": page}),
        lambda client, page: sign_in(client, "Ayşe", next=page),
        lambda client, page: sign_up(client, "Veli", next=page),
    ],
)
def test_a_copy_asked_for_while_signed_out_is_made_after_any_way_in(ayse, client, preset, enter):
    page = client.post(f"{preset}copy/", follow=True).context["next"]

    landing = client.get(enter(client, page).url)
    client.get(page)

    assert landing.url == f"/house-rules/{RuleSet.objects.get().code}/edit/"
