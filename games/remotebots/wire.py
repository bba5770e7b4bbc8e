"""A view on its way to a bot, and the bot's move on its way back."""

from msgspec import json

from games.okey import moves
from games.okey.seats import Seat
from games.okey.view import SeatView, view_of
from games.protocol.game_actions import ROW_SLOTS
from games.protocol.parts import tile_lists
from games.protocol.terms import Atom, Props
from games.table.state import Table

_BARE_ACTIONS: dict[type, str] = {
    moves.ShowGosterge: "okey_has_gosterge",
    moves.SawOkey: "okey_i_saw_okey",
    moves.ClaimEightTashes: "okey_i_have_8_tashes",
    moves.LeaveTaken: "okey_leave_taken",
    moves.CollectOpen: "okey_collect_open",
    moves.DeclarePairs: "okey_declare_pairs",
}


def written_view(table: Table, seat: Seat) -> str | None:
    """The seat's view as JSON, if the table is waiting for its move."""
    if table.waiting_for != seat or table.pause or table.house.prompt:
        return None
    return json.encode(view_of(table.current, seat)).decode()


def read_view(text: bytes) -> SeatView:
    return json.decode(text, type=SeatView)


def action_for(move: moves.Move) -> tuple[str, Props]:
    match move:
        case moves.Take(from_left):
            return "okey_take", [("pile", int(from_left))]
        case moves.Discard(tile):
            return "okey_discard", [("tile", tile)]
        case moves.Reveal(discard, hand):
            rows = tile_lists((hand[:ROW_SLOTS], ()))
            return "okey_reveal", [("discarded", discard), ("hand", rows)]
        case moves.OpenSeries(groups):
            return "okey_open_series", [("groups", tile_lists(groups))]
        case moves.OpenPairs(groups):
            return "okey_open_pairs", [("groups", tile_lists(groups))]
        case moves.DropOnSeries(tile, group, place):
            return "okey_drop_series", [("tile", tile), ("group", group), ("at", Atom(place))]
        case moves.DropOnPair(tile, group):
            return "okey_drop_pairs", [("tile", tile), ("group", group)]
    return _BARE_ACTIONS[type(move)], []
