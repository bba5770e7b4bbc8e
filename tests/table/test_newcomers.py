"""What the host decides, late entry, and the lobby game that plays match after match."""

from games.table.actions import Act, Attendance, FillWithBots, FreeSeat, Leave, Sit, SwapSeats
from games.table.lobby_games import LOBBY_GAMES, YUZBIR_LOBBY_GAME
from games.table.refusal import TableRefusal
from games.table.state import Stage
from tests.table.driver import Match
from tests.table.test_seating import players


def test_only_the_host_starts_early_while_they_are_there():
    match = Match(people=2, host="ann")
    assert match.refusal(Act("ben", FillWithBots())) is TableRefusal.NOT_ALLOWED

    match.submit(Attendance(gone=("ann",)))

    assert match.refusal(Act("ben", FillWithBots())) is None


def test_the_host_moves_and_removes_people():
    match = Match(people=3, host="ann")
    for action in (SwapSeats(0, 1), FreeSeat(0)):
        assert match.refusal(Act("ben", action)) is TableRefusal.NOT_ALLOWED

    match.act(0, SwapSeats(1, 2))
    match.act(0, SwapSeats(0, 3))
    assert players(match) == [None, "cem", "ben", "ann"]
    match.act(3, FreeSeat(1))

    assert players(match) == [None, None, "ben", "ann"]
    assert match.refusal(Sit("cem")) is TableRefusal.NOT_ALLOWED


def test_a_bot_gives_way_to_a_newcomer_who_wants_to_be_a_partner():
    match = Match(people=1, bots=2)

    match.submit(Sit("ben", 2))

    assert players(match) == ["ann", "bot", "ben", "bot"]


def test_a_latecomer_replaces_only_a_bot_that_minds_nobodys_seat():
    closed, match = Match(bots=1), Match(bots=1, late_entry=True)
    assert closed.refusal(Sit("dua")) is TableRefusal.TABLE_FULL
    match.submit(Leave("ann"))
    match.finish_round()

    match.submit(Sit("dua"))

    assert players(match) == ["bot", "ben", "cem", "dua"]
    assert [chair.joined_late for chair in match.table.chairs] == [False, False, False, True]
    assert match.refusal(Sit("eve")) is TableRefusal.TABLE_FULL
    assert not match.table.rated


def test_the_101_lobby_game_has_a_result_after_five_rounds_and_then_starts_afresh():
    match = Match(LOBBY_GAMES[YUZBIR_LOBBY_GAME], people=1)
    while match.table.stage is not Stage.OVER:
        match.step()
    assert (match.table.round_number, min(match.table.places)) == (5, 1)
    match.submit(Sit("ben"))

    match.wait()

    table = match.table
    assert (table.stage, table.round_number, table.totals) == (Stage.PLAYING, 1, (0, 0, 0, 0))
    assert (players(match)[:2], table.history, table.places) == (["ann", "ben"], (), None)
