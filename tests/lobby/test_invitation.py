import re

import pytest

from games.okey.rules import GameType, Rules
from tests.support.matches import played, seated


def preview(page):
    return dict(re.findall(r'property="og:(\w+)" content="([^"]*)"', page))


def test_it_says_who_asks_to_what_and_leads_to_the_seat(four, client):
    rules = Rules(GameType.YUZBIR, partners=True)
    table = seated(four[:2], rules=rules, bots=0, host=four[0].public_id, name="<i>Salı")
    page = client.get(f"/t/{table}/").text

    assert "Şükrü" in page and "<i>" not in page and f'value="/t/{table}/?sit"' in page
    shown = preview(page)
    assert shown["title"] == "Ayşe invites you to 101 Okey."
    assert shown["description"] == "1 round · Partners"
    assert client.get(shown["image"]).status_code == 200


@pytest.mark.parametrize(("make", "words"), [(seated, "All seats"), (played, "match is over")])
def test_it_promises_no_seat_that_is_not_there(four, client, make, words):
    page = client.get(f"/t/{make(four, host=four[0].public_id)}/").text

    assert words in page and "invites you" not in page and "?sit" not in page


def test_the_qr_code_is_for_those_who_are_signed_in(four, client, browser_of):
    address = f"/t/{seated(four[:1])}/qr.svg"

    assert b"<svg" in browser_of(four[0]).get(address).content
    assert client.get(address).status_code == 302
