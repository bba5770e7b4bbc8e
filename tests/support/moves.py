"""Takes and discards as the log has them and as a client heard them, in one shape."""

from typing import NamedTuple

from games.okey.events import Discarded, Took
from games.table.log import read_entry
from tests.support.client import name_of


class Move(NamedTuple):
    seq: int
    kind: str
    seat: int
    tile: str | None


def stored_events(site, game):
    rows = site.sql(f"SELECT body, format FROM games_entry WHERE table_id = {game} ORDER BY seq")
    entries = [read_entry(*row) for row in rows]
    return [(entry.seq, event) for entry in entries for event in entry.events]


def moves_for(seat, stored):
    """The stored moves as this seat may see them."""
    moves = []
    for seq, event in stored:
        if isinstance(event, Discarded):
            moves.append(Move(seq, "discard", event.seat, str(event.tile)))
        elif isinstance(event, Took):
            is_seen = event.from_left or event.seat == seat
            moves.append(Move(seq, "take", event.seat, str(event.tile) if is_seen else None))
    return moves


def moves_heard(frames):
    moves, seated = [], []
    for frame in frames:
        props = dict(frame[3]) if frame[0] == "game_event" else {}
        match name_of(frame):
            case "okey_game_info":
                seated = [player and player[1] for player in props["players"]]
            case "okey_tile_discarded":
                seat = seated.index(props["player"])
                moves.append(Move(props["seq"], "discard", seat, props["tile"]))
            case "okey_tile_taken":
                seat = seated.index(props["player"])
                moves.append(Move(props["seq"], "take", seat, props["revealed"]))
    return moves


def assert_all_heard_the_log(site, players):
    """For people in seat order who have been connected since the deal."""
    stored = stored_events(site, players[0].game)
    for seat, player in enumerate(players):
        assert moves_heard(player.frames) == moves_for(seat, stored)
