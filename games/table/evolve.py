"""Applies one event to a table. No rule is judged here."""

from typing import cast, get_args

from msgspec.structs import replace

from games.houserules.events import HouseEvent
from games.houserules.state import HouseState
from games.okey import play
from games.okey.events import RoundEvent
from games.okey.match import starting_totals
from games.okey.score import points_by_seat
from games.okey.seats import Seat, put
from games.okey.state import new_round
from games.table import events, house
from games.table.events import Event
from games.table.state import Chair, PastRound, Pause, Stage, Table

REFS_KEPT = 16
HISTORY_KEPT = 20

# One look-up, where `isinstance` would try the union's classes in turn on every move.
_ROUND_EVENTS = frozenset(get_args(RoundEvent))


def evolve(table: Table, event: Event) -> Table:
    if type(event) in _ROUND_EVENTS:
        return _in_round(table, cast("RoundEvent", event))
    match event:
        case events.ClockSet(deadline):
            return replace(table, deadline=deadline, held=None)
        case events.RefUsed(seat, ref):
            return _with_chair(table, seat, refs=(*table.chairs[seat].refs, ref)[-REFS_KEPT:])
        case events.MissedTurns(seat, count):
            return _with_chair(table, seat, missed=count)
        case events.ClockReset(deadline, held):
            return replace(table, deadline=deadline, held=held)
        case events.ChairChanged():
            return _chair_changed(table, event)
        case events.Barred(person):
            return replace(table, barred=(*table.barred, person))
        case events.WentAway(seat):
            return _with_chair(table, seat, away_since=table.at)
        case events.CameBack(seat):
            return _with_chair(table, seat, away_since=None)
        case events.Paused(by, time_left, until, counted):
            if counted and by is not None:
                table = _with_chair(table, by, pauses_used=table.chairs[by].pauses_used + 1)
            return replace(table, pause=Pause(by, time_left, until))
        case events.Resumed(deadline=deadline):
            return replace(table, pause=None, deadline=deadline)
    return _in_match(table, event)


def _in_match(table: Table, event: Event) -> Table:
    match event:
        case events.Removed():
            return table
        case events.HostChanged(person):
            return replace(table, later_host=person)
        case events.Rated():
            return replace(table, rated=True)
        case events.Dealt():
            return _dealt(table, event)
        case events.RoundEnded():
            return _round_ended(table, event)
        case events.Readied(seat):
            return replace(table, ready=(*table.ready, seat))
        case events.MatchEnded(places):
            return replace(table, stage=Stage.OVER, places=places)
        case events.RematchAsked(seat):
            return replace(table, rematch=(*table.rematch, seat))
        case events.RematchStarted(table_id):
            return replace(table, rematch_table=table_id)
        case events.Closed():
            return replace(table, stage=Stage.CLOSED, deadline=None, pause=None, house=HouseState())
    return house.evolve(table, cast("HouseEvent", event))


def _in_round(table: Table, event: RoundEvent) -> Table:
    after = replace(table, round=play.evolve(table.current, event))
    return house.notice(table, after, event) if table.options.house_rules else after


def _with_chair(table: Table, seat: Seat, **changes: object) -> Table:
    return replace(table, chairs=put(table.chairs, seat, replace(table.chairs[seat], **changes)))


def _chair_changed(table: Table, event: events.ChairChanged) -> Table:
    if event.person is not None and event.person == table.chairs[event.seat].person:
        return _with_chair(table, event.seat, bot=event.bot, left=event.left, missed=0)
    before = table.chairs[event.seat]
    late = before.joined_late if before.person else bool(table.history)
    chair = Chair(event.person, event.bot, event.left, joined_late=late)
    return replace(table, chairs=put(table.chairs, event.seat, chair))


def _dealt(table: Table, event: events.Dealt) -> Table:
    if table.options.kind.drop_in:
        chairs = tuple(replace(chair, pauses_used=0) for chair in table.chairs)
        table = replace(table, chairs=chairs, barred=())
    if table.places:  # the next match at the same table
        table = replace(table, totals=starting_totals(table.options.rules), history=(), places=None)
    return replace(
        table,
        stage=Stage.PLAYING,
        deal_number=table.deal_number + 1,
        round_number=event.round_number,
        deal=event.deal,
        salt=event.salt,
        round=new_round(table.options.rules, event.deal, table.totals, event.chanak),
        house=HouseState(),
        lines=None,
        ready=(),
    )


def _round_ended(table: Table, event: events.RoundEnded) -> Table:
    deltas = points_by_seat(event.lines)
    past = PastRound(table.deal_number, table.round_number, deltas)
    return replace(
        table,
        stage=Stage.BREAK,
        lines=event.lines,
        totals=tuple(total + delta for total, delta in zip(table.totals, deltas, strict=True)),
        history=(*table.history, past)[-HISTORY_KEPT:],
    )
