"""People come and go, and bots fill in."""

from collections.abc import Sequence

from games.okey.refusal import RefusedError
from games.okey.seats import SEATS, Seat
from games.okey.translatable import N_
from games.table import rematch, waiting
from games.table.actions import Attendance
from games.table.draft import Draft
from games.table.events import (
    Barred,
    CameBack,
    ChairChanged,
    Event,
    HostChanged,
    MissedTurns,
    Removed,
    WentAway,
)
from games.table.refusal import TableRefusal
from games.table.state import Chair, Stage, Table

MISSES_WHEN_GONE = 2
MISSES_WHEN_CONNECTED = 3
LONG_GONE_MS = 120_000
CLOCKLESS_WAIT_MS = 180_000  # the status line states it


def sit(draft: Draft, person: str, wanted: Seat | None) -> None:
    table = draft.table
    if person in table.barred:
        raise RefusedError(TableRefusal.NOT_ALLOWED, N_("You were removed from this table."))
    if (own := table.seat_of(person)) is not None:
        _return_to_seat(draft, own)
    elif table.stage is Stage.CLOSED:
        raise RefusedError(TableRefusal.GAME_NOT_FOUND, N_("This table is closed."))
    elif table.stage is not Stage.WAITING or table.options.kind.drop_in:
        _replace_a_bot(draft, person)
    if table.stage is Stage.WAITING:
        waiting.give_up_on_absent(draft)
        waiting.take_seat(draft, person, None if table.options.kind.plays_on else wanted)


def leave(draft: Draft, person: str) -> None:
    table = draft.table
    seat = table.seat_of(person)
    if seat is None or table.chairs[seat].left or not seats_matter(table, draft.now):
        return
    if table.stage is Stage.WAITING and not table.options.kind.plays_on:
        waiting.vacate(draft, seat)
    else:
        draft.add(ChairChanged(seat, person, bot=True, left=True))


def remove(draft: Draft, person: str) -> None:
    if draft.table.seat_of(person) is None or not draft.table.is_unfinished:
        raise RefusedError(TableRefusal.NOT_SEATED)
    draft.add(Removed(person))
    leave(draft, person)
    draft.add(Barred(person))


def hand_over(draft: Draft, person: str, successor: str) -> None:
    table = draft.table
    seat = table.seat_of(person)
    if seat is None or table.chairs[seat].left or not table.is_unfinished:
        return
    # The successor may have these same deals to play at another table.
    is_duplicate = table.options.kind.deal_seed is not None
    if table.seat_of(successor) is not None or successor in table.barred or is_duplicate:
        leave(draft, person)
    else:
        if person == table.host:
            draft.add(HostChanged(successor))
        draft.add(ChairChanged(seat, successor, table.chairs[seat].bot), WentAway(seat))


def note_attendance(draft: Draft, attendance: Attendance) -> None:
    for seat, chair in enumerate(draft.table.chairs):
        if chair.person in attendance.gone and chair.away_since is None:
            draft.add(WentAway(seat))
        elif chair.person in attendance.back and chair.away_since is not None:
            draft.add(CameBack(seat))


def count_missed_turn(draft: Draft, seat: Seat, *, connected: bool) -> None:
    chair = draft.table.chairs[seat]
    if chair.bot or not draft.table.is_unfinished:
        return
    if chair.missed + 1 >= (MISSES_WHEN_CONNECTED if connected else MISSES_WHEN_GONE):
        draft.add(ChairChanged(seat, chair.person, bot=True))
    else:
        draft.add(MissedTurns(seat, chair.missed + 1))


def clockless_wait_ends(table: Table) -> int | None:
    """When a bot takes over from someone who has gone and keeps others waiting without a clock."""
    if table.options.has_clock or table.pause:
        return None
    holds_others_up = table.waiting_for in table.people_away and table.people_present
    # From the last entry, so that the first to come back next day does not oust the others.
    return table.at + CLOCKLESS_WAIT_MS if holds_others_up else None


def end_clockless_wait(draft: Draft, ends: int | None) -> None:
    seat = draft.table.waiting_for
    if ends is not None and seat is not None and ends <= draft.now:
        _let_bots_mind(draft, [seat])


def clear_sleepers(draft: Draft, waker: str, asleep_since: int) -> None:
    """In a lobby game, a newcomer should not sit out the time-outs of people long gone."""
    table = draft.table
    if table.options.kind.drop_in and table.round and draft.now - asleep_since > LONG_GONE_MS:
        _let_bots_mind(draft, [s for s in table.people_playing if table.chairs[s].person != waker])


def seats_matter(table: Table, now: int) -> bool:
    return table.is_unfinished or rematch.is_open(table, now)


def seats_for_latecomers(table: Table) -> list[Seat]:
    """The best first. Only in a lobby game may a seat be one that a bot minds for someone."""
    chairs, drop_in = table.chairs, table.options.kind.drop_in
    if not (table.is_unfinished and (drop_in or table.options.late_entry)):
        return []
    free = [s for s in SEATS if chairs[s].bot and (drop_in or chairs[s].person is None)]
    return sorted(free, key=lambda seat: chairs[seat].person is not None)


def seating_events(chairs: Sequence[Chair]) -> tuple[Event, ...]:
    """Fills a new table. Its people are away until they have come to it."""
    seated = [ChairChanged(seat, chair.person, chair.bot) for seat, chair in enumerate(chairs)]
    return (*seated, *(WentAway(seat) for seat, chair in enumerate(chairs) if chair.person))


def _return_to_seat(draft: Draft, seat: Seat) -> None:
    chair = draft.table.chairs[seat]
    if not seats_matter(draft.table, draft.now):
        return
    if chair.bot:
        draft.add(ChairChanged(seat, chair.person))
    if chair.away_since is not None:
        draft.add(CameBack(seat))


def _replace_a_bot(draft: Draft, person: str) -> None:
    table = draft.table
    if not (free := seats_for_latecomers(table)):
        raise RefusedError(TableRefusal.TABLE_FULL)
    if displaced := table.chairs[free[0]].person:
        # They know this rack, so they may not take another seat in the same round.
        draft.add(Barred(displaced))
    draft.add(ChairChanged(free[0], person))
    if table.options.kind.drop_in:
        _let_bots_mind(draft, table.people_away)


def _let_bots_mind(draft: Draft, seats: Sequence[Seat]) -> None:
    chairs = draft.table.chairs
    draft.add(*(ChairChanged(seat, chairs[seat].person, bot=True) for seat in seats))
