from games.table.actions import RestartClock, SetPause
from games.table.pausing import SHARED_PAUSE_MS
from games.table.schedule import next_due
from games.table.state import Stage
from tests.table.driver import Match


def wait_after_the_clock_goes_back(match):
    match.now -= 900_000
    match.submit(RestartClock())
    return next_due(match.table).at - match.now


def test_a_pause_keeps_its_length():
    match = Match()
    match.submit(SetPause("ann", True))

    assert wait_after_the_clock_goes_back(match) == SHARED_PAUSE_MS


def test_a_break_keeps_its_length():
    match = Match(rounds=2)
    while match.table.stage is Stage.PLAYING:
        match.wait(connected=True)

    assert wait_after_the_clock_goes_back(match) == match.table.options.break_ms
