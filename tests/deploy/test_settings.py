"""Settings as people write them: each is understood, or stops the start with its cause."""

import sqlite3

import pytest
from django.core.exceptions import ImproperlyConfigured
from redis.connection import parse_url

from okeysite import database, environment

PASSWORDS = ["a/b", "12/34", "a?b#c", "p@ss:w/rd", "[x]", "şifre +1", "100%"]


@pytest.mark.parametrize("password", [*PASSWORDS, "a%2Fb"])
def test_a_password_may_hold_any_character(monkeypatch, tmp_path, password):
    monkeypatch.setenv(
        "DATABASE_URL", f"postgres://me:{password}@db:5433/okey?application_name=a@b"
    )
    monkeypatch.setenv("REDIS_URL", f"redis://:{password}@cache:6380/1")
    monkeypatch.setenv("EMAIL_URL", f"smtp+tls://me@example.org:{password}@mail:587")
    monkeypatch.setenv("OKEY_SITE_URL", "https://okey.example.org")
    meant = password.replace("%2F", "/")

    postgres, mail = database.configuration(tmp_path), environment.email(environment.site_url())

    parts = [postgres[key] for key in ("USER", "PASSWORD", "HOST", "PORT", "NAME")]
    assert parts == ["me", meant, "db", 5433, "okey"]
    assert postgres["OPTIONS"]["application_name"] == "a@b"
    redis = parse_url(environment.service_url("REDIS_URL"))
    assert redis == {"password": meant, "host": "cache", "port": 6380, "db": 1}
    parts = [mail[f"EMAIL_{key}"] for key in ("HOST_USER", "HOST_PASSWORD", "HOST", "PORT")]
    assert parts == ["me@example.org", meant, "mail", 587]


@pytest.mark.parametrize(
    ("written", "sent"),
    [
        ("https://Kıraathane.example/", "xn--kraathane-vpb.example"),
        (" HTTPS://OKEY.example.org:443 ", "okey.example.org"),
        ("http://[::1]:8000", "[::1]:8000"),
    ],
)
def test_the_sites_address_is_read_as_a_browser_sends_it(monkeypatch, written, sent):
    monkeypatch.setenv("OKEY_SITE_URL", written)

    assert environment.site_url().netloc == sent


def test_a_site_with_turkish_letters_in_its_address_answers(make_site):
    site = make_site(OKEY_SITE_URL="http://kıraathane.example").start()

    assert site.get("/rules/", headers={"Host": "xn--kraathane-vpb.example"})[0] == 200
    by_address = {"Host": "10.1.2.3:8000"}
    assert site.get("/rules/", headers=by_address)[0] == 400
    assert site.get("/healthz", headers=by_address)[0] == 200


@pytest.mark.parametrize(
    ("name", "value", "cause"),
    [
        ("DATABASE_URL", "sqlite://okey.db", "names no file"),
        ("DATABASE_URL", "sqlite://data/okey.db", "names no file"),
        ("DATABASE_URL", "sqlite:///:memory:", "names no file"),
        ("DATABASE_URL", "sqlite:////no/such/okey.db", "existing folder"),
        ("DATABASE_URL", "postgres://me:hunter2@db:port/okey", "not a valid URL"),
        ("OKEY_DATABASE_POOL", "0", "3 or more"),
        ("OKEY_SITE_URL", "https://me:hunter2@okey.example.org", "must look like"),
        ("OKEY_SITE_URL", "https://okey.example.org:port", "not a valid URL"),
        ("OKEY_SITE_URL", "https://my okey.example.org", "not a valid URL"),
    ],
)
def test_what_cannot_work_is_named(monkeypatch, tmp_path, name, value, cause):
    monkeypatch.setenv(name, value)

    with pytest.raises(ImproperlyConfigured, match=f"{name}.*{cause}") as raised:
        database.configuration(tmp_path), database.threads(), environment.site_url()

    assert "hunter2" not in str(raised.value)


def test_a_wrong_setting_stops_serve(make_site):
    site = make_site(REDIS_URL="redis://:hunter2@127.0.0.1:port/0")

    assert site.refusal("serve", site.ports[0]) == "Error: REDIS_URL is not a valid URL.\n"


def test_a_sqlite_without_returning_is_refused(monkeypatch, tmp_path):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))

    with pytest.raises(ImproperlyConfigured, match=r"SQLite 3\.35 or later"):
        database.configuration(tmp_path)


@pytest.mark.parametrize("pool", [3, 4, 9, 16, 100])
def test_a_workers_threads_fit_its_pool(monkeypatch, pool):
    monkeypatch.setenv("OKEY_DATABASE_POOL", str(pool))

    assert min(database.threads()) >= 1
    assert sum(database.threads()) + 1 <= pool
