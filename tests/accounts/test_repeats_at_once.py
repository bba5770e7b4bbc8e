"""Repeats that really overlap, on real workers."""

import re
from concurrent.futures import ThreadPoolExecutor
from http.cookiejar import CookieJar
from urllib.parse import urlencode
from urllib.request import HTTPCookieProcessor, ProxyHandler, build_opener

import pytest

from tests.support.browser import PASSWORD
from tests.support.programs import PATIENCE


@pytest.mark.slow
@pytest.mark.parametrize("workers", [1, 2], ids=["SQLite", "two workers on PostgreSQL"])
def test_four_taps_at_once_make_one_account_and_each_is_signed_in(request, workers):
    is_alone = workers == 1
    site = (
        request.getfixturevalue("fresh_site") if is_alone else request.getfixturevalue("cluster")(2)
    )

    def fetch(cookies, worker, fields=None):
        opener = build_opener(ProxyHandler({}), HTTPCookieProcessor(cookies))
        url = site.url("/accounts/signup/", worker=worker)
        with opener.open(url, fields and urlencode(fields).encode(), PATIENCE) as response:
            return response.read().decode()

    form = fetch(first := CookieJar(), 0)
    fields = {"username": "Veli", "password1": PASSWORD, "password2": PASSWORD}
    fields["csrfmiddlewaretoken"] = re.search(r'csrfmiddlewaretoken" value="(\w+)"', form)[1]

    def tap(number):
        cookies = CookieJar()
        for cookie in first:
            cookies.set_cookie(cookie)
        return fetch(cookies, number % workers, fields)

    with ThreadPoolExecutor(4) as pool:
        pages = list(pool.map(tap, range(4)))

    assert all('id="account-menu"' in page for page in pages)
    assert site.sql("SELECT count(*) FROM accounts_player WHERE username = 'Veli'") == [(1,)]
    assert site.sql("SELECT count(*) FROM django_session") == [(1,)]
