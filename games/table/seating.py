"""Who sits where: people come and go, and bots fill in."""

from games.okey.refusal import Refusal, RefusedError
from games.okey.seats import SEATS, Seat
from games.table import pausing, rounds
from games.table.draft import Draft
from games.table.events import (
    Barred,
    ChairChanged,
    ClockSet,
    MissedTurns,
    RematchAsked,
    RematchStarted,
)
from games.table.ids import new_table_id
from games.table.log import Entry
from games.table.refusal import TableRefusal
from games.table.state import UNFINISHED, Stage, Table

MISSES_WHEN_GONE = 2
MISSES_WHEN_CONNECTED = 3
REMATCH_START_MS = 2_000  # for pages to reach the new table
LONG_GONE_MS = 120_000


def sit(draft: Draft, person: str, wanted: Seat | None) -> None:
    table = draft.table
    own = table.seat_of(person)
    if person in table.barred:
        raise RefusedError(TableRefusal.NOT_ALLOWED)
    if own is None and table.stage is Stage.CLOSED:
        raise RefusedError(TableRefusal.GAME_NOT_FOUND)
    if own is None and table.options.lobby_game:
        _replace_a_bot(draft, person)
    elif table.stage is Stage.WAITING and (own is None or wanted not in (None, own)):
        seat = _seat_before_start(table, wanted, own)
        if own is not None:
            draft.add(ChairChanged(own, None, bot=table.chairs[seat].bot))
        draft.add(ChairChanged(seat, person))
    elif own is None:
        raise RefusedError(TableRefusal.TABLE_FULL)
    elif table.chairs[own].bot and table.stage in UNFINISHED:
        draft.add(ChairChanged(own, person))
    _start_if_full(draft)
    pausing.limit_shared_pause(draft)


def leave(draft: Draft, person: str) -> None:
    table = draft.table
    seat = table.seat_of(person)
    if seat is None or table.chairs[seat].left or table.stage is Stage.CLOSED:
        return
    if table.stage is Stage.WAITING:
        draft.add(ChairChanged(seat, None, bot=table.options.lobby_game), ClockSet(None))
        return
    if table.stage is Stage.OVER and not _rematch_is_open(draft):
        return
    draft.add(ChairChanged(seat, person, bot=True, left=True))
    if not table.pause:
        rounds.end_break_if_all_ready(draft)
    _start_rematch_if_agreed(draft)


def remove(draft: Draft, person: str) -> None:
    if draft.table.seat_of(person) is None or draft.table.stage not in UNFINISHED:
        raise RefusedError(TableRefusal.NOT_SEATED)
    leave(draft, person)
    draft.add(Barred(person))


def fill_with_bots(draft: Draft) -> None:
    table = draft.table
    if table.stage is not Stage.WAITING:
        raise RefusedError(Refusal.WRONG_PHASE)
    draft.add(*(ChairChanged(s, None, bot=True) for s in SEATS if table.chairs[s].is_empty))
    _start_if_full(draft)


def count_missed_turn(draft: Draft, seat: Seat, *, connected: bool) -> None:
    chair = draft.table.chairs[seat]
    if chair.bot or draft.table.stage is Stage.OVER:
        return
    if chair.missed + 1 >= (MISSES_WHEN_CONNECTED if connected else MISSES_WHEN_GONE):
        draft.add(ChairChanged(seat, chair.person, bot=True))
    else:
        draft.add(MissedTurns(seat, chair.missed + 1))


def clear_sleepers(draft: Draft, waker: str, asleep_since: int) -> None:
    """In the lobby game, a newcomer should not sit out the time-outs of people long gone."""
    table = draft.table
    if table.options.lobby_game and table.round and draft.now - asleep_since > LONG_GONE_MS:
        gone = [seat for seat in table.people_playing if table.chairs[seat].person != waker]
        draft.add(*(ChairChanged(seat, table.chairs[seat].person, bot=True) for seat in gone))


def ask_rematch(draft: Draft, seat: Seat) -> None:
    if not _rematch_is_open(draft):
        raise RefusedError(Refusal.WRONG_PHASE)
    if seat not in draft.table.rematch:
        draft.add(RematchAsked(seat))
        _start_rematch_if_agreed(draft)


def rematch_entry(finished: Table) -> Entry:
    """The first entry of the next table: the same people in the same seats."""
    seated = (ChairChanged(seat, c.player, c.bot) for seat, c in enumerate(finished.chairs))
    return Entry(1, finished.at, (*seated, ClockSet(finished.at + REMATCH_START_MS)))


def _rematch_is_open(draft: Draft) -> bool:
    table = draft.table
    return table.stage is Stage.OVER and not table.rematch_table and table.time_left(draft.now) > 0


def _start_rematch_if_agreed(draft: Draft) -> None:
    table = draft.table
    if table.people_playing and set(table.people_playing) <= set(table.rematch):
        draft.add(RematchStarted(new_table_id(draft.chance, private=table.options.private)))


def _seat_before_start(table: Table, wanted: Seat | None, own: Seat | None) -> Seat:
    empty = [seat for seat in SEATS if table.chairs[seat].is_empty]
    if own is None and not empty:
        raise RefusedError(TableRefusal.TABLE_FULL)
    if wanted is None:
        return empty[0]
    # Someone already seated may change places with a bot, to choose a partner.
    if wanted in empty or (own is not None and table.chairs[wanted].bot):
        return wanted
    raise RefusedError(TableRefusal.SEAT_TAKEN)


def _replace_a_bot(draft: Draft, person: str) -> None:
    chairs = draft.table.chairs
    free = [seat for seat in SEATS if chairs[seat].bot]
    if not free:
        raise RefusedError(TableRefusal.TABLE_FULL)
    seat = min(free, key=lambda seat: chairs[seat].person is not None)
    if displaced := chairs[seat].person:
        # They know this rack, so they may not take another seat in the same round.
        draft.add(Barred(displaced))
    draft.add(ChairChanged(seat, person))


def _start_if_full(draft: Draft) -> None:
    table = draft.table
    if table.stage is Stage.WAITING and table.deadline is None and table.is_full:
        draft.add(ClockSet(draft.now))
