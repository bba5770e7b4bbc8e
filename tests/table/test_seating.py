"""Seats, pauses, the clock, refs and rematches."""

from games.okey.moves import Discard, Take
from games.okey.refusal import Refusal
from games.table.actions import (
    Act,
    AdminPause,
    Close,
    Expire,
    FillWithBots,
    HandOver,
    Leave,
    Ready,
    Rematch,
    Remove,
    RestartClock,
    SetPause,
    Sit,
    Wake,
)
from games.table.lobby_games import CLASSIC_LOBBY_GAME, LOBBY_GAMES
from games.table.refusal import TableRefusal
from games.table.schedule import next_due
from games.table.state import Stage
from games.table.waiting import host_seat
from tests.table.driver import Match
from tests.table.scripts import dealt, run

LOBBY_OPTIONS = LOBBY_GAMES[CLASSIC_LOBBY_GAME]


def players(match):
    return ["bot" if chair.bot else chair.person for chair in match.table.chairs]


def test_people_take_the_lowest_empty_seat_or_the_one_they_ask_for():
    match = Match(bots=1, people=1)

    match.submit(Sit("ben", 2))
    assert match.refusal(Sit("cem", 2)) is TableRefusal.SEAT_TAKEN
    match.submit(Sit("ann", 3))

    assert players(match) == ["bot", None, "ben", "ann"]


def test_leaving_empties_a_seat_before_the_start_and_calls_off_the_deal():
    match = Match(people=3)
    match.submit(Sit("dua"))

    match.submit(Leave("ben"))

    assert players(match) == ["ann", None, "cem", "dua"]
    assert next_due(match.table) is None


def test_bots_can_fill_a_waiting_table():
    match = Match(people=1)

    match.act(0, FillWithBots())
    match.wait()

    assert (players(match), match.table.stage) == (["ann", "bot", "bot", "bot"], Stage.PLAYING)


def test_a_left_seat_is_handed_back_to_its_owner_alone():
    match = Match()
    match.submit(Leave("ben"))

    assert match.refusal(Sit("eve")) is TableRefusal.TABLE_FULL
    assert match.refusal(Act("ben", Take())) is TableRefusal.NOT_SEATED
    match.submit(Sit("ben"))

    assert players(match)[1] == "ben"


def turns_until_a_bot_steps_in(*, connected):
    match, missed = dealt(), 0
    while not match.table.chairs[0].bot:
        missed += match.table.current.turn == 0
        match.wait(connected=connected)
    return missed


def test_a_bot_steps_in_after_two_missed_turns_or_three_if_connected():
    assert turns_until_a_bot_steps_in(connected=False) == 2
    assert turns_until_a_bot_steps_in(connected=True) == 3


def test_a_move_ends_a_run_of_missed_turns():
    match = dealt()
    match.wait()

    run(match, "2 pass", "3 pass", "4 pass", "1 pass", "2 pass", "3 pass", "4 pass")
    match.wait()

    assert not match.table.chairs[0].bot


def test_a_deadline_fires_once_and_never_early():
    match = dealt()
    seq = match.table.seq

    assert match.submit(Expire(seq)) == []
    match.wait()
    match.now += 10**6
    assert match.submit(Expire(seq)) == []


def test_the_last_16_refs_are_not_applied_again():
    match = dealt("r1")
    match.act(0, Discard(match.table.current.racks[0][0]), ref=0)
    for ref in range(1, 17, 2):
        run(match, "2 pass", "3 pass", "4 pass")
        match.act(0, Take(), ref)
        match.act(0, Discard(match.table.current.taken), ref + 1)

    assert match.act(0, Take(), ref=1) == []
    assert match.refusal(Act("ann", Take(), ref=0)) is Refusal.NOT_YOUR_TURN


