"""The browser's reducer, fed the server's own frames, keeps step with the server's snapshot."""

from base64 import b64encode

import pytest

from games.okey.view import SPECTATOR
from games.protocol.announcing import entry_frames, snapshot_frames
from games.table.actions import AdminPause, Attendance, Leave, Sit
from games.table.lobby_games import LOBBY_GAMES, YUZBIR_LOBBY_GAME
from games.table.state import Stage
from tests.books.matches import MATCHES, PEOPLE, TABLE_ID, Match
from tests.books.node import run_script
from tests.support.sweeps import slow


def as_heard_by(viewer, match):
    def text(frames):
        return [b64encode(frame).decode() for frame in frames]

    tables = [steps[-1][2] for steps in match.entries]
    return [
        {
            "seq": table.seq,
            "frames": text(entry_frames(TABLE_ID, steps, PEOPLE, [viewer])[viewer]),
            "snapshot": text(snapshot_frames(TABLE_ID, table, PEOPLE, viewer, table.at)),
        }
        for steps, table in zip(match.entries, tables, strict=True)
    ]


def with_comings_and_goings():
    match = Match(LOBBY_GAMES[YUZBIR_LOBBY_GAME], 1, mischief=0, play=False)
    for action in (Attendance(gone=("p2",)), Sit("p2"), Leave("p2")):
        match.carry_on()
        match.submit(action)
    while match.table.stage is not Stage.OVER:
        match.carry_on()
    match.carry_on()  # the next match
    match.submit(AdminPause(paused=True))
    return match


@pytest.mark.parametrize("viewers", [[0], slow([0, 1, SPECTATOR])], ids=len)
def test_reducer_equals_the_snapshot_at_every_seq(viewers):
    matches = [Match(options, seed) for seed, options in enumerate(MATCHES.values())]
    matches += [Match(MATCHES["house-yuzbir"], seed, mischief=0.6) for seed in (1, 2)]
    matches.append(Match(MATCHES["house-classic"], 1, close_at=6))
    matches.append(with_comings_and_goings())
    streams = [as_heard_by(viewer, match) for match in matches for viewer in viewers]

    report = run_script("fold.js", streams)

    assert report["compared"] == sum(len(stream) - 1 for stream in streams) > 1000 * len(viewers)
    assert report["unseen"] == []
    # It repeats the two events before it, and changes nothing.
    assert report["unknown"] == ["okey_turn_timeout"]
    # Nothing else in the snapshot escapes the comparison.
    assert set(report["unread"]) == {"game_sub_type", "round_timeout", "set_timeout", "seq"}
