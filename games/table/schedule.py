"""What a table will do next by itself, and when. Any worker can work this out from the state."""

from msgspec import Struct

from games.okey.classic import may_call_okey
from games.okey.seats import SEATS, Seat
from games.okey.state import ClassicState
from games.table import rematch, seating, waiting
from games.table.bot_wait import bot_wait
from games.table.state import Stage, Table


class Due(Struct, frozen=True):
    at: int
    bot: Seat | None = None  # the bot that acts then; None when a deadline expires


def next_due(table: Table) -> Due | None:
    if table.pause:
        return None if table.pause.until is None else Due(table.pause.until)
    if table.stage is Stage.PLAYING and (bot := _bot_to_act(table)) is not None:
        at = table.at + bot_wait(table)
        return Due(at if table.deadline is None else min(at, table.deadline), bot)
    if table.deadline is None and table.stage is Stage.PLAYING:
        wait_ends = seating.clockless_wait_ends(table)
        return None if wait_ends is None else Due(wait_ends)
    if table.deadline is None:
        ends = waiting.patience_ends(table) if table.stage is Stage.WAITING else {}
        return Due(min(ends.values())) if ends else None
    return Due(table.deadline) if table.is_unfinished or rematch.is_awaited(table) else None


def _bot_to_act(table: Table) -> Seat | None:
    round_, seat = table.current, table.waiting_for
    assert seat is not None
    if table.chairs[seat].bot:
        return seat
    if (
        table.house.prompt
        or not isinstance(round_.variant, ClassicState)
        or not round_.okey_is_waiting
    ):
        return None
    callers = (s for s in SEATS if table.chairs[s].bot and s not in round_.rules.side_of(seat))
    return next((s for s in callers if may_call_okey(round_, s)), None)
