"""All that a feature adds to the running site, apart from its pages and its admin."""

from collections.abc import Awaitable, Callable, Mapping
from datetime import datetime
from typing import Any, TypeAlias

from django.db.models import QuerySet
from msgspec import Struct

from accounts.models import Player
from games.live.news import News
from games.worker.process import Worker
from games.worker.session import Session

# Takes the session and then the request's arguments as they were sent. True says that it stored
# a move, which counts against no limit.
Handler: TypeAlias = Callable[..., Awaitable[bool | None]]


class Job(Struct, frozen=True):
    """Every worker runs it, so work that must be done once has to be claimed in the database."""

    seconds: float
    run: Callable[[Worker], Awaitable[object]]


class Retention(Struct, frozen=True):
    now: datetime
    guests_since: datetime
    chat_since: datetime


class Feature(Struct, frozen=True):
    requests: Mapping[str, Handler] = {}  # by their names on the wire
    on_attach: Callable[[Session], Awaitable[None]] | None = None
    news: Mapping[type[News], Callable[[Worker, Any], None]] = {}  # from other workers and pages
    jobs: tuple[Job, ...] = ()
    export: Callable[[Player], dict[str, Any]] | None = None  # its part of a player's data
    stale: Callable[[Retention], dict[str, QuerySet[Any]]] | None = None  # what `prune` deletes
