"""Game actions: from their names and props on the wire to the table's own types."""

from collections.abc import Callable, Mapping

from django.utils.translation import gettext_noop

from games.okey import moves
from games.okey.melds import Place
from games.okey.tiles import Tiles
from games.protocol.arguments import bad_request, read_choice, read_integer, read_list, read_tile
from games.table import actions
from games.table.actions import GameAction

RACK_ROWS, ROW_SLOTS = 2, 16
MAX_GROUPS = MAX_GROUP_TILES = 32
_ANY = 2**63
_EMPTY_SLOTS = ("null", b"null", list(b"null"))
_PLACES = {place.value: place for place in Place}


def read_game_action(name: str, props: Mapping[str, object]) -> GameAction:
    if name not in GAME_ACTIONS:
        raise bad_request(gettext_noop("There is no action %(name)s."), name=name[:40])
    return GAME_ACTIONS[name](props)


def _hand(term: object) -> Tiles:
    rows = [read_list(row, "hand", ROW_SLOTS) for row in read_list(term, "hand", RACK_ROWS)]
    return tuple(read_tile(s, "hand") for row in rows for s in row if s not in _EMPTY_SLOTS)


def _groups(term: object) -> tuple[Tiles, ...]:
    groups = [
        read_list(g, "groups", MAX_GROUP_TILES) for g in read_list(term, "groups", MAX_GROUPS)
    ]
    return tuple(tuple(read_tile(tile, "groups") for tile in group) for group in groups)


def _index(props: Mapping[str, object], name: str) -> int:
    return read_integer(props.get(name), name, 0, _ANY)


def _seat(props: Mapping[str, object], name: str) -> int:
    return read_integer(props.get(name), name, 1, 4) - 1


GAME_ACTIONS: dict[str, Callable[[Mapping[str, object]], GameAction]] = {
    "okey_take": lambda p: moves.Take(read_integer(p.get("pile"), "pile", 0, 1) == 1),
    "okey_discard": lambda p: moves.Discard(read_tile(p.get("tile"), "tile")),
    "okey_reveal": lambda p: moves.Reveal(
        read_tile(p.get("discarded"), "discarded"), _hand(p.get("hand"))
    ),
    "okey_has_gosterge": lambda _: moves.ShowGosterge(),
    "okey_i_saw_okey": lambda _: moves.SawOkey(),
    "okey_i_have_8_tashes": lambda _: moves.ClaimEightTashes(),
    "okey_open_series": lambda p: moves.OpenSeries(_groups(p.get("groups"))),
    "okey_open_pairs": lambda p: moves.OpenPairs(_groups(p.get("groups"))),
    "okey_drop_series": lambda p: moves.DropOnSeries(
        read_tile(p.get("tile"), "tile"),
        _index(p, "group"),
        read_choice(p.get("at"), "at", _PLACES),
    ),
    "okey_drop_pairs": lambda p: moves.DropOnPair(
        read_tile(p.get("tile"), "tile"), _index(p, "group")
    ),
    "okey_leave_taken": lambda _: moves.LeaveTaken(),
    "okey_collect_open": lambda _: moves.CollectOpen(),
    "okey_declare_pairs": lambda _: moves.DeclarePairs(),
    "okey_answer": lambda p: actions.Answer(_index(p, "prompt"), _index(p, "choice")),
    "okey_ready": lambda _: actions.Ready(),
    "okey_fill_with_bots": lambda _: actions.FillWithBots(),
    "okey_free_seat": lambda p: actions.FreeSeat(_seat(p, "seat")),
    "okey_swap_seats": lambda p: actions.SwapSeats(_seat(p, "seat"), _seat(p, "other")),
    "okey_rematch": lambda _: actions.Rematch(),
}
