"""The database's settings, and how a worker's threads share its connections."""

import sqlite3
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import urlsplit

from django.core.exceptions import ImproperlyConfigured

from okeysite.environment import env, number, parsed, service_url

OLDEST_SQLITE = (3, 35)  # for RETURNING; Django itself accepts 3.31
DEFAULT_POOL, SMALLEST_POOL = 16, 3
MOST_SOCKET_THREADS, MOST_PAGE_THREADS = 4, 8


class Threads(NamedTuple):
    """Each holds one connection at most. With the thread that stores moves, they fit the pool."""

    sockets: int
    pages: int


def threads() -> Threads:
    spare = _pool_size() - 1
    sockets = min(MOST_SOCKET_THREADS, spare // 2)
    return Threads(sockets, min(MOST_PAGE_THREADS, spare - sockets))


def configuration(folder: Path) -> dict[str, Any]:
    url = service_url("DATABASE_URL")
    if not url:
        return _sqlite(folder / "okey.sqlite3", folder)
    if url.startswith(("postgres:", "postgresql:")):
        return _postgres(url)
    if url.startswith("sqlite:"):
        return _sqlite(_sqlite_file(url), folder)
    raise ImproperlyConfigured("DATABASE_URL must start with postgres:// or sqlite://.")


def _pool_size() -> int:
    size = number("OKEY_DATABASE_POOL", DEFAULT_POOL)
    if size < SMALLEST_POOL:
        raise ImproperlyConfigured(
            f"OKEY_DATABASE_POOL must be {SMALLEST_POOL} or more: "
            "moves, sockets and pages each need a connection."
        )
    return size


def _postgres(url: str) -> dict[str, Any]:
    config: dict[str, Any] = parsed("DATABASE_URL", env.db_url_config, url)
    if not config.get("NAME"):
        raise ImproperlyConfigured("DATABASE_URL must end with the name of a database.")
    pool = {
        "min_size": 1,
        "max_size": _pool_size(),
        "timeout": 2,
        # The pool doubles its wait between attempts, and would notice a restart minutes late.
        "reconnect_timeout": 1,
    }
    config["OPTIONS"] = {"pool": pool, **config.get("OPTIONS", {})}
    return config


def _sqlite_file(url: str) -> Path:
    # django-environ takes a name after two slashes for a host, and keeps the site in memory.
    has_host = parsed("DATABASE_URL", urlsplit, url).netloc
    name = ":memory:" if has_host else env.db_url_config(url)["NAME"]
    if name == ":memory:":
        raise ImproperlyConfigured(
            "DATABASE_URL names no file. Write sqlite:///okey.db for one in this folder, "
            "or sqlite:////var/lib/okey/okey.db for a whole path."
        )
    file = Path(name).resolve()
    if file.is_dir() or not file.parent.is_dir():
        raise ImproperlyConfigured(f"DATABASE_URL: {file} is not a file in an existing folder.")
    return file


def _sqlite(file: Path, folder: Path) -> dict[str, Any]:
    if sqlite3.sqlite_version_info < OLDEST_SQLITE:
        raise ImproperlyConfigured(
            "Okey needs SQLite {}.{} or later, ".format(*OLDEST_SQLITE)
            + f"and this Python has {sqlite3.sqlite_version}. "
            "Use a newer Python or system, or PostgreSQL (set DATABASE_URL)."
        )
    return {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": str(file),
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
