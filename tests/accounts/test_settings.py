import stat
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connection

from okeysite import environment
from tests.support.site import Site

PRODUCTION = {"OKEY_SITE_URL": "https://okey.example.org"}


def test_the_production_settings_pass_the_deployment_check():
    with Site(**PRODUCTION) as site:
        report = site.manage("check", "--deploy", "--fail-level", "WARNING")

    assert "no issues (2 silenced)" in report  # those that ask for HSTS on subdomains, and preload


def test_hsts_covers_the_sites_own_host_only():
    with Site(**PRODUCTION) as site:
        wider = site.manage("diffsettings")

    assert "SECURE_HSTS_SECONDS = 2592000" in wider
    assert "SECURE_HSTS_INCLUDE_SUBDOMAINS" not in wider and "SECURE_HSTS_PRELOAD" not in wider


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("DATABASE_URL", "mysql://localhost/okey"),
        ("DATABASE_URL", "okey"),
        ("DATABASE_URL", "postgres://localhost:port/okey"),
        ("DATABASE_URL", "postgres://localhost"),
        ("REDIS_URL", "localhost:6379"),
        ("OKEY_SITE_URL", "okey.example.org"),
        ("OKEY_SITE_URL", "https://okey.example.org/okey/"),
        ("OKEY_SITE_URL", "https://[okey"),
        ("OKEY_DATA_DIR", __file__),
        ("OKEY_TIME_ZONE", "Istanbul"),
        ("OKEY_HSTS_SECONDS", "a year"),
        ("EMAIL_URL", "smtp://localhost"),
    ],
)
def test_a_wrong_variable_is_named(name, value):
    with Site(**{name: value}) as site:
        assert name in site.refusal("check")


def test_workers_that_start_together_agree_on_a_private_key(tmp_path):
    with ThreadPoolExecutor(8) as pool:
        keys = set(pool.map(environment.secret_key, [tmp_path] * 8))

    [file] = tmp_path.iterdir()
    assert keys == {file.read_text()}
    assert stat.S_IMODE(file.stat().st_mode) == 0o600


def test_two_sites_on_one_redis_do_not_hear_each_other():
    first, second = (environment.channel_layers("redis://localhost", name) for name in "ab")

    assert first["default"]["CONFIG"]["prefix"] != second["default"]["CONFIG"]["prefix"]


def test_sqlite_flushes_every_commit(db):
    with connection.cursor() as cursor:
        assert cursor.execute("PRAGMA journal_mode").fetchone() == ("wal",)
        assert cursor.execute("PRAGMA synchronous").fetchone() == (2,)


def test_a_friend_may_use_the_machines_address(client, db):
    assert client.get("/accounts/login/", headers={"Host": "192.168.1.7:8000"}).status_code == 200


@pytest.mark.parametrize("page", ["/accounts/login/", "/admin/login/", "/nowhere/"])
def test_pages_allow_nothing_inline_or_foreign(client, db, page):
    policy = client.get(page)["Content-Security-Policy"]

    sources = {source for rule in policy.split(";") for source in rule.split()[1:]}
    assert "default-src 'none'" in policy
    assert sources == {"'none'", "'self'", "data:"}


def test_static_files_are_revalidated(client):
    first = client.head("/static/css/site.css")
    again = client.head("/static/css/site.css", headers={"If-None-Match": first["ETag"]})

    assert "max-age=0" in first["Cache-Control"]
    assert again.status_code == 304
