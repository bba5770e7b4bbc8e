"""Stopping and starting a table's clock."""

from games.okey.refusal import Refusal, RefusedError
from games.okey.seats import Seat
from games.table.draft import Draft
from games.table.events import Paused, Resumed
from games.table.refusal import TableRefusal
from games.table.state import Stage

SHARED_PAUSE_MS = 120_000


def set_pause(draft: Draft, seat: Seat, *, paused: bool) -> None:
    table = draft.table
    if not table.options.pauses or (table.pause and table.pause.by is None):
        raise RefusedError(TableRefusal.NOT_ALLOWED)
    if not paused:
        _resume(draft, seat)
        return
    if table.pause:
        raise RefusedError(TableRefusal.GAME_PAUSED)
    _check_running(draft)
    shared = len(table.people_playing) > 1
    if shared and table.pauses_left(seat) <= 0:
        raise RefusedError(TableRefusal.NO_PAUSES_LEFT)
    until = draft.now + SHARED_PAUSE_MS if shared else None
    draft.add(Paused(seat, table.time_left(draft.now), until, counted=shared))


def set_admin_pause(draft: Draft, *, paused: bool) -> None:
    if paused:
        _check_running(draft)
        draft.add(Paused(None, draft.table.time_left(draft.now), None))
    else:
        _resume(draft, None)


def limit_shared_pause(draft: Draft) -> None:
    """The endless pause of someone alone with bots gets an end when another person sits down."""
    pause = draft.table.pause
    if pause and pause.by is not None and not pause.until and len(draft.table.people_playing) > 1:
        draft.add(Paused(pause.by, pause.time_left, draft.now + SHARED_PAUSE_MS))


def expire(draft: Draft) -> None:
    pause = draft.table.pause
    if pause and pause.until is not None and draft.now >= pause.until:
        _resume(draft, pause.by)


def _resume(draft: Draft, by: Seat | None) -> None:
    if not draft.table.pause:
        raise RefusedError(TableRefusal.NOT_PAUSED)
    draft.add(Resumed(by, draft.now + draft.table.pause.time_left))


def _check_running(draft: Draft) -> None:
    if draft.table.stage not in (Stage.PLAYING, Stage.BREAK):
        raise RefusedError(Refusal.WRONG_PHASE)
