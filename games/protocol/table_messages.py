"""The events of a table around its rounds, as a viewer hears them."""

from games.okey.view import ALL_SEEING, Viewer, view_of
from games.protocol import parts
from games.protocol.players import People, occupant_info, owners, player_id
from games.protocol.snapshot import game_info
from games.protocol.terms import Atom, Message, Props
from games.table import events
from games.table.log import Step
from games.table.state import Stage, Table


def table_messages(table_id: int, step: Step, people: People, viewer: Viewer) -> list[Message]:
    before, _, table = step
    messages = _seat_messages(table_id, step, people) or _match_messages(
        table_id, step, people, viewer
    )
    if table.chairs is not before.chairs and parts.away(table) != parts.away(before):
        messages.append(Message("okey_away", [("away", parts.away(table))]))
    return messages


def _seat_messages(table_id: int, step: Step, people: People) -> list[Message]:
    before, event, table = step
    match event:
        case events.ChairChanged() if table.stage is Stage.WAITING:
            return [game_info(table_id, table, people)]
        case events.ChairChanged(seat) if player_id(before, seat) != player_id(table, seat):
            props: Props = [
                ("player", player_id(before, seat)),
                ("bot_replaced", event.bot),
                ("human_replaced", not event.bot),
                ("replacement", occupant_info(table, seat, people)),
            ]
            extra: Props = [
                ("seat", seat + 1),
                ("pauses_left", parts.pauses_left(table)),
                ("owners", owners(table, people)),
            ]
            return [Message("player_left", props, extra)]
        case events.ChairChanged(seat) if before.chairs[seat].person != event.person:
            return [Message("okey_owners", [("owners", owners(table, people))])]
        case events.Removed(person, by_host):
            by = Atom("host" if by_host else "admin")
            return [Message("okey_player_removed", [("player", person), ("by", by)])]
    return []


def _match_messages(table_id: int, step: Step, people: People, viewer: Viewer) -> list[Message]:
    _, event, table = step
    time_left = ("next_turn_in", table.time_left(table.at))
    match event:
        case events.Dealt():
            return [game_info(table_id, table, people), _game_started(table, viewer)]
        case events.RoundEnded(last=last):
            return [_round_ended(table, last=last)]
        case events.MatchEnded():
            standings: Props = [("standings", parts.standings(table))]
            return [Message("okey_series_ended", standings, [time_left])]
        case events.Readied(seat):
            return [Message("okey_player_ready", [("player", player_id(table, seat))])]
        case events.RematchAsked(seat):
            return [Message("okey_rematch_asked", [("player", player_id(table, seat))])]
        case events.RematchStarted(new_table):
            return [Message("okey_rematch_started", [("game", new_table)])]
        case events.Paused(by) | events.Resumed(by):
            who = None if by is None else player_id(table, by)
            props = [("player", who), ("pauses_left", parts.pauses_left(table)), time_left]
            name = "okey_paused" if table.pause else "okey_resumed"
            return [Message(name, props, [("resumes_in", parts.resumes_in(table, table.at))])]
        case events.ClockReset():
            return [Message("okey_clock", [time_left])]
        case events.Closed():
            return [Message("okey_table_closed", [])]
    return []


def _game_started(table: Table, viewer: Viewer) -> Message:
    view = view_of(table.current, viewer)
    return Message(
        "okey_game_started",
        [
            ("tiles", list(view.rack) if viewer >= 0 else None),
            ("gosterge", view.gosterge),
            ("pile_height", view.stock_size),
            ("current_round", table.round_number),
            ("current_set", 1),
            ("game_type", Atom(view.rules.game_type)),
            ("game_speed", Atom(table.options.speed)),
            ("game_submode", None),
            ("chanak_points", view.chanak),
            ("round_timeout", None),
            ("set_timeout", None),
        ],
        [
            ("seat", parts.seat_number(viewer)),
            ("deal", table.deal_number),
            ("rack_sizes", list(view.rack_sizes)),
            ("totals", list(table.totals)),
            ("pauses_left", parts.pauses_left(table)),
            ("seal", parts.seal(table)),
            ("thresholds", parts.thresholds(table.current)),
            ("racks", parts.tile_lists(table.current.racks) if viewer == ALL_SEEING else None),
        ],
    )


def _round_ended(table: Table, *, last: bool) -> Message:
    outcome = table.current.outcome
    assert outcome is not None
    return Message(
        "okey_round_ended",
        [
            ("round", table.round_number),
            ("reason", parts.ENDINGS[outcome.ending]),
            ("results", parts.results(table)),
            ("next_action", Atom("done" if last else "next_round")),
        ],
        [
            ("lines", parts.lines(table.lines or ())),
            ("racks", parts.tile_lists(table.current.racks)),
            ("chanak_points", outcome.chanak),
            ("salt", table.salt),
            ("deal_text", parts.deal_text(table)),
            ("history", parts.history(table)),
            ("next_turn_in", table.time_left(table.at)),
        ],
    )
