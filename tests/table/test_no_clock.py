"""A table without a clock waits for its people, and its bots still play."""

import pytest

from games.houserules.presets import PRESETS
from games.okey.refusal import RefusedError
from games.okey.rules import GameType, Rules
from games.protocol.table_options import read_options
from games.table.actions import (
    AdminPause,
    Attendance,
    Expire,
    Ready,
    RestartClock,
    SetPause,
    Sit,
    Wake,
)
from games.table.declared import differences
from games.table.options import NO_CLOCK
from games.table.schedule import next_due
from games.table.state import Stage
from tests.table.driver import Match

A_WEEK = 7 * 24 * 3600 * 1000


def against_bots(game="standard", **options):
    match = Match(rules=Rules(GameType(game)), bots=3, private=True, timeouts=NO_CLOCK, **options)
    while next_due(match.table):
        match.wait()
    return match


def assert_waits(match):
    before = match.table
    match.now += A_WEEK
    for action in (Expire(before.seq), RestartClock(), Wake("ann", before.at)):
        assert match.submit(action) == []
    assert next_due(match.table) is None


@pytest.mark.parametrize("game", ["standard", "yuzbir"])
def test_turns_and_breaks_wait_for_a_player_who_is_away(game):
    match = against_bots(game, rounds=2)
    match.submit(Attendance(gone=("ann",)))
    assert_waits(match)
    match.submit(Sit("ann"))

    match.finish_round()
    assert_waits(match)
    match.submit(Attendance(gone=("ann",)))
    assert_waits(match)
    match.submit(Sit("ann"))
    match.act(0, Ready())
    match.wait()

    assert (match.table.stage, match.table.round_number) == (Stage.PLAYING, 2)
    assert match.table.deadline is None


def test_a_question_waits():
    match = against_bots(house_rules=(PRESETS["pass-right"].rule,))

    assert match.table.house.prompt.seat == 0
    assert_waits(match)
    match.finish_round()
    assert_waits(match)


@pytest.mark.parametrize("pause", [lambda on: SetPause("ann", on), AdminPause])
def test_resuming_starts_no_clock(pause):
    match = against_bots()

    match.submit(pause(True))
    match.submit(pause(False))

    assert_waits(match)


def test_it_is_only_for_a_private_table_which_is_then_unrated():
    no_clock = ("turn_timeout", 0)
    with pytest.raises(RefusedError, match="private"):
        read_options([no_clock])

    options, _ = read_options([no_clock, ("private", True)])

    assert differences(options) == {"private": True, "turn_timeout": 0}
    assert not Match(options).table.rated


def two_people_waiting_for_one_who_has_gone():
    match = Match(bots=2, private=True, timeouts=NO_CLOCK)
    while next_due(match.table):
        match.wait()
    seat = match.table.waiting_for
    gone, stays = (match.table.chairs[s].person for s in (seat, 1 - seat))
    match.submit(Attendance(gone=(gone,)))
    return match, seat, gone, stays


def test_a_bot_minds_the_seat_of_someone_who_keeps_others_waiting():
    match, seat, gone, _ = two_people_waiting_for_one_who_has_gone()
    match.now += 179_999
    assert match.submit(Expire(match.table.seq)) == []

    assert next_due(match.table).at == match.now + 1
    match.wait()

    assert next_due(match.table).bot == seat
    match.submit(Sit(gone))
    assert_waits(match)


def test_the_wait_begins_when_somebody_is_there_to_wait():
    match, _, _, stays = two_people_waiting_for_one_who_has_gone()
    match.submit(Attendance(gone=(stays,)))
    assert_waits(match)

    match.submit(Sit(stays))

    assert next_due(match.table).at == match.now + 180_000
