"""The one way to change a table: an action gives a draft of its next entry, or is refused."""

from random import Random

from games.okey.refusal import RefusedError
from games.okey.seats import Seat
from games.table import actions, pausing, rematch, rounds, seating, waiting
from games.table.actions import Action
from games.table.draft import Draft
from games.table.events import Closed, MissedTurns, RefUsed
from games.table.refusal import TableRefusal
from games.table.state import Stage, Table


def decide(table: Table, action: Action, now: int, chance: Random) -> Draft:
    """The draft has no steps when there is nothing to do, as for a repeated ref."""
    draft = Draft(table, now, chance)
    match action:
        case actions.Act():
            _act(draft, action)
        case actions.BotActs(seq, seat, game_action) if seq == table.seq:
            rounds.bot_acts(draft, seat, game_action)
        case actions.Expire(seq) if seq == table.seq:
            seating.end_clockless_wait(draft, seating.clockless_wait_ends(table))
            _expire(draft, action)
        case actions.SetPause(person, paused):
            pausing.set_pause(draft, _playing_seat(table, person), paused=paused)
        case actions.RestartClock():
            rounds.restart_clock(draft)
            if not draft.steps and now < table.at:
                rounds.follow_clock_back(draft, table.at - now)
        case actions.Wake(person, asleep_since):
            seating.clear_sleepers(draft, person, asleep_since)
            rounds.restart_clock(draft)
        case actions.AdminPause(paused):
            pausing.set_admin_pause(draft, paused=paused)
        case actions.Close() if table.is_unfinished:
            draft.add(Closed())
        case _:
            _change_seats(draft, action)
    if draft.steps:
        _stop_needless_waiting(draft)
    return draft


def _change_seats(draft: Draft, action: Action) -> None:
    match action:
        case actions.Sit(person, seat):
            seating.sit(draft, person, seat)
        case actions.Leave(person):
            seating.leave(draft, person)
        case actions.Attendance():
            seating.note_attendance(draft, action)
        case actions.Reserve(person, by):
            waiting.reserve(draft, person, by)
        case actions.HandOver(person, successor):
            seating.hand_over(draft, person, successor)
        case actions.Remove(person):
            seating.remove(draft, person)


def _stop_needless_waiting(draft: Draft) -> None:
    """After any change, so that it does not matter what took the last awaited person away."""
    if draft.table.pause:
        pausing.reconsider(draft)
    table = draft.table
    if table.stage is Stage.PLAYING or table.pause:
        return
    if table.stage is Stage.WAITING:
        waiting.time_first_deal(draft)
    elif table.is_between_rounds:
        rounds.end_break_if_all_ready(draft)
    else:
        rematch.start_if_agreed(draft)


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
            waiting.fill_with_bots(draft, seat)
        case actions.FreeSeat(other):
            waiting.free_seat(draft, seat, other)
        case actions.SwapSeats(first, second):
            waiting.swap_seats(draft, seat, first, second)
            seat = _playing_seat(draft.table, action.person)
        case actions.Rematch():
            rematch.ask(draft, seat)
        case game_action:
            rounds.act(draft, seat, game_action)
    if draft.steps and table.chairs[seat].missed:
        draft.add(MissedTurns(seat, 0))
    if draft.steps and ref is not None:
        draft.add(RefUsed(seat, ref))


def _expire(draft: Draft, action: actions.Expire) -> None:
    table = draft.table
    if table.pause:
        pausing.expire(draft)
    elif table.stage is Stage.WAITING and table.deadline is None:
        waiting.give_up_on_absent(draft)
    elif table.deadline is None or draft.now < table.deadline:
        return
    elif table.stage is Stage.WAITING or table.is_between_rounds:
        rounds.deal(draft, all_rateable=action.all_rateable)
    elif table.stage is Stage.PLAYING:
        rounds.time_out(draft)
        if not table.house.prompt:
            seating.count_missed_turn(draft, table.current.turn, connected=action.connected)
    elif rematch.is_awaited(table):
        rematch.expire(draft)
