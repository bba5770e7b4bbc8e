"""Turns environment variables into settings, and names the variable when one is wrong."""

import os
import re
import secrets
import tempfile
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar
from urllib.parse import SplitResult, quote, urlsplit
from zoneinfo import ZoneInfo

import environ
import idna
from django.core.exceptions import ImproperlyConfigured
from redis.connection import parse_url

env = environ.Env()
Parsed = TypeVar("Parsed")

DEFAULT_PORTS = {"http": 80, "https": 443}
# Up to the last @ that is not in the query, as in /okey?user=me@example.org.
_CREDENTIALS = re.compile(r"(?<=://)[^:/?#\[]*:(?:(?!/[^/?@]*\?\w+=).)*(?=@)")


def text(name: str) -> str | None:
    """An empty variable counts as unset. Read verbatim: a secret may start with `$`."""
    return os.environ.get(name) or None


def service_url(name: str) -> str | None:
    """People paste passwords as they are, so a /, ?, # or @ in one is escaped for them."""
    url = (text(name) or "").strip()
    return _CREDENTIALS.sub(lambda found: quote(found[0], safe=":%"), url, count=1) or None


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


def parsed(name: str, parse: Callable[[str], Parsed], value: str) -> Parsed:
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
        key = path.read_text().strip()
    except OSError as error:
        raise ImproperlyConfigured(f"No secret key in OKEY_DATA_DIR: {error}") from error
    if not key:
        raise ImproperlyConfigured(f"{path} is empty. Delete it, and a new key is made.")
    return key


def _write_once(path: Path, content: str) -> None:
    """Workers that start together must agree, so the file appears whole and the first one wins."""
    with tempfile.TemporaryDirectory(dir=path.parent) as scratch:
        draft = Path(scratch, path.name)
        draft.write_text(content)
        draft.chmod(0o600)
        with suppress(FileExistsError):
            os.link(draft, path)


def channel_layers(redis_url: str | None, database_name: str) -> dict[str, Any]:
    if not redis_url:
        # The worker joins its group once, for as long as it runs.
        local = {"capacity": 10_000, "group_expiry": 2**31}
        return {"default": {"BACKEND": "games.live.local_layer.LocalLayer", "CONFIG": local}}
    if not redis_url.startswith(("redis://", "rediss://", "unix://")):
        raise ImproperlyConfigured("REDIS_URL must start with redis://, rediss:// or unix://.")
    parsed("REDIS_URL", parse_url, redis_url)
    # Redis database numbers do not keep two sites' pub/sub apart; a prefix does.
    prefix = text("OKEY_REDIS_PREFIX") or f"okey:{database_name}"
    config = {"hosts": [redis_url], "prefix": prefix}
    return {"default": {"BACKEND": "games.consumers.internals.RedisLayer", "CONFIG": config}}


def site_url() -> SplitResult | None:
    if not (value := text("OKEY_SITE_URL")):
        return None
    url = parsed("OKEY_SITE_URL", urlsplit, value.strip())
    has_more = url.path not in ("", "/") or url.query or url.fragment or url.username
    if url.scheme not in DEFAULT_PORTS or not url.hostname or has_more:
        raise ImproperlyConfigured("OKEY_SITE_URL must look like https://okey.example.org.")
    return parsed("OKEY_SITE_URL", _as_browsers_send, value.strip())


def _as_browsers_send(address: str) -> SplitResult:
    """In ASCII and lower case, and without the scheme's own port."""
    url = urlsplit(address)
    name = str(url.hostname)
    host = f"[{name}]" if ":" in name else idna.encode(name, uts46=True).decode()
    port = "" if url.port in (None, DEFAULT_PORTS[url.scheme]) else f":{url.port}"
    return url._replace(netloc=host + port)


def host_of(site: SplitResult) -> str:
    return site.netloc.removesuffix(f":{site.port}")


def email(site: SplitResult | None) -> dict[str, Any]:
    url = service_url("EMAIL_URL")
    if url and not site:
        # Otherwise whoever asks for a reset link would choose the host that it points to.
        raise ImproperlyConfigured("EMAIL_URL needs OKEY_SITE_URL, for the links in e-mails.")
    config: dict[str, Any] = parsed("EMAIL_URL", env.email_url_config, url or "consolemail://")
    return config
