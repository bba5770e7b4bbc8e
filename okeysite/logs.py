"""Keeps secrets out of the log. Addresses hold them: reset links, sign-in links, private tables."""

import logging
import re

from django.conf import settings
from django.urls import Resolver404, resolve

# These quote what a visitor sent: a path, with its query, or a whole Referer.
_QUOTE_REQUESTS = ("django.request", "django.security", "django.channels", "daphne", "uvicorn")
_PATH = re.compile(r"""(?:(?<![\w/])|(?<=\dm))(https?://[^/\s]*)?(/\S*?)(?=['">]*(?:\s|$))""")
_FIRST_WORD = re.compile(r"/[a-z.-]{1,20}(?=[/?]|$)")
_TOKEN = re.compile(r"okey_[\w:.-]{20,}")
_TABLE_ID = re.compile(r"(?<![\w.])\d{6,12}(\d{4})(?!\w)")


def route_of(address: str) -> str:
    """`/t/4294967296/?seat=1` is logged as `/t/<int:table_id>/`."""
    path = address.partition("?")[0]
    if path.startswith(str(settings.STATIC_URL)):
        return path
    try:
        route = resolve(path).route
    except Resolver404:
        first = _FIRST_WORD.match(path)
        known = first[0] if first else ""
        return path if path.rstrip("/") == known else f"{known}/..."
    return f"/{route}"


def with_routes(text: str) -> str:
    return _PATH.sub(lambda found: (found[1] or "") + route_of(found[2]), text)


class Formatter(logging.Formatter):
    def formatMessage(self, record: logging.LogRecord) -> str:  # noqa: N802
        if record.name.startswith(_QUOTE_REQUESTS):
            record.message = with_routes(record.message)
        return super().formatMessage(record)

    def format(self, record: logging.LogRecord) -> str:
        """The last digits of a table's id are enough to find it, and not to enter it."""
        return _TABLE_ID.sub(r"...\1", _TOKEN.sub("okey_...", super().format(record)))


def cover_uvicorn() -> None:
    """It has handlers and formats of its own, and passes the path as an argument."""

    def hide_paths(record: logging.LogRecord) -> bool:
        if isinstance(record.args, tuple):
            record.args = tuple(with_routes(a) if isinstance(a, str) else a for a in record.args)
        return True

    for name in ("uvicorn.access", "uvicorn.error"):
        logging.getLogger(name).addFilter(hide_paths)
