"""Finding, opening and retiring tables. Everything here blocks."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import timedelta
from itertools import count
from secrets import SystemRandom

from django.db import IntegrityError
from django.db.models import Count, Exists, OuterRef, Q, QuerySet
from django.utils import timezone
from msgspec.structs import replace

from games import models
from games.okey.match import ends_on_points
from games.okey.refusal import RefusedError
from games.protocol.refusals import SiteRefusal
from games.protocol.terms import Atom, Props, Term
from games.rulesets.resolve import resolve
from games.storage.offline import submit_now
from games.storage.summaries import create_table
from games.storage.transactions import writing
from games.table.actions import Close
from games.table.ids import new_table_id
from games.table.options import LOBBY_OPTIONS, Options
from games.table.refusal import TableRefusal
from games.table.state import UNFINISHED, Stage

MAX_OPEN_TABLES = 30  # that one player sits at, and that one player has waiting for people
MAX_LISTED = 50  # waiting, and as many running
LISTED_WHILE = timedelta(minutes=15)
CLOSED_AFTER = timedelta(days=1)


def create(options: Options, house_rules: Sequence[str], creator_pk: int) -> int:
    if house_rules:
        options = replace(options, house_rules=resolve(house_rules, creator_pk))
    waiting = models.Table.objects.filter(creator_id=creator_pk, stage=Stage.WAITING.value)
    if waiting.count() >= MAX_OPEN_TABLES:
        raise RefusedError(SiteRefusal.TOO_MANY_TABLES, most=MAX_OPEN_TABLES)
    table_id = _unused_id(private=options.private)
    create_table(table_id, options, creator_pk)
    return table_id


def tables_held_by(player_pk: int) -> list[int]:
    return list(_held_seats(player_pk).values_list("table_id", flat=True))


def check_may_sit(player_pk: int) -> None:
    if _held_seats(player_pk).count() >= MAX_OPEN_TABLES:
        raise RefusedError(SiteRefusal.TOO_MANY_TABLES, most=MAX_OPEN_TABLES)


def own_lobby_table(player_pk: int) -> int | None:
    own = _lobby_tables().filter(seats__player_id=player_pk).order_by("seats__left")
    return own.values_list("id", flat=True).first()


def lobby_table_for(player_pk: int, refused_at: Sequence[int]) -> int:
    """The table where the player has a seat, else the fullest with room, else a new one."""
    while True:
        own = own_lobby_table(player_pk)
        if own is not None and own not in refused_at:
            return own
        has_a_bot = Exists(models.Seat.objects.filter(table=OuterRef("id"), bot=True))
        roomy = _by_people().filter(has_a_bot).exclude(id__in=refused_at)
        if table_id := roomy.values_list("id", flat=True).first():
            return table_id
        taken = set(_lobby_tables().values_list("lobby_number", flat=True))
        number = next(n for n in count(1) if n not in taken)
        with suppress(IntegrityError):  # another worker has just opened it
            create_table(_unused_id(private=False), LOBBY_OPTIONS, None, number)


def busiest_lobby_table() -> int:
    table = _lively_lobby_tables().first() or _by_people().first()
    if table is None:
        raise RefusedError(TableRefusal.GAME_NOT_FOUND)
    return table.id


def public_listing() -> dict[int, Props]:
    recent = models.Table.objects.filter(
        private=False, active_at__gt=timezone.now() - LISTED_WHILE, lobby_number=None
    ).order_by("-created_at")
    waiting = recent.filter(stage=Stage.WAITING.value)
    running = recent.filter(stage__in=(Stage.PLAYING.value, Stage.BREAK.value))
    # The lobby game's tables share one id, so only the one that it shows to spectators is listed.
    parts = (waiting, _lively_lobby_tables()[:1], running)
    return {id_: props for part in parts for id_, props in _listed(part, mine=False).items()}


def own_listing(player_pk: int) -> dict[int, Props]:
    own = models.Table.objects.filter(id__in=tables_held_by(player_pk))
    return _listed(own.order_by("-created_at"), mine=True)


@writing()
def keep_awake(table_ids: Sequence[int]) -> None:
    models.Table.objects.filter(id__in=table_ids).update(active_at=timezone.now())


def close_forgotten() -> None:
    asleep = models.Table.objects.filter(
        stage__in=_UNFINISHED, active_at__lt=timezone.now() - CLOSED_AFTER
    )
    for table_id in asleep.values_list("id", flat=True)[:200]:
        submit_now(table_id, Close())


_UNFINISHED = [stage.value for stage in UNFINISHED]


def _unused_id(*, private: bool) -> int:
    while True:
        table_id = new_table_id(SystemRandom(), private=private)
        if not models.Table.objects.filter(id=table_id).exists():
            return table_id


def _held_seats(player_pk: int) -> QuerySet[models.Seat]:
    return models.Seat.objects.filter(player_id=player_pk, left=False, table__stage__in=_UNFINISHED)


def _lobby_tables() -> QuerySet[models.Table]:
    return models.Table.objects.filter(lobby_number__gte=1)


def _by_people() -> QuerySet[models.Table]:
    people = Count("seats", filter=Q(seats__bot=False))
    return _lobby_tables().annotate(people=people).order_by("-people", "lobby_number")


def _lively_lobby_tables() -> QuerySet[models.Table]:
    return _by_people().filter(Q(people__gt=0), active_at__gt=timezone.now() - LISTED_WHILE)


def _listed(tables: QuerySet[models.Table], *, mine: bool) -> dict[int, Props]:
    rows = tables.prefetch_related("seats__player")[:MAX_LISTED]
    return {row.game_id: _props(row, mine=mine) for row in rows}


def _props(row: models.Table, *, mine: bool) -> Props:
    options = row.options
    endless = options.lobby_game or ends_on_points(options.rules)
    players: list[Term] = [
        Atom("bot") if seat.bot else seat.player.display_name if seat.player else None
        for seat in row.seats.all()
    ]
    return [
        ("id", row.game_id),
        ("table_name", row.name),
        ("game_type", Atom(row.game_type)),
        ("speed", Atom(options.speed)),
        ("rounds", None if endless else options.rounds),
        ("pairs", options.rules.partners),
        ("stage", Atom(row.stage)),
        ("players", players),
        ("mine", mine),
        ("observer_flag", options.spectators),
        ("prepared", bool(options.deals)),
        ("house_rules", len(options.house_rules)),
    ]
