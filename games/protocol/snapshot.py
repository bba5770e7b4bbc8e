"""The whole table, as one viewer may see it."""

from games.okey.seats import SEATS
from games.okey.state import ClassicState
from games.okey.view import SeatView, Viewer, view_of
from games.protocol import house, parts
from games.protocol.players import People, is_rated, occupant_info, owners, player_id
from games.protocol.table_options import changed_options
from games.protocol.terms import UNDEFINED, Atom, Message, Props, Term
from games.table.options import REMATCH_MS
from games.table.state import Stage, Table

RESULT_KEYS = ("reason", "results", "lines", "racks", "groups", "salt", "deal_text", "standings")


def whole_table(
    table_id: int, table: Table, people: People, viewer: Viewer, now: int
) -> list[Message]:
    messages = [game_info(table_id, table, people), player_state(table, viewer, now)]
    return messages + house.open_prompt(table, viewer, now) if table.house.prompt else messages


def game_info(table_id: int, table: Table, people: People) -> Message:
    options, rules = table.options, table.options.rules
    clock = (options.timeouts.turn, options.timeouts.prompt, options.timeouts.ready, REMATCH_MS)
    return Message(
        "okey_game_info",
        [
            ("players", [occupant_info(table, seat, people) for seat in SEATS]),
            ("timeouts", (Atom("OkeyTimeouts"), Atom(options.speed), *clock)),
            ("game_type", Atom(rules.game_type)),
            ("finish_with_gosterge", rules.finish_with_gosterge),
            ("pairs", rules.partners),
            ("table_name", options.name),
            ("sets", None),
            ("set_no", None),
            ("rounds", options.last_round or UNDEFINED),
            ("mul_factor", 1),
            ("slang_flag", False),
            ("observer_flag", options.spectators),
            ("pause_enabled", options.pauses),
            ("social_actions_enabled", True),
            ("tournament_type", Atom("lucky" if options.kind.shared_id else "standalone")),
            ("series_confirmation_mode", "no"),
        ],
        [
            ("table_id", table_id),
            ("private", options.private),
            ("prepared", bool(options.deals)),
            ("rated", is_rated(table, people)),
            ("katlamali", rules.katlamali),
            ("strict", rules.strict),
            ("islek_penalty", rules.islek_penalty),
            ("bot_level", Atom(options.bot_level)),
            ("house_rules", house.info(options.house_rules)),
            ("options", changed_options(options)),
            ("owners", owners(table, people)),
            ("host", table.host),
            ("reserved", options.kind.no_show_ms is not None),
            ("afterwards", Atom(options.kind.afterwards)),
            ("aids", options.aids),
        ],
    )


def player_state(table: Table, viewer: Viewer, now: int) -> Message:
    view = view_of(table.round, viewer) if table.round else None
    moving = player_id(table, view.turn) if view and table.stage is Stage.PLAYING else None
    return Message(
        "okey_game_player_state",
        [
            ("whos_move", moving),
            ("game_state", parts.game_state(table)),
            ("piles", parts.piles(table, view) if view else None),
            ("tiles", list(view.rack) if view and viewer >= 0 else None),
            ("gosterge", view.gosterge if view else None),
            ("pile_height", view.stock_size if view else None),
            ("current_round", table.round_number),
            ("game_sub_type", None),
            ("next_turn_in", table.time_left(now)),
            ("paused", table.pause is not None),
            ("chanak_points", _chanak(table)),
            ("round_timeout", None),
            ("set_timeout", None),
        ],
        [
            ("seat", parts.seat_number(viewer)),
            ("stage", Atom(table.stage)),
            ("deal", table.deal_number),
            ("seal", parts.seal(table)),
            ("rack_sizes", list(view.rack_sizes) if view else None),
            ("totals", list(table.totals)),
            ("pauses_left", parts.pauses_left(table)),
            ("resumes_in", parts.resumes_in(table, now)),
            ("ready", parts.seat_numbers(table.ready)),
            ("rematch", parts.seat_numbers(table.rematch)),
            ("rematch_game", table.rematch_table),
            ("history", parts.history(table)),
            ("penalties", parts.lines(view.penalties if view else ())),
            *_call_props(view),
            *parts.yuzbir_props(table.round),
            *_result(table),
            ("house", house.snapshot(table, viewer)),
            ("away", parts.away(table)),
            ("paused_by_admin", table.pause is not None and table.pause.by is None),
            *parts.switch_props(table.round),
        ],
    )


def _chanak(table: Table) -> int:
    if table.round is None:
        return 0
    outcome = table.round.outcome
    return outcome.chanak if outcome and table.lines is not None else table.round.chanak


def _call_props(view: SeatView | None) -> Props:
    classic = view.variant if view and isinstance(view.variant, ClassicState) else None
    shows = view.variant if view and (classic or view.rules.gosterge_pair) else None
    return [
        (
            "has_taken",
            parts.seat_numbers(s for s in SEATS if shows.has_taken[s]) if shows else None,
        ),
        ("gosterge_shown", parts.seat_number(shows.gosterge_shown) if shows else None),
        ("eight_tashes", parts.seat_numbers(classic.eight_tashes) if classic else None),
        ("okey_blocked", classic.okey_blocked if classic else None),
    ]


def _result(table: Table) -> Props:
    """Everything is public once the round has ended."""
    round_ = table.round
    state = (
        round_.variant if round_ and isinstance(round_.variant, ClassicState) else ClassicState()
    )
    groups = parts.tile_lists(state.winning_groups) or None
    if table.lines is None or round_ is None or round_.outcome is None:
        # A house rule's prompt can stand between the reveal and the result.
        return [(key, groups if key == "groups" else None) for key in RESULT_KEYS]
    values: list[Term] = [
        parts.ENDINGS[round_.outcome.ending],
        parts.results(table),
        parts.lines(table.lines),
        parts.tile_lists(round_.racks),
        groups,
        table.salt,
        parts.deal_text(table),
        parts.standings(table),
    ]
    return list(zip(RESULT_KEYS, values, strict=True))
