"""No secret reaches a log. nginx's logs are tested with its file."""

import logging
import sys

import pytest

from okeysite.logs import Formatter
from tests.support.client import Client
from tests.support.programs import eventually

SECRET, TABLE = "secretword", "3141592653589793"
ADDRESSES = [
    f"/accounts/reset/MQ/{SECRET}/",
    f"/accounts/reset/MQ/{SECRET}",
    f"/accounts/reset/MQ/{SECRET}/and%20more",
    f"/accounts/login/?next=/t/{TABLE}/&token={SECRET}",
    f"/t/{TABLE}/",
    f"/t/{TABLE}/1/book.json",
    f"/house-rules/{SECRET}/",
    f"/static/missing.js?{SECRET}",
]
SERVERS = {
    "daphne": ["-m", "daphne", "okeysite.asgi:application", "-p"],
    "serve": ["manage.py", "serve", "-v", "2"],
    "runserver": ["manage.py", "runserver", "--noreload"],
    "uvicorn": ["-m", "uvicorn", "okeysite.asgi:application", "--port"],
}


@pytest.mark.parametrize(
    "server",
    [pytest.param(name, marks=[pytest.mark.slow] * (name != "daphne")) for name in SERVERS],
)
async def test_requests_are_logged_without_their_secrets(make_site, server):
    site = make_site(PYTHONUNBUFFERED="1")
    site.start_with(sys.executable, *SERVERS[server], site.ports[0])

    for address in ADDRESSES:
        site.get(address, headers={"Referer": site.url(ADDRESSES[0])})
    await (await Client().connect(f"{site.socket_url()}?table={TABLE}")).close()
    site.get("/last/")  # a 404, since runserver logs no request that succeeds

    await eventually(lambda: "GET /last/" in site.log.read_text(), "the last request's line")
    log = site.log.read_text()
    assert "Not Found: /t/<int:table_id>/" in log
    assert ("/accounts/reset/<uidb64>/<token>/" in log) == (server != "runserver")
    assert SECRET not in log and TABLE not in log


@pytest.mark.parametrize(
    ("logger", "message", "logged"),
    [
        (
            "django.security.csrf",
            f"Forbidden (Referer checking failed - https://a.example/accounts/reset/MQ/{SECRET}/ "
            f"does not match any trusted origins.): /t/{TABLE}/",
            "Forbidden (Referer checking failed - https://a.example/accounts/reset/<uidb64>/"
            "<token>/ does not match any trusted origins.): /t/<int:table_id>/",
        ),
        ("games.live", f"The clock of table {TABLE} failed", "The clock of table ...9793 failed"),
        ("games.live", f"Bad token 'okey_{'ab' * 24}'", "Bad token 'okey_...'"),
    ],
)
def test_messages_lose_their_secrets(logger, message, logged):
    assert Formatter().format(logging.makeLogRecord({"name": logger, "msg": message})) == logged
