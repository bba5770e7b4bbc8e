"""Keeps the rows that lists, profiles and the admin read in step with the log."""

from collections.abc import Sequence

from django.utils import timezone

from accounts.models import Player
from games import models
from games.okey.seats import SEATS
from games.storage.duplicates import group_of
from games.storage.signals import match_ended, rematch_opened
from games.storage.wall_clock import now_ms
from games.table import events, log, rematch
from games.table.log import Entry, Step
from games.table.options import Options
from games.table.seating import seating_events
from games.table.state import Chair, Stage, Table, new_table

_SUMMARISED = frozenset(
    (
        events.ChairChanged,
        events.WentAway,
        events.CameBack,
        events.Paused,
        events.Resumed,
        events.Dealt,
        events.RoundEnded,
        events.RematchStarted,
        events.Closed,
    )
)


def concern(entry: Entry) -> bool:
    return not _SUMMARISED.isdisjoint(map(type, entry.events))


def insert_table(
    table_id: int,
    options: Options,
    chairs: Sequence[Chair] = (),
    *,
    creator_pk: int | None = None,
    lobby_number: int | None = None,
) -> None:
    models.Table.objects.create(
        id=table_id,
        options_json=log.write_options(options),
        name=options.name,
        game_type=options.rules.game_type.value,
        private=options.private,
        clockless=not options.has_clock,
        duplicate_group=group_of(options),
        lobby_number=lobby_number,
        creator_id=creator_pk,
    )
    table = new_table(options)
    models.Seat.objects.bulk_create(
        models.Seat(table_id=table_id, number=seat, bot=table.chairs[seat].bot) for seat in SEATS
    )
    if chairs:
        entry = Entry(1, now_ms(), seating_events(chairs))
        models.Entry.objects.create(table_id=table_id, seq=entry.seq, body=log.write_entry(entry))
        update(table_id, log.steps_of(table, entry))


def update(table_id: int, steps: Sequence[Step]) -> None:
    after = steps[-1][2]
    changes: dict[str, object] = {
        # A table that goes on to another match is never over.
        "stage": (Stage.BREAK if after.is_between_rounds else after.stage).value,
        "paused": after.pause is not None,
        "deserted": not after.people_present,
        "active_at": timezone.now(),
        "idle_minutes": 0,
    }
    for _, event, table in steps:
        match event:
            # A finished match keeps the seats that it ended with.
            case events.ChairChanged(seat) | events.WentAway(seat) | events.CameBack(seat) if (
                table.is_unfinished
            ):
                _seat_row(table_id, seat, table.chairs[seat])
            case events.HostChanged(person):
                changes["creator_id"] = _player_pk(person)
            case events.Rated():
                changes["rated"] = True
            case events.RoundEnded():
                _result_row(table_id, table)
            case events.MatchEnded(places) if not table.is_unfinished:
                changes["finished_at"] = timezone.now()
                for seat in SEATS:
                    row = models.Seat.objects.filter(table_id=table_id, number=seat)
                    row.update(place=places[seat], total=table.totals[seat])
            case events.RematchStarted(next_id):
                insert_table(next_id, *rematch.next_table(table))
                rematch_opened.send(models.Table, table_id=table_id, next_id=next_id)
            case events.Closed():
                changes["lobby_number"] = None
    models.Table.objects.filter(id=table_id).update(**changes)
    if "finished_at" in changes:
        match_ended.send(models.Table, table_id=table_id)


def _player_pk(person: str | None) -> int | None:
    if person is None:
        return None
    return Player.objects.filter(public_id=person).values_list("pk", flat=True).first()


def _seat_row(table_id: int, seat: int, chair: Chair) -> None:
    row = models.Seat.objects.filter(table_id=table_id, number=seat)
    row.update(
        player_id=_player_pk(chair.person),
        bot=chair.bot,
        left=chair.left,
        away=chair.away_since is not None,
        joined_late=chair.joined_late,
    )


def _result_row(table_id: int, table: Table) -> None:
    outcome = table.current.outcome
    assert outcome is not None
    winner = None if outcome.winner is None else table.chairs[outcome.winner].player
    result = models.RoundResult.objects.create(
        table_id=table_id,
        deal=table.deal_number,
        round=table.round_number,
        last_seq=table.seq,
        ending=outcome.ending.value,
        winner_seat=outcome.winner,
        winner_id=_player_pk(winner),
        with_okey=outcome.with_okey,
        with_pairs=outcome.with_pairs,
        deltas=list(table.history[-1].deltas),
    )
    players = Player.objects.filter(public_id__in=_who_played(table_id, table))
    result.players.add(*players.values_list("pk", flat=True))


def _who_played(table_id: int, table: Table) -> set[str]:
    """Those who played the round's start or its end. One that a bot played is not their own."""
    people = {chair.player for chair in table.chairs if chair.player}
    if len(people) < len(SEATS):
        deal = models.Entry.objects.get(table_id=table_id, deal=table.deal_number)
        before = log.read_checkpoint(deal.checkpoint, table.options)
        people |= {chair.player for chair in before.chairs if chair.player}
    return people
