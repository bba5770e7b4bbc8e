"""Fires a table's deadlines and plays its bots.

Every worker that holds the table keeps this clock, and the log lets only one of them win. So
that the work is normally done once, all but the best-placed worker wait a little longer.
"""

import asyncio
import logging

from games.live.attendance_reporter import AttendanceReporter
from games.live.background import spawn
from games.live.cpu_share import Share
from games.live.process_pool import ProcessPool, bot_move
from games.live.replica import Replica, Services
from games.okey.moves import Move, SawOkey
from games.okey.refusal import RefusedError
from games.okey.seats import Seat
from games.okey.view import view_of
from games.protocol.players import all_rateable
from games.protocol.refusals import SiteRefusal
from games.storage import metrics
from games.storage.wall_clock import now_ms
from games.table import house
from games.table.actions import Action, Answer, BotActs, Expire, RestartClock
from games.table.schedule import Due, next_due
from games.table.state import Stage, Table

SECOND_PLACE_MS = 500
STAND_BY_MS = 2_000
RETRY_S = 1.0

logger = logging.getLogger(__name__)


class Clock:
    def __init__(self, replica: Replica, services: Services, pool: ProcessPool) -> None:
        self._replica, self._services, self._pool = replica, services, pool
        self._stalls = services.database.stalls
        self._stalls_handled: int | None = self._stalls.count
        self._reporter = AttendanceReporter(replica)
        self._first: Action | None = None
        self._timer: asyncio.TimerHandle | None = None
        self._timer_at = 0
        self._busy = self._stopped = False

    def start(self, first: Action | None) -> None:
        """`first` is submitted before any deadline is honoured."""
        self._first = first
        self._replica.on_change = self.reschedule
        self._replica.on_coming_or_going = self._review_attendance
        self._review_attendance()

    def stop(self) -> None:
        self._stopped = True
        self._reporter.stop()
        # A cycle would wait for a full collection.
        self._replica.on_change = self._replica.on_coming_or_going = lambda: None
        if self._timer:
            self._timer.cancel()

    def reschedule(self) -> None:
        at = None if self._busy or self._stopped else self._next_action_at()
        # A timer that fires too early is only set again, which is cheaper than moving it.
        if at is None or (self._timer and self._timer_at <= at):
            return
        if self._timer:
            self._timer.cancel()
        self._timer_at = at
        self._timer = asyncio.get_running_loop().call_later((at - now_ms()) / 1000, self._on_timer)

    def _review_attendance(self) -> None:
        self._reporter.review()
        self.reschedule()

    def _next_action_at(self) -> int | None:
        due = next_due(self._replica.table)
        if self._first:
            return 0
        if due is None or self._misses_someone_before_the_start():
            self._stalls_handled = self._stalls.count
            return None
        if self._is_deserted():
            self._stalls_handled = None  # whoever comes back gets a whole turn
            return None
        if self._stalls_handled != self._stalls.count:
            return 0
        at = due.at + self._wait_for_other_workers(due)
        return at if due.bot is not None else max(at, self._stalls.no_time_out_before)

    def _misses_someone_before_the_start(self) -> bool:
        replica = self._replica
        return replica.table.stage is Stage.WAITING and replica.attendance.misses_someone

    def _is_deserted(self) -> bool:
        replica, table = self._replica, self._replica.table
        is_wanted = replica.followers or table.people_playing or table.options.kind.plays_on
        return not is_wanted and table.stage is Stage.PLAYING

    def _wait_for_other_workers(self, due: Due) -> int:
        replica = self._replica
        if not self._services.fanout.is_shared(replica.id):
            return 0
        if due.bot is None and replica.table.waiting_for is not None:
            # Only the worker with the player's socket knows that they are still connected.
            if self._is_awaited_player_here():
                return 0
            return SECOND_PLACE_MS if replica.wrote_last else STAND_BY_MS
        return 0 if replica.wrote_last else STAND_BY_MS

    def _is_awaited_player_here(self) -> bool:
        table = self._replica.table
        seat = table.waiting_for
        return seat is not None and table.chairs[seat].person in self._replica.attendance.here

    def _on_timer(self) -> None:
        self._timer = None
        at = self._next_action_at()
        if at is not None and at <= now_ms():
            self._busy = True
            spawn(self._act())
        else:
            self.reschedule()

    async def _act(self) -> None:
        try:
            await self._do_what_is_due()
        except Exception as problem:
            if not (isinstance(problem, RefusedError) and problem.reason is SiteRefusal.TRY_AGAIN):
                logger.exception("The clock of table %s failed", self._replica.id)
            await asyncio.sleep(RETRY_S)
        self._busy = False
        self.reschedule()

    async def _do_what_is_due(self) -> None:
        replica, table, stalls = self._replica, self._replica.table, self._stalls.count
        due = next_due(table)
        if self._first or self._stalls_handled != stalls:
            await replica.submit(self._first or RestartClock())
            self._first, self._stalls_handled = None, stalls
        elif due and due.at <= now_ms():
            if await self._may_have_moved_elsewhere(table, due):
                await asyncio.sleep(RETRY_S)
                return
            work = self._expire(table) if due.bot is None else self._play_bot(table, due.bot)
            await self._payer().run_in_turn(work)

    async def _may_have_moved_elsewhere(self, table: Table, due: Due) -> bool:
        if due.bot is not None or table.pause or table.waiting_for is None:
            return False
        person = table.chairs[table.waiting_for].person
        return await self._replica.attendance.is_on_frozen_worker(person, now_ms() - due.at)

    def _payer(self) -> Share:
        seated = (chair.player for chair in self._replica.table.chairs if chair.player)
        watching = (following.person for following in self._replica.followers.values())
        return self._services.shares.least_used({*seated} or {*watching})

    async def _expire(self, table: Table) -> None:
        if table.stage is Stage.PLAYING and not table.pause:
            # A move made in time may be waiting for the database, here or on another worker.
            await self._services.rehearsals.add(None)
        self._stalls.look_at_clocks()
        stalls = self._stalls
        if self._stalls_handled == stalls.count and stalls.no_time_out_before <= now_ms():
            rateable = all_rateable(self._replica.table, self._replica.people)
            await self._replica.submit(Expire(table.seq, self._is_awaited_player_here(), rateable))

    async def _play_bot(self, table: Table, seat: Seat) -> None:
        try:
            await self._replica.submit(BotActs(table.seq, seat, await self._choose(table, seat)))
        except Exception as problem:
            if isinstance(problem, RefusedError) and problem.reason is SiteRefusal.TRY_AGAIN:
                raise
            # A bot's fault must not stop the table.
            logger.exception("A bot failed at table %s, seq %s", self._replica.id, table.seq)
            await self._replica.submit(BotActs(table.seq, seat, None))

    async def _choose(self, table: Table, seat: Seat) -> Move | Answer:
        metrics.BOT_DECISIONS.inc()
        if table.house.prompt:
            return Answer(table.house.prompt.id, house.bot_choice(table))
        if seat != table.current.turn:
            return SawOkey()
        view = view_of(table.current, seat)
        level, rules = table.options.bot_level.value, table.options.house_rules
        return await self._pool.run(bot_move, view, level, rules, table.house.ledger)
