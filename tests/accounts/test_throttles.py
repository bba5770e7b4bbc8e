"""Each throttle lets its limit through and refuses the next attempt."""

import pytest
from django.test import Client, RequestFactory

from accounts import throttles
from accounts.models import Player
from accounts.throttles import Throttled, address_of
from tests.accounts.forms import is_signed_in, sign_in, sign_up
from tests.support.browser import PASSWORD

pytestmark = pytest.mark.django_db

REFUSAL = "Too many attempts. Try again in"
CLUB, ELSEWHERE = "192.0.2.1", "192.0.2.2"


def visitor(address=CLUB):
    return Client(REMOTE_ADDR=address)


def leave_one(throttle, subject=CLUB):
    for _ in range(throttle.limit - 1):
        throttle.spend(subject)


def test_a_refusal_does_not_lengthen_the_wait(wait):
    throttle = throttles.RESETS_PER_MAILBOX
    leave_one(throttle)
    throttle.spend(CLUB)

    wait(seconds=throttle.window.seconds - 1)
    with pytest.raises(Throttled, match=r"in 1 minute\."):
        throttle.spend(CLUB)
    wait(seconds=1)
    leave_one(throttle)


@pytest.mark.parametrize(("spare", "signed_in"), [(1, True), (0, False)])
def test_wrong_passwords_for_one_name(ayse, spare, signed_in):
    for attempt in range(throttles.WRONG_PASSWORDS_PER_NAME.limit - spare):
        sign_in(visitor(), ["Ayşe", "AYŞE"][attempt % 2], "guess")

    response = sign_in(client := visitor(), "ayşe")

    assert is_signed_in(client) == signed_in
    assert (REFUSAL in response.text) != signed_in


def test_one_members_guessing_locks_out_neither_the_club_nor_the_owner_elsewhere(ayse):
    Player.objects.create_user("Veli", PASSWORD)
    leave_one(throttles.WRONG_PASSWORDS_PER_ADDRESS)
    leave_one(throttles.WRONG_PASSWORDS_PER_NAME, f"{CLUB} ayşe {ayse.password}")
    throttles.WRONG_PASSWORDS_PER_NAME.spend(f"{CLUB} ayşe {ayse.password}")

    assert REFUSAL in sign_in(visitor(), "Ayşe", "guess").text
    assert sign_in(visitor(), "Veli").status_code == 302
    assert sign_in(visitor(ELSEWHERE), "Ayşe").status_code == 302


def test_wrong_passwords_from_one_address_count_and_right_ones_do_not(ayse):
    leave_one(throttles.WRONG_PASSWORDS_PER_ADDRESS)

    assert [sign_in(visitor(), "Ayşe").status_code for _ in range(12)] == [302] * 12
    assert REFUSAL not in sign_in(visitor(), "first", "guess").text
    assert REFUSAL in sign_in(visitor(), "second", "guess").text


@pytest.mark.parametrize(
    "page", ["/admin/login/", "/accounts/password/", "/accounts/settings/", "/accounts/delete/"]
)
def test_every_form_that_checks_a_password_shares_the_allowance(ayse, browser_of, page):
    leave_one(throttles.WRONG_PASSWORDS_PER_NAME, f"127.0.0.1 ayşe {ayse.password}")
    guess = {"username": "Ayşe", "password": "guess", "old_password": "guess"}

    assert REFUSAL not in browser_of(ayse).post(page, guess).text
    assert REFUSAL in browser_of(ayse).post(page, guess).text


def test_sign_ups():
    leave_one(throttles.SIGN_UPS)

    assert REFUSAL not in sign_up(visitor(), "Ali", password="short").text
    assert sign_up(visitor(), "Ali").status_code == 302
    assert REFUSAL in sign_up(visitor(), "Veli").text
    assert sign_up(visitor(ELSEWHERE), "Veli").status_code == 302


def test_guests():
    leave_one(throttles.GUESTS)

    assert visitor().post("/accounts/guest/").url == "/"
    assert REFUSAL in visitor().post("/accounts/guest/", follow=True).text
    assert Player.objects.count() == 1


def test_resets_for_one_mailbox(ayse, mailoutbox):
    for number in range(throttles.RESETS_PER_MAILBOX.limit + 1):
        response = visitor(f"192.0.2.{number}").post("/accounts/reset/", {"email": ayse.email})

    assert REFUSAL in response.text
    assert len(mailoutbox) == throttles.RESETS_PER_MAILBOX.limit


def test_resets_from_one_address():
    leave_one(throttles.RESETS_PER_ADDRESS)

    assert visitor().post("/accounts/reset/", {"email": "a@example.org"}).status_code == 302
    assert REFUSAL in visitor().post("/accounts/reset/", {"email": "b@example.org"}).text


def test_page_tokens(ayse, browser_of):
    leave_one(throttles.PAGE_TOKENS, ayse.public_id)
    client = browser_of(ayse)

    assert [client.get("/accounts/socket-token/").status_code for _ in range(2)] == [200, 429]


@pytest.mark.parametrize(
    ("proxy", "peer", "forwarded", "address"),
    [
        (False, CLUB, ELSEWHERE, CLUB),
        (True, "127.0.0.1", f"{ELSEWHERE}, {CLUB}", CLUB),
        (False, "2001:db8::1:2:3:4", "", "2001:db8::/64"),
        (False, f"::ffff:{CLUB}", "", CLUB),
    ],
)
def test_a_visitor_cannot_choose_their_address(settings, proxy, peer, forwarded, address):
    settings.BEHIND_PROXY = proxy
    request = RequestFactory().get("/", REMOTE_ADDR=peer, headers={"X-Forwarded-For": forwarded})

    assert address_of(request) == address
