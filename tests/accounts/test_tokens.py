import io
from datetime import UTC, datetime, timedelta

import pytest
from django.core.management import CommandError, call_command
from django.utils import timezone

from accounts import tokens
from accounts.models import Player, Token
from accounts.models.token import MAX_LABEL_LENGTH
from accounts.notices import notices_since
from accounts.people import people_by_id
from accounts.tokens import identify
from tests.accounts.forms import page_token, sign_in
from tests.support.browser import PASSWORD

pytestmark = pytest.mark.django_db


def issue_token(*arguments):
    call_command("issue_token", *arguments, stdout=(out := io.StringIO()))
    return out.getvalue().splitlines()


def notices():
    found = notices_since(datetime(2000, 1, 1, tzinfo=UTC))
    return [(notice.kind, notice.public_id, notice.credential) for notice in found]


def create(client, label="my bot"):
    return client.post("/accounts/tokens/", {"label": label}).context.get("new_token")


def test_a_batch_is_identified_in_one_query(django_assert_num_queries):
    names = [f"p{number}" for number in range(50)]
    secrets = issue_token("--create", *names)

    with django_assert_num_queries(1):
        found = identify([*secrets, "", "wrong", "\ud800\0"])

    assert [found.pop(secret).person.login for secret in secrets] == names
    assert not found


def test_no_secret_is_stored(ayse, browser_of):
    client = browser_of(ayse)
    secrets = [create(client), page_token(client), client.session.session_key]

    stored = str(list(Token.objects.values()))
    assert Token.objects.count() == 2
    assert not [secret for secret in secrets if secret[-12:] in stored]
    assert secrets[0] not in client.get("/accounts/settings/").text


def test_a_pages_token_expires_and_is_cleared_away(ayse, browser_of, wait):
    client = browser_of(ayse)
    secret = page_token(client)

    wait(seconds=tokens.PAGE_TOKEN_LIFETIME.seconds - 1)
    assert identify([secret])
    wait(seconds=1)
    assert not identify([secret])
    page_token(client)
    assert Token.objects.count() == 1


def test_a_signed_out_page_gets_401(client):
    assert client.get("/accounts/socket-token/").status_code == 401


def test_a_visit_renews_the_session_and_the_last_seen_date(ayse, browser_of, wait):
    client = browser_of(ayse)
    for _ in range(3):
        wait(days=20)
        assert page_token(client)

    assert Player.objects.get().seen_at == timezone.now()


@pytest.mark.parametrize(
    "leave",
    [lambda client: client.post("/accounts/logout/"), lambda client: sign_in(client, "Veli")],
    ids=["signing out", "signing in as another"],
)
def test_leaving_ends_this_browsers_session_alone(ayse, browser_of, leave):
    Player.objects.create_user("Veli", PASSWORD)
    here, there = browser_of(ayse), browser_of(ayse)
    ended, kept, api = page_token(here), page_token(there), create(here)
    credential = identify([ended])[ended].credential

    leave(here)

    assert set(identify([ended, kept, api])) == {kept, api}
    assert notices() == [("close", ayse.public_id, credential)]


def test_revoking_closes_that_tokens_sockets_alone(ayse, browser_of):
    client = browser_of(ayse)
    revoked, kept = create(client, "old"), create(client, "new")
    token = Token.objects.get(label="old")

    client.post(f"/accounts/tokens/{token.pk}/revoke/")

    assert set(identify([revoked, kept])) == {kept}
    assert notices() == [("close", ayse.public_id, token.credential)]


def test_nobody_revokes_anothers_token(ayse, browser_of):
    [secret] = issue_token("--create", "Veli")

    response = browser_of(ayse).post(f"/accounts/tokens/{Token.objects.get().pk}/revoke/")

    assert response.status_code == 404
    assert identify([secret])


def test_the_number_of_api_tokens(ayse, browser_of):
    client = browser_of(ayse)
    page_token(client)

    assert all(create(client) for _ in range(tokens.MAX_API_TOKENS))
    assert "Revoke one first." in client.post("/accounts/tokens/", {"label": "x"}).text
    assert tokens.api_tokens(ayse).count() == tokens.MAX_API_TOKENS


def test_the_length_of_a_label(ayse, browser_of):
    assert create(browser_of(ayse), "x" * MAX_LABEL_LENGTH)
    assert not create(browser_of(ayse), "x" * (MAX_LABEL_LENGTH + 1))


def test_a_ban_refuses_tokens_until_it_is_lifted(ayse):
    secrets = issue_token("Ayşe")

    ayse.is_active = False
    ayse.save()
    assert not identify(secrets)
    assert notices() == [("close", ayse.public_id, None)]
    ayse.is_active = True
    ayse.save()
    assert identify(secrets)


def test_a_mute_reaches_open_sockets_and_new_ones(ayse):
    [secret] = issue_token("Ayşe")
    ayse.muted_until = timezone.now() + timedelta(hours=1)
    ayse.save()

    [notice] = notices_since(ayse.joined_at)
    assert notice.kind == "mute"
    assert notice.until == identify([secret])[secret].muted_until == ayse.muted_until.timestamp()


def test_a_stronger_hash_of_the_same_password_closes_nothing(ayse, client, settings):
    secrets = issue_token("Ayşe")
    scrypt = "django.contrib.auth.hashers.ScryptPasswordHasher"
    settings.PASSWORD_HASHERS = [scrypt, *settings.PASSWORD_HASHERS]

    sign_in(client, "Ayşe")

    assert Player.objects.get().password.startswith("scrypt")
    assert identify(secrets) and not notices()


def test_issue_token_takes_a_name_twice_and_in_any_case(ayse):
    secrets = issue_token("--create", "IŞIK", "AYŞE", "ışık")

    found = identify(secrets)
    assert [found[secret].person.login for secret in secrets] == ["IŞIK", "Ayşe", "IŞIK"]


@pytest.mark.parametrize(
    ("arguments", "error"),
    [
        (["Ayşe", "Nobody"], "no player called 'Nobody'"),
        (["--create", "Fine", "<b>"], "'<b>' cannot be a name"),
        (["--create", "Fine", "usta"], "display name of Veli"),
        (["Veli"], "Veli is banned"),
    ],
)
def test_issue_token_does_all_or_nothing(ayse, arguments, error):
    Player.objects.create_user("Veli", display_name="Usta", is_active=False)

    with pytest.raises(CommandError, match=error):
        issue_token(*arguments)
    assert (Player.objects.count(), Token.objects.count()) == (2, 0)


def test_every_public_id_has_a_person(ayse):
    people = people_by_id([ayse.public_id, "gone", ayse.public_id])

    assert [person.name for person in people.values()] == ["Ayşe", "Deleted player"]
