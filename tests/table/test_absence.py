"""People who are not there: nobody is dealt in without them, and nobody waits for them."""

import pytest

from games.table import rematch
from games.table.actions import (
    Act,
    AdminPause,
    Attendance,
    FillWithBots,
    FreeSeat,
    HandOver,
    Leave,
    Ready,
    Rematch,
    Reserve,
    SetPause,
    Sit,
)
from games.table.kinds import Kind
from games.table.lobby_games import CLASSIC_LOBBY_GAME, LOBBY_GAMES
from games.table.refusal import TableRefusal
from games.table.schedule import next_due
from games.table.state import Stage
from tests.table.driver import NAMES, Match
from tests.table.test_seating import players


def gone(*people):
    return Attendance(gone=people)


def full_without_ann(**options):
    match = Match(people=1, **options)
    match.submit(gone("ann"))
    for name in NAMES[1:4]:
        match.submit(Sit(name))
    return match


def finished(**options):
    match = Match(rounds=1, **options)
    match.finish_round()
    return match


def test_a_public_table_frees_a_seat_after_a_minute_and_deals_nobody_in_meanwhile():
    match = full_without_ann()
    went_at = match.now

    match.wait()

    assert (match.now - went_at, match.table.stage) == (60_000, Stage.WAITING)
    assert players(match) == [None, "ben", "cem", "dua"]


def test_an_overdue_seat_goes_to_whoever_wakes_the_table():
    match = full_without_ann()
    match.now += 60_000

    match.submit(Sit("eve"))

    assert players(match) == ["eve", "ben", "cem", "dua"]


def test_a_private_table_keeps_the_seat_and_deals_a_rated_match_on_their_return():
    match = full_without_ann(private=True)
    assert next_due(match.table) is None

    match.now += 10**7
    match.submit(Sit("ann"))
    match.wait()

    assert (match.table.stage, match.table.rated) == (Stage.PLAYING, True)


def test_going_away_calls_off_a_deal_that_was_due():
    match = Match(people=3, private=True)
    match.submit(Sit("dua"))

    match.submit(gone("ben"))

    assert next_due(match.table) is None


def test_the_others_may_free_a_kept_seat_or_start_unrated_with_a_bot_minding_it():
    freed, started = full_without_ann(private=True), full_without_ann(private=True)

    freed.act(1, FreeSeat(0))
    started.act(1, FillWithBots())
    started.wait()
    started.submit(Sit("ann"))

    assert players(freed)[0] is None
    assert (players(started)[0], started.table.rated) == ("ann", False)


def test_a_reserved_seat_is_nobody_elses_and_a_bot_minds_it_for_a_no_show():
    match = Match(people=3, kind=Kind(no_show_ms=20_000))
    match.submit(Reserve("dua", by="ann"))
    assert match.refusal(Sit("eve")) is TableRefusal.TABLE_FULL
    assert match.refusal(Act("ann", FreeSeat(3))) is TableRefusal.NOT_ALLOWED

    match.wait()
    match.wait()

    assert (match.table.stage, match.table.rated) == (Stage.PLAYING, False)
    assert (players(match)[3], match.table.chairs[3].person) == ("bot", "dua")


@pytest.mark.parametrize(
    "meanwhile",
    [
        [gone("ben")],
        [Leave("ben")],
        [SetPause("ann", paused=True), Leave("ben"), SetPause("ann", paused=False)],
        [SetPause("ben", paused=True), Leave("ben")],
        [AdminPause(paused=True), gone("ben"), AdminPause(paused=False)],
    ],
)
def test_a_break_ends_when_all_who_are_left_are_ready(meanwhile):
    match = Match(bots=2)
    match.finish_round()
    match.act(0, Ready())

    for action in meanwhile:
        match.submit(action)

    assert next_due(match.table).at == match.now


@pytest.mark.parametrize("goes_first", [True, False])
def test_a_rematch_starts_without_someone_who_has_gone(goes_first):
    match = finished(bots=2)

    for action in [gone("ben"), Act("ann", Rematch())][:: 1 if goes_first else -1]:
        match.submit(action)

    assert match.table.rematch_table
    assert [chair.person for chair in rematch.next_table(match.table)[1]] == ["ann", *[None] * 3]


def test_a_rematch_waits_25_seconds_for_someone_who_says_nothing():
    match = finished(bots=2)
    match.act(0, Rematch())
    asked_at = match.now

    match.wait()

    assert match.table.rematch_table and match.now - asked_at == 25_000
    assert next_due(match.table) is None


def test_an_old_wish_for_a_rematch_starts_none():
    match = finished(bots=2)
    match.act(0, Rematch())
    match.now += 10**7

    match.wait()

    assert (match.table.rematch_table, next_due(match.table)) == (None, None)


def test_whoever_is_back_after_the_last_round_may_join_the_rematch():
    match = Match(bots=2, rounds=1)
    while not match.table.chairs[1].bot:
        match.wait() if match.table.waiting_for else match.step()
    match.finish_round()

    match.submit(Sit("ben"))
    match.act(0, Rematch())
    assert match.table.rematch_table is None
    match.act(1, Rematch())

    assert [chair.person for chair in rematch.next_table(match.table)[1]][:2] == ["ann", "ben"]


def test_a_newcomer_to_a_lobby_game_does_not_wait_for_those_who_are_away():
    match = Match(LOBBY_GAMES[CLASSIC_LOBBY_GAME], people=2)
    match.submit(gone("ann"))

    match.submit(Sit("cem"))

    assert players(match) == ["bot", "ben", "cem", "bot"]


def test_a_guests_seat_passes_to_their_account_unless_that_has_one():
    match = Match(bots=1)

    match.submit(HandOver("ann", "eve"))
    match.submit(HandOver("ben", "cem"))

    assert players(match) == ["eve", "bot", "cem", "bot"]
