"""Stopping and starting a table's clock."""

from games.okey.refusal import Refusal, RefusedError
from games.okey.seats import Seat
from games.okey.translatable import N_
from games.table.draft import Draft
from games.table.events import Paused, Resumed
from games.table.refusal import TableRefusal
from games.table.state import Stage

SHARED_PAUSE_MS = 120_000


def set_pause(draft: Draft, seat: Seat, *, paused: bool) -> None:
    table = draft.table
    if table.pause and table.pause.by is None:
        sentence = N_("An admin has paused the game, and only an admin can resume it.")
        raise RefusedError(TableRefusal.NOT_ALLOWED, sentence)
    if not table.options.pauses:
        raise RefusedError(TableRefusal.NOT_ALLOWED, N_("This table allows no pauses."))
    if not paused:
        _resume(draft, seat)
        return
    if table.pause:
        raise RefusedError(TableRefusal.GAME_PAUSED)
    _check_running(draft)
    shared = len(table.people_playing) > 1 or table.options.kind.plays_on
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


def reconsider(draft: Draft) -> None:
    """A pause ends when its player leaves, and an endless one gets an end when another sits."""
    table, pause = draft.table, draft.table.pause
    if pause is None or pause.by is None:
        return
    if table.chairs[pause.by].left:
        _resume(draft, pause.by)
    elif not pause.until and set(table.people_playing) - {pause.by}:
        draft.add(Paused(pause.by, pause.time_left, draft.now + SHARED_PAUSE_MS))


def expire(draft: Draft) -> None:
    pause = draft.table.pause
    if pause and pause.until is not None and draft.now >= pause.until:
        _resume(draft, pause.by)


def _resume(draft: Draft, by: Seat | None) -> None:
    if not draft.table.pause:
        raise RefusedError(TableRefusal.NOT_PAUSED)
    draft.add(Resumed(by, draft.deadline_in(draft.table.pause.time_left)))


def _check_running(draft: Draft) -> None:
    if draft.table.stage is not Stage.PLAYING and not draft.table.is_between_rounds:
        raise RefusedError(Refusal.WRONG_PHASE)
