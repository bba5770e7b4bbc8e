"""After a match: who wants another, and when it starts."""

from msgspec.structs import replace

from games.okey.refusal import Refusal, RefusedError
from games.okey.seats import Seat
from games.table.draft import Draft
from games.table.events import ClockReset, ClockSet, RematchAsked, RematchStarted
from games.table.ids import new_table_id
from games.table.kinds import Afterwards
from games.table.options import Options
from games.table.state import Chair, Stage, Table

ANSWER_MS = 25_000  # for the others, once someone has asked
ARRIVE_MS = 15_000  # for pages to reach the new table


def is_open(table: Table, now: int) -> bool:
    offered = table.stage is Stage.OVER and table.options.kind.afterwards is Afterwards.REMATCH
    return offered and not table.rematch_table and table.time_left(now) > 0


def ask(draft: Draft, seat: Seat) -> None:
    table = draft.table
    if not is_open(table, draft.now):
        raise RefusedError(Refusal.WRONG_PHASE)
    if seat not in table.rematch:
        draft.add(RematchAsked(seat))
        if not table.rematch and not _all_have_asked(draft.table):
            draft.add(ClockReset(draft.now + ANSWER_MS))


def start_if_agreed(draft: Draft) -> None:
    if is_open(draft.table, draft.now) and _all_have_asked(draft.table):
        _start(draft)


def is_awaited(table: Table) -> bool:
    """Whether the deadline will start a rematch for those who have asked."""
    return table.stage is Stage.OVER and bool(table.rematch) and not table.rematch_table


def expire(draft: Draft) -> None:
    table = draft.table
    assert table.deadline is not None
    is_stale = draft.now > table.deadline + ANSWER_MS  # nobody was running the table
    if not is_stale and set(table.rematch) & set(table.people_present):
        _start(draft)
    else:
        draft.add(ClockSet(None))


def next_table(finished: Table) -> tuple[Options, list[Chair]]:
    """Those who asked keep their seats, and bots take the others."""
    options = finished.options
    chairs = [
        Chair(chair.player) if chair.player and seat in finished.rematch else Chair(bot=True)
        for seat, chair in enumerate(finished.chairs)
    ]
    return replace(options, host=None, kind=replace(options.kind, no_show_ms=ARRIVE_MS)), chairs


def _all_have_asked(table: Table) -> bool:
    return bool(table.people_present) and set(table.people_present) <= set(table.rematch)


def _start(draft: Draft) -> None:
    draft.add(RematchStarted(new_table_id(draft.chance, private=draft.table.options.private)))
