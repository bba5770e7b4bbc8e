"""Pieces that both events and the snapshot carry."""

from collections.abc import Iterable

from games.okey.deal import seal_of, write_deal
from games.okey.layout import can_collect, end_room, full_melds, threshold_for
from games.okey.melds import Meld
from games.okey.score import Ending, Line
from games.okey.seats import SEATS, Seat, previous_seat
from games.okey.state import Phase, Round, YuzbirState
from games.okey.tiles import Tiles
from games.okey.view import SeatView
from games.protocol.players import player_id
from games.protocol.terms import Atom, Props, Term
from games.table.state import Stage, Table

ENDINGS = {
    Ending.WIN: Atom("win_reveal"),
    Ending.STOCK_OUT: Atom("tashes_out"),
    Ending.GOSTERGE_FINISH: Atom("gosterge_finish"),
    Ending.FOUR_PAIRS: Atom("four_pairs"),
}
PHASES = {
    Phase.TAKE: Atom("do_okey_take"),
    Phase.DISCARD: Atom("do_okey_discard"),
    Phase.OVER: Atom("game_finished"),
}
YUZBIR_KEYS = (
    "series",
    "pairs",
    "openings",
    "thresholds",
    "left_tile",
    "owed",
    "must_draw",
    "can_collect",
    "full_melds",
)


def seat_number(seat: Seat | None) -> int | None:
    return None if seat is None or seat < 0 else seat + 1


def seat_numbers(seats: Iterable[Seat]) -> Term:
    return [seat + 1 for seat in seats]


def tile_lists(groups: Iterable[Tiles]) -> Term:
    return [list(group) for group in groups]


def kind_of(*, with_pairs: bool) -> Atom:
    return Atom("pairs" if with_pairs else "series")


def game_state(table: Table) -> Atom:
    if table.stage is Stage.WAITING:
        return Atom("game_initializing")
    return PHASES[table.current.phase if table.stage is Stage.PLAYING else Phase.OVER]


def seal(table: Table) -> str | None:
    return seal_of(table.deal, table.salt) if table.deal else None


def deal_text(table: Table) -> str | None:
    return write_deal(table.deal) if table.deal else None


def pauses_left(table: Table) -> Term:
    return [table.pauses_left(seat) for seat in SEATS]


def away(table: Table) -> Term:
    """The ids of those who have no page open at the table."""
    return [chair.person for chair in table.chairs if chair.away_since is not None]


def resumes_in(table: Table, now: int) -> int | None:
    until = table.pause.until if table.pause else None
    return None if until is None else max(0, until - now)


def piles(table: Table, view: SeatView) -> Term:
    first = previous_seat(max(view.seat, 0))
    seats = [(first + step) % 4 for step in SEATS]
    return [(player_id(table, seat), list(view.piles[seat])) for seat in seats]


def history(table: Table) -> Term:
    return [(past.deal_number, past.round_number, list(past.deltas)) for past in table.history]


def lines(score_lines: Iterable[Line]) -> Term:
    return [
        (
            line.seat + 1,
            Atom(line.reason),
            line.points,
            line.base,
            [(Atom(name), times) for name, times in line.factors],
            line.label,
        )
        for line in score_lines
    ]


def results(table: Table) -> Term:
    outcome, deltas = table.current.outcome, table.history[-1].deltas
    winner = outcome.winner if outcome else None
    return [(player_id(table, s), s == winner, deltas[s], table.totals[s]) for s in SEATS]


def standings(table: Table) -> Term:
    places = table.places
    return [(player_id(table, s), places[s], table.totals[s]) for s in SEATS] if places else None


def thresholds(round_: Round) -> Term:
    state = round_.variant
    if not isinstance(state, YuzbirState):
        return None
    return [
        tuple(threshold_for(state, round_.rules, seat, with_pairs=p) for p in (False, True))
        for seat in SEATS
    ]


def yuzbir_props(round_: Round | None) -> Props:
    if round_ is None or not isinstance(round_.variant, YuzbirState):
        return [(key, None) for key in YUZBIR_KEYS]
    state, layout = round_.variant, round_.variant.layout
    values: list[Term] = [
        [_meld(meld) for meld in layout.series],
        [_meld(meld) for meld in layout.pairs],
        [(kind_of(with_pairs=o.with_pairs), o.value) if o else None for o in layout.openings],
        thresholds(round_),
        state.left_tile,
        state.owed,
        state.must_draw,
        can_collect(state),
        full_melds(state, round_.turn),
    ]
    return list(zip(YUZBIR_KEYS, values, strict=True))


def switch_props(round_: Round | None) -> Props:
    if round_ is None or not isinstance(round_.variant, YuzbirState):
        return [("declared", None), ("end_room", None)]
    return [
        ("declared", seat_numbers(round_.variant.declared)),
        ("end_room", [(at, Atom(end), n) for (at, end), n in end_room(round_.variant).items()]),
    ]


def _meld(meld: Meld) -> Term:
    # Faces are text, so that a tile term on the wire is always a real tile.
    faces = [str(face) for face in meld.faces]
    return (meld.seat + 1, Atom(meld.kind), list(meld.tiles), faces, meld.value)
