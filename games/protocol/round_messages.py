"""The events of a round, as a viewer hears them."""

from collections.abc import Sequence

from games.okey import events
from games.okey.events import RoundEvent
from games.okey.melds import MeldKind, Place
from games.okey.tiles import Tiles
from games.okey.view import ALL_SEEING, Viewer, tile_seen, view_of
from games.protocol import parts
from games.protocol.game_actions import ROW_SLOTS
from games.protocol.players import player_id
from games.protocol.terms import Atom, Message, Props, Term
from games.table.log import Step
from games.table.state import Table

# After these, a viewer may see more of the piles, or less.
CHANGING_PILES = frozenset(
    (
        events.Took,
        events.Discarded,
        events.Revealed,
        events.Returned,
        events.Opened,
        events.Collected,
    )
)


def round_messages(
    event: RoundEvent, table: Table, viewer: Viewer, entry: Sequence[Step]
) -> list[Message]:
    messages = _messages(event, table, viewer, entry)
    is_hidden = table.options.rules.hidden_discards and viewer != ALL_SEEING
    if is_hidden and type(event) in CHANGING_PILES:
        seen = parts.piles(table, view_of(table.current, viewer))
        messages[0].extra = [*messages[0].extra, ("piles", seen)]
    return messages


def _messages(
    event: RoundEvent, table: Table, viewer: Viewer, entry: Sequence[Step]
) -> list[Message]:
    match event:
        case events.Took(seat, from_left=from_left):
            props: Props = [
                ("player", player_id(table, seat)),
                ("pile", int(from_left)),
                ("revealed", tile_seen(event, viewer)),
                ("pile_height", len(table.current.stock)),
            ]
            return [Message("okey_tile_taken", props)]
        case events.Discarded(seat, tile, timed_out):
            props = [("player", player_id(table, seat)), ("tile", tile), ("timeouted", timed_out)]
            thrown = Message("okey_tile_discarded", props)
            if not timed_out or viewer != seat:
                return [thrown]
            drawn = next((e.tile for _, e, _ in entry if isinstance(e, events.Took)), None)
            props = [("tile_taken", drawn), ("tile_discarded", tile)]
            return [thrown, Message("okey_turn_timeout", props)]
        case events.TurnStarted(seat):
            props = [("player", player_id(table, seat)), ("can_challenge", False)]
            extra: Props = [
                ("next_turn_in", table.time_left(table.at)),
                ("game_state", parts.PHASES[table.current.phase]),
            ]
            return [Message("okey_next_turn", props, extra)]
        case events.Counted():
            return []  # house rules may still change the count; RoundEnded announces it
        case events.Penalised(line):
            props = [("reason", Atom(line.reason)), ("points", line.points)]
            return [Message("okey_penalty", [("player", player_id(table, line.seat)), *props])]
    name, props, extra = _rare_move(event, table)
    player = table.current.turn if isinstance(event, events.OkeySeen) else event.seat
    return [Message(name, [("player", player_id(table, player)), *props], extra)]


def _rare_move(event: RoundEvent, table: Table) -> tuple[str, Props, Props]:
    state = [*parts.yuzbir_props(table.round), *parts.switch_props(table.round)]
    match event:
        case events.GostergeShown():
            return "okey_player_has_gosterge", [], []
        case events.EightTashesClaimed(number=number):
            return "okey_player_has_8_tashes", [("value", number)], []
        case events.OkeySeen(seat):
            return "okey_enable", [("enabled", False), ("who", player_id(table, seat))], []
        case events.Revealed(discard=discard, groups=groups):
            shown: Props = [("discarded", discard), ("hand", _in_rows(groups))]
            return "okey_revealed", shown, [("groups", parts.tile_lists(groups))]
        case events.Opened(with_pairs=with_pairs, melds=melds):
            laid = parts.tile_lists(meld.tiles for meld in melds)
            kind = parts.kind_of(with_pairs=with_pairs)
            return "okey_opened", [("kind", kind), ("groups", laid)], state
        case events.Dropped(_, tile, group, place, meld):
            dropped: Props = [
                ("tile", tile),
                ("kind", parts.kind_of(with_pairs=meld.kind is MeldKind.PAIR)),
                ("group", group),
                ("at", Atom(place)),
                ("okey", table.current.okey if place is Place.REPLACE else None),
            ]
            return "okey_dropped", dropped, state
        case events.Collected(_, tiles, okeys):
            return "okey_collected", [("tiles", list(tiles)), ("okeys", list(okeys))], state
        case events.Returned(tile=tile):
            return "okey_tile_returned", [("tile", tile)], state
        case events.PairsDeclared():
            return "okey_pairs_declared", [], state
    raise TypeError(f"no message for {event}")


def _in_rows(groups: Sequence[Tiles]) -> Term:
    """A rack of two rows, with a gap after each group. The longest go first, so that all fit."""
    rows: list[list[Term]] = [[], []]
    for group in sorted(groups, key=len, reverse=True):
        row = rows[len(rows[0]) + len(group) >= ROW_SLOTS]
        row += [*group, None]
    return [row + [None] * (ROW_SLOTS - 1 - len(row)) for row in rows]
