"""The one way to change a table: an action gives a draft of its next entry, or is refused."""

from random import Random

from games.okey.refusal import RefusedError
from games.okey.seats import Seat
from games.table import actions, pausing, rounds, seating
from games.table.actions import Action
from games.table.draft import Draft
from games.table.events import Closed, MissedTurns, RefUsed
from games.table.refusal import TableRefusal
from games.table.state import UNFINISHED, Stage, Table


def decide(table: Table, action: Action, now: int, chance: Random) -> Draft:
    """The draft has no steps when there is nothing to do, as for a repeated ref."""
    draft = Draft(table, now, chance)
    match action:
        case actions.Act():
            _act(draft, action)
        case actions.BotActs(seq, seat, game_action) if seq == table.seq:
            rounds.bot_acts(draft, seat, game_action)
        case actions.Expire(seq, connected) if seq == table.seq:
            _expire(draft, connected=connected)
        case actions.Sit(person, seat):
            seating.sit(draft, person, seat)
        case actions.Leave(person):
            seating.leave(draft, person)
        case actions.SetPause(person, paused):
            pausing.set_pause(draft, _playing_seat(table, person), paused=paused)
        case actions.RestartClock():
            rounds.restart_clock(draft)
        case actions.Wake(person, asleep_since):
            seating.clear_sleepers(draft, person, asleep_since)
            rounds.restart_clock(draft)
        case actions.AdminPause(paused):
            pausing.set_admin_pause(draft, paused=paused)
        case actions.Remove(person):
            seating.remove(draft, person)
        case actions.Close() if table.stage in UNFINISHED:
            draft.add(Closed())
    return draft


def _playing_seat(table: Table, person: str) -> Seat:
    seat = table.seat_of(person)
    if seat is None or table.chairs[seat].bot:
        raise RefusedError(TableRefusal.NOT_SEATED)
    return seat


def _act(draft: Draft, action: actions.Act) -> None:
    table, ref = draft.table, action.ref
    if ref is not None:
        owned = table.seat_of(action.person)
        if owned is not None and ref in table.chairs[owned].refs:
            return
    seat = _playing_seat(table, action.person)
    if table.pause:
        raise RefusedError(TableRefusal.GAME_PAUSED)
    match action.game_action:
        case actions.Ready():
            rounds.ready(draft, seat)
        case actions.FillWithBots():
            seating.fill_with_bots(draft)
        case actions.Rematch():
            seating.ask_rematch(draft, seat)
        case game_action:
            rounds.act(draft, seat, game_action)
    if draft.steps and table.chairs[seat].missed:
        draft.add(MissedTurns(seat, 0))
    if draft.steps and ref is not None:
        draft.add(RefUsed(seat, ref))


def _expire(draft: Draft, *, connected: bool) -> None:
    table = draft.table
    if table.pause:
        pausing.expire(draft)
    elif table.deadline is None or draft.now < table.deadline:
        return
    elif table.stage in (Stage.WAITING, Stage.BREAK):
        rounds.deal(draft)
    elif table.stage is Stage.PLAYING:
        rounds.time_out(draft)
        if not table.house.prompt:
            seating.count_missed_turn(draft, table.current.turn, connected=connected)
