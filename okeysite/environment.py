"""Turns environment variables into settings, and names the variable when one is wrong."""

import os
import secrets
import tempfile
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar
from urllib.parse import SplitResult, urlsplit
from zoneinfo import ZoneInfo

import environ
from django.core.exceptions import ImproperlyConfigured

env = environ.Env()
Parsed = TypeVar("Parsed")


def text(name: str) -> str | None:
    """An empty variable counts as unset. Read verbatim: a secret may start with `$`."""
    return os.environ.get(name) or None


def number(name: str, default: int) -> int:
    value = text(name) or str(default)
    if not value.isdecimal():
        raise ImproperlyConfigured(f"{name} must be a whole number.")
    return int(value)


def time_zone() -> str:
    name = text("OKEY_TIME_ZONE") or "UTC"
    try:
        ZoneInfo(name)
    except (KeyError, OSError, ValueError) as error:
        raise ImproperlyConfigured("OKEY_TIME_ZONE must look like Europe/Istanbul.") from error
    return name


def _parsed(name: str, parse: Callable[[str], Parsed], value: str) -> Parsed:
    try:
        return parse(value)
    except (ImproperlyConfigured, ValueError):
        # Without the cause, which may quote a password.
        raise ImproperlyConfigured(f"{name} is not a valid URL.") from None


def data_dir(default: Path) -> Path:
    folder = Path(text("OKEY_DATA_DIR") or default).expanduser().resolve()
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise ImproperlyConfigured(f"OKEY_DATA_DIR cannot be used: {error}") from error
    return folder


def secret_key(folder: Path) -> str:
    if key := text("OKEY_SECRET_KEY"):
        return key
    path = folder / "secret_key"
    try:
        if not path.exists():
            _write_once(path, secrets.token_urlsafe(50))
        return path.read_text().strip()
    except OSError as error:
        raise ImproperlyConfigured(f"No secret key in OKEY_DATA_DIR: {error}") from error


def _write_once(path: Path, content: str) -> None:
    """Workers that start together must agree, so the file appears whole and the first one wins."""
    with tempfile.TemporaryDirectory(dir=path.parent) as scratch:
        draft = Path(scratch, path.name)
        draft.write_text(content)
        draft.chmod(0o600)
        with suppress(FileExistsError):
            os.link(draft, path)


def database(folder: Path) -> dict[str, Any]:
    url = text("DATABASE_URL")
    scheme = url.partition(":")[0] if url else "sqlite"
    if url and scheme in ("postgres", "postgresql"):
        config: dict[str, Any] = _parsed("DATABASE_URL", env.db_url_config, url)
        if not config.get("NAME"):
            raise ImproperlyConfigured("DATABASE_URL must end with the name of a database.")
        pool = {
            "min_size": 1,
            "max_size": number("OKEY_DATABASE_POOL", 16),
            "timeout": 2,
            # The pool doubles its wait between attempts, and would notice a restart minutes late.
            "reconnect_timeout": 1,
        }
        config["OPTIONS"] = {"pool": pool, **config.get("OPTIONS", {})}
        return config
    if scheme != "sqlite":
        raise ImproperlyConfigured("DATABASE_URL must start with postgres:// or sqlite://.")
    return {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": env.db_url_config(url)["NAME"] if url else str(folder / "okey.sqlite3"),
        "CONN_MAX_AGE": None,
        "OPTIONS": {
            "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
            # A deferred transaction that turns into a write fails at once instead of waiting.
            "transaction_mode": "IMMEDIATE",
            "timeout": 20,
        },
        # An in-memory database does not lock as the real one does.
        "TEST": {"NAME": str(folder / "test.db")},
    }


def channel_layers(redis_url: str | None, database_name: str) -> dict[str, Any]:
    if not redis_url:
        # The worker joins its group once, for as long as it runs.
        local = {"capacity": 10_000, "group_expiry": 2**31}
        return {"default": {"BACKEND": "games.live.local_layer.LocalLayer", "CONFIG": local}}
    if not redis_url.startswith(("redis://", "rediss://", "unix://")):
        raise ImproperlyConfigured("REDIS_URL must start with redis://, rediss:// or unix://.")
    # Redis database numbers do not keep two sites' pub/sub apart; a prefix does.
    prefix = text("OKEY_REDIS_PREFIX") or f"okey:{database_name}"
    config = {"hosts": [redis_url], "prefix": prefix}
    return {"default": {"BACKEND": "games.consumers.internals.RedisLayer", "CONFIG": config}}


def site_url() -> SplitResult | None:
    if not (value := text("OKEY_SITE_URL")):
        return None
    url = _parsed("OKEY_SITE_URL", urlsplit, value)
    if url.scheme not in ("http", "https") or not url.hostname or url.path not in ("", "/"):
        raise ImproperlyConfigured("OKEY_SITE_URL must look like https://okey.example.org.")
    return url


def email(site: SplitResult | None) -> dict[str, Any]:
    url = text("EMAIL_URL")
    if url and not site:
        # Otherwise whoever asks for a reset link would choose the host that it points to.
        raise ImproperlyConfigured("EMAIL_URL needs OKEY_SITE_URL, for the links in e-mails.")
    config: dict[str, Any] = _parsed("EMAIL_URL", env.email_url_config, url or "consolemail://")
    return config
