"""Who is online, in the ORM. Everything here blocks.

A row counts only while its worker renews a lease: a killed worker runs no `disconnect`.
"""

from collections.abc import Collection
from datetime import timedelta

from django.db.models import QuerySet
from django.utils import timezone
from msgspec import Struct

from accounts.identity import Identity, Person
from accounts.models import Player, Presence, Worker
from accounts.people import person_of
from accounts.tokens import guest_identity, identify
from games.storage.transactions import writing

LEASE = timedelta(seconds=25)


class Changes(Struct, frozen=True):
    """All that a worker has to write and to ask, since its last update."""

    worker_id: str
    tokens: list[str | None]  # None asks for a fresh guest
    leaving: set[int]
    reported: set[int]  # players whom another worker said have come or gone
    last_row: int
    known: Collection[int]  # those on this worker's roster
    here: set[int] | None  # all of this worker's players, when everything is to be checked


class Result(Struct, frozen=True):
    identities: list[Identity | None]
    arrived: dict[int, Person]
    departed: set[int]
    last_row: int


def run(changes: Changes) -> Result:
    found = identify([token for token in changes.tokens if token]) if changes.tokens else {}
    identities = [guest_identity() if t is None else found.get(t) for t in changes.tokens]
    coming = {identity.player_pk for identity in identities if identity}
    if coming or changes.leaving or changes.here is not None:
        _write(changes, coming)

    asked = changes.leaving | changes.reported | coming
    fresh = dict(_live().filter(id__gt=changes.last_row).values_list("id", "player_id"))
    if changes.here is not None:
        online, asked = set(_live().values_list("player_id", flat=True)), set(changes.known)
    else:
        online = set(_live().filter(player_id__in=asked).values_list("player_id", flat=True))
    # Whoever has just signed in is read again, since their name or score may have changed.
    returned = online & (coming | changes.reported)
    new = returned.union(pk for pk in online.union(fresh.values()) if pk not in changes.known)
    arrived = {pk: person_of(player) for pk, player in Player.objects.in_bulk(new).items()}
    return Result(identities, arrived, asked - online, max(fresh, default=changes.last_row))


@writing()
def _write(changes: Changes, coming: set[int]) -> None:
    now = timezone.now()
    if not Worker.objects.filter(id=changes.worker_id).update(renewed_at=now):
        Worker.objects.create(id=changes.worker_id, renewed_at=now)
    own = Presence.objects.filter(worker_id=changes.worker_id)
    leaving = changes.leaving
    if changes.here is not None:
        Worker.objects.filter(renewed_at__lt=now - 4 * LEASE).delete()
        listed = set(own.values_list("player_id", flat=True))
        unlisted = Player.objects.filter(pk__in=changes.here - listed)
        leaving, coming = listed - changes.here, coming.union(unlisted.values_list("pk", flat=True))
    if leaving:
        own.filter(player_id__in=leaving).delete()
    rows = [Presence(player_id=pk, worker_id=changes.worker_id) for pk in coming]
    Presence.objects.bulk_create(rows, ignore_conflicts=True)


def _live() -> QuerySet[Presence]:
    return Presence.objects.filter(worker__renewed_at__gt=timezone.now() - LEASE)
