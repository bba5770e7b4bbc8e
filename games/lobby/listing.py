"""The list of tables: a player's own, then the public ones."""

import asyncio
import time
from collections.abc import Collection
from itertools import chain, islice

from django.db.models import Exists, OuterRef, QuerySet
from msgspec.structs import replace

from games import models
from games.lobby import lobby_game
from games.protocol.table_options import changed_options
from games.protocol.terms import Atom, Props, Term
from games.table.lobby_games import LOBBY_GAMES
from games.table.options import Options
from games.table.state import UNFINISHED, Stage
from games.worker.session import Session

MAX_LISTED = 50  # waiting, and as many running
CACHED_S = 0.5


class _Cache:
    lock = asyncio.Lock()
    tables: dict[int, Props] = {}
    read_at = float("-inf")


async def listing_for(session: Session) -> list[Props]:
    database = session.worker.database
    own = (await database.run(own_listings, [session.visitor.pk]))[session.visitor.pk]
    async with _Cache.lock:
        if time.monotonic() - _Cache.read_at > CACHED_S:
            _Cache.tables = await database.run(public_listing)
            _Cache.read_at = time.monotonic()
    return [*own.values(), *(props for id_, props in _Cache.tables.items() if id_ not in own)]


def table_with_room(options: Options) -> int | None:
    """A listed table with just these options. Those who wait come before a game that is running."""
    waiting, running = (
        tables.filter(game_type=options.rules.game_type)[:MAX_LISTED] for tables in _public_tables()
    )
    joinable = (row for row in running.prefetch_related("seats") if _has_late_seat(row, options))
    rows = chain(waiting, joinable)
    return next((row.id for row in rows if replace(row.options, host=None) == options), None)


def public_listing() -> dict[int, Props]:
    waiting, running = _public_tables()
    # A lobby game's tables share one id, so only the one that it shows to spectators is listed.
    lobby_games = (lobby_game.tables_in_use(game_id)[:1] for game_id in LOBBY_GAMES)
    parts = (waiting, *lobby_games, running)
    return {id_: props for part in parts for id_, props in _listed(part).items()}


def own_listings(player_pks: Collection[int]) -> dict[int, dict[int, Props]]:
    held = models.Seat.objects.filter(player__in=player_pks, left=False)
    tables = models.Table.objects.filter(id__in=held.values("table"), stage__in=UNFINISHED)
    listings: dict[int, dict[int, Props]] = {pk: {} for pk in player_pks}
    for row in tables.order_by("-created_at").prefetch_related("seats__player"):
        props = _props(row, mine=True)
        for seat in row.seats.all():
            if seat.player_id in listings and not seat.left:
                listings[seat.player_id][row.game_id] = props
    return {pk: dict(islice(own.items(), MAX_LISTED)) for pk, own in listings.items()}


def _public_tables() -> tuple[QuerySet[models.Table], QuerySet[models.Table]]:
    """Those that wait for players, and those that are running."""
    lively = models.Table.objects.lively().filter(private=False, lobby_number=None)
    has_room = Exists(models.Seat.objects.filter(table=OuterRef("id"), player=None, bot=False))
    waiting = lively.filter(has_room, stage=Stage.WAITING)
    running = lively.filter(stage__in=(Stage.PLAYING, Stage.BREAK))
    return waiting.order_by("-created_at"), running.order_by("-created_at")


def _has_late_seat(row: models.Table, options: Options) -> bool:
    bots = [seat for seat in row.seats.all() if seat.bot]
    minding_nobody = any(seat.player_id is None for seat in bots)
    has_seat = bool(bots) if options.kind.drop_in else options.late_entry and minding_nobody
    return has_seat and not row.paused


def _listed(tables: QuerySet[models.Table]) -> dict[int, Props]:
    rows = tables.prefetch_related("seats__player")[:MAX_LISTED]
    return {row.game_id: _props(row, mine=False) for row in rows}


def _props(row: models.Table, *, mine: bool) -> Props:
    options = row.options
    players: list[Term] = [
        Atom("bot") if seat.bot else seat.player.display_name if seat.player else None
        for seat in row.seats.all()
    ]
    return [
        ("id", row.game_id),
        ("table_name", row.name),
        ("game_type", Atom(row.game_type)),
        ("speed", Atom(options.speed)),
        ("rounds", options.last_round),
        ("pairs", options.rules.partners),
        ("stage", Atom(row.stage)),
        ("players", players),
        ("mine", mine),
        ("observer_flag", options.spectators),
        ("prepared", bool(options.deals)),
        ("house_rules", len(options.house_rules)),
        ("options", changed_options(options)),
        ("lobby_game", options.kind.shared_id is not None),
        ("joinable", _has_late_seat(row, options)),
    ]