def test_a_shared_pause_holds_the_clock_and_ends_after_two_minutes():
    match = dealt()
    match.now += 10_000
    match.submit(SetPause("ann", paused=True))
    paused_at = match.now

    assert match.refusal(Act("ben", Take())) is TableRefusal.GAME_PAUSED
    match.wait()

    assert match.now - paused_at == 120_000
    assert match.table.time_left(match.now) == 20_000


def test_each_player_has_three_pauses():
    match = dealt()
    for _ in range(3):
        match.submit(SetPause("ann", paused=True))
        match.submit(SetPause("ben", paused=False))

    assert match.refusal(SetPause("ann", paused=True)) is TableRefusal.NO_PAUSES_LEFT
    assert match.refusal(SetPause("ben", paused=True)) is None


def test_a_lone_pause_is_endless_until_a_second_person_sits():
    match = Match(LOBBY_OPTIONS, people=1)
    match.submit(SetPause("ann", paused=True))
    assert next_due(match.table) is None

    match.submit(Sit("ben"))

    assert next_due(match.table).at == match.now + 120_000


def test_only_an_admin_ends_an_admins_pause():
    match = dealt()
    match.submit(AdminPause(paused=True))

    assert match.refusal(SetPause("ann", paused=False)) is TableRefusal.NOT_ALLOWED
    match.submit(AdminPause(paused=False))
    assert match.table.pause is None


def test_a_removed_player_cannot_return_and_a_closed_table_stands_still():
    match = dealt()
    match.submit(Remove("ben"))
    assert match.refusal(Sit("ben")) is TableRefusal.NOT_ALLOWED

    match.submit(Close())

    assert next_due(match.table) is None
    assert match.refusal(Act("ann", Take())) is Refusal.NOT_YOUR_TURN


def test_an_outage_gives_the_turn_back():
    match = dealt()
    match.now += 10**6

    match.submit(RestartClock())

    assert match.table.time_left(match.now) == 30_000


def test_the_break_ends_when_all_people_are_ready_and_the_start_moves_on():
    match = Match(bots=2)
    starter = match.table.current.starter
    match.finish_round()

    match.act(0, Ready())
    assert match.act(0, Ready()) == []
    assert next_due(match.table).at > match.now
    match.act(1, Ready())
    assert next_due(match.table).at == match.now

    match.wait()
    assert match.table.current.starter == (starter + 1) % 4


def test_the_lobby_game_keeps_a_seat_for_one_round_and_shows_nobody_two_racks():
    match = Match(LOBBY_OPTIONS, people=3)
    match.submit(Leave("ann"))
    match.submit(Sit("dua"))
    match.submit(Sit("ann"))
    assert players(match) == ["ann", "ben", "cem", "dua"]

    match.submit(Leave("ann"))
    match.submit(Sit("eve"))
    match.submit(Leave("ben"))
    assert match.refusal(Sit("ann")) is TableRefusal.NOT_ALLOWED

    match.finish_round()
    match.wait()
    match.submit(Sit("ann"))
    assert players(match) == ["eve", "ann", "cem", "dua"]


def test_a_newcomer_who_wakes_the_lobby_game_does_not_wait_for_the_long_gone():
    match = Match(LOBBY_OPTIONS, people=2)
    match.now += 10**6

    match.submit(Wake("ben", match.table.at))

    assert players(match) == ["bot", "ben", "bot", "bot"]


def test_a_rematch_needs_everyone_who_is_still_there_within_45_seconds():
    match, late = Match(bots=2, rounds=1), Match(bots=2, rounds=1)
    match.finish_round()
    late.finish_round()

    match.act(0, Rematch())
    assert match.table.rematch_table is None
    match.submit(Leave("ben"))
    assert match.table.rematch_table

    late.now += 45_000
    assert late.refusal(Act("ann", Rematch())) is Refusal.WRONG_PHASE


def test_a_host_who_signs_in_to_an_account_is_still_the_host():
    match = Match(people=2, host="ann")

    match.submit(HandOver("ann", "eve"))
    match.submit(Sit("eve"))

    assert host_seat(match.table) == 0
