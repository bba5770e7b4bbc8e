"""The course of a match: deals, moves, house rules' turns to act, and the ends of rounds."""

from hashlib import sha256
from random import Random

from games.okey import match, play
from games.okey.deal import Deal, shuffled_deal
from games.okey.events import RoundEvent, TurnStarted
from games.okey.moves import Call, Move
from games.okey.refusal import Refusal, RefusedError
from games.okey.score import Outcome, points_by_seat
from games.okey.seats import SEATS, Seat, next_seat
from games.table import house
from games.table.actions import Answer
from games.table.draft import Draft
from games.table.events import (
    ChairChanged,
    ClockReset,
    ClockSet,
    Dealt,
    MatchEnded,
    Paused,
    Rated,
    Readied,
    RoundEnded,
)
from games.table.kinds import Afterwards
from games.table.options import REMATCH_MS
from games.table.state import Stage, Table


def deal(draft: Draft, *, all_rateable: bool) -> None:
    table, options = draft.table, draft.table.options
    last = table.round.outcome if table.round else None
    again = bool(last and last.is_void)
    number = 1 if table.places else table.round_number + (not again)
    if options.kind.deal_seed:
        dealt = _shared_deal(table, options.kind.deal_seed, number)
    elif table.deal_number < len(options.deals):
        dealt = options.deals[table.deal_number]
    else:
        starter = draft.chance.choice(SEATS)
        if table.round:
            starter = table.round.starter if again else next_seat(table.round.starter)
        dealt = shuffled_deal(options.rules.rack_size, starter, draft.chance)
    salt = draft.chance.randbytes(16).hex()
    if options.kind.drop_in:
        # A seat is kept for whoever left it only until the round is over.
        abandoned = [s for s in SEATS if table.chairs[s].bot and table.chairs[s].person]
        draft.add(*(ChairChanged(seat, None, bot=True) for seat in abandoned))
    if table.stage is Stage.WAITING and all_rateable and would_be_rated(table):
        draft.add(Rated())
    draft.add(Dealt(dealt, salt, number, last.chanak if last else 0))
    _play(draft, [TurnStarted(dealt.starter, must_take=False)])


def _shared_deal(table: Table, seed: str, number: int) -> Deal:
    """By the round's number, so that a void round at one table shifts none of its later deals."""

    def chance(purpose: str) -> Random:
        return Random(sha256(f"{purpose} {seed}".encode()).digest())

    voids = sum(past.round_number == number for past in table.history)
    if not voids and number <= len(table.options.deals):
        return table.options.deals[number - 1]
    starter = SEATS[(chance("starter").choice(SEATS) + number) % len(SEATS)]
    return shuffled_deal(table.options.rules.rack_size, starter, chance(f"{number} {voids}"))


def would_be_rated(table: Table) -> bool:
    """If the first deal were made now, and all four can be rated."""
    return table.options.may_be_rated and len(table.people_playing) == len(SEATS)


def act(draft: Draft, seat: Seat, game_action: Move | Answer) -> None:
    table = draft.table
    if isinstance(game_action, Answer):
        if not table.house.prompt:
            raise RefusedError(Refusal.NO_SUCH_PROMPT)
        draft.add(*house.answer(table, seat, game_action.prompt, game_action.choice))
        _settle(draft)
    elif table.stage is Stage.PLAYING and not table.house.prompt:
        _play(draft, play.decide(table.current, seat, game_action))
    else:
        play.check_exists(table.options.rules, game_action)
        raise RefusedError(_why_not_now(table, game_action))


def bot_acts(draft: Draft, seat: Seat, game_action: Move | Answer | None) -> None:
    if game_action is None:
        time_out(draft)
    else:
        act(draft, seat, game_action)


def time_out(draft: Draft) -> None:
    if prompt := draft.table.house.prompt:
        act(draft, prompt.seat, Answer(prompt.id, prompt.default))
    else:
        _play(draft, play.time_out(draft.table.current))


def ready(draft: Draft, seat: Seat) -> None:
    if draft.table.is_between_rounds and seat not in draft.table.ready:
        draft.add(Readied(seat))


def end_break_if_all_ready(draft: Draft) -> None:
    table, present = draft.table, set(draft.table.people_present)
    is_waiting = table.deadline is None or table.deadline > draft.now
    bots_alone = table.options.kind.plays_on and not table.people_playing
    if is_waiting and (bots_alone or (present and present <= set(table.ready))):
        draft.add(ClockReset(draft.now))


def restart_clock(draft: Draft) -> None:
    table, timeouts = draft.table, draft.table.options.timeouts
    if table.stage is Stage.PLAYING and table.options.has_clock and not table.pause:
        allowed = timeouts.prompt if table.house.prompt else timeouts.turn
        draft.add(ClockReset(draft.now + allowed, table.held))


def follow_clock_back(draft: Draft, by_ms: int) -> None:
    """Or a pause or a break would last as much longer as the machine's clock went back."""
    pause, deadline = draft.table.pause, draft.table.deadline
    if pause and pause.until:
        draft.add(Paused(pause.by, pause.time_left, pause.until - by_ms))
    elif not pause and deadline is not None:
        draft.add(ClockReset(deadline - by_ms))


def _why_not_now(table: Table, move: Move) -> Refusal:
    if table.house.prompt or isinstance(move, Call):
        return Refusal.WRONG_PHASE
    return Refusal.NOT_YOUR_TURN


def _play(draft: Draft, events: list[RoundEvent]) -> None:
    for event in events:
        if isinstance(event, TurnStarted):
            draft.add(ClockSet(draft.deadline_in(draft.table.options.timeouts.turn)))
        draft.add(event)
    _settle(draft)


def _settle(draft: Draft) -> None:
    """Lets the house rules act on what happened, and ends the round once they are done."""
    if draft.table.options.house_rules:
        while events := house.next_events(draft.table):
            draft.add(*events)
    table = draft.table
    if table.house.prompt:
        if table.options.has_clock:
            held = table.time_left(draft.now) if table.held is None else table.held
            draft.add(ClockReset(draft.now + table.options.timeouts.prompt, held))
    elif outcome := table.current.outcome:
        _end_round(draft, outcome)
    elif table.held is not None:
        draft.add(ClockReset(draft.now + table.held))


def _end_round(draft: Draft, outcome: Outcome) -> None:
    table, options = draft.table, draft.table.options
    lines = outcome.lines
    if options.house_rules and not outcome.is_void:
        lines += house.score_lines(table)
    totals = tuple(map(sum, zip(table.totals, points_by_seat(lines), strict=True)))
    last = not (options.kind.endless or outcome.is_void) and match.is_over(
        options.rules, totals, table.round_number, options.rounds
    )
    draft.add(
        ClockSet(_deadline_after_match(draft) if last else draft.deadline_in(options.break_ms))
    )
    draft.add(RoundEnded(lines, last))
    if last:
        draft.add(MatchEnded(match.places(options.rules, totals)))


def _deadline_after_match(draft: Draft) -> int | None:
    options = draft.table.options
    match options.kind.afterwards:
        case Afterwards.REMATCH:
            return draft.now + REMATCH_MS
        case Afterwards.NEXT_MATCH:
            return draft.deadline_in(options.timeouts.ready)
    return draft.now
