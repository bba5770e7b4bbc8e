"""When `strong` opens in 101, and when it keeps an okey back."""

from games.bots.sight import Sight
from games.bots.table_play import Manner, is_open, opens_of, rehearse, threshold
from games.bots.yuzbir_value import Unopened, risk_of_waiting, turns_left
from games.okey import solver
from games.okey.tiles import face_of
from games.okey.view import SeatView
from games.okey.yuzbir_scoring import NOT_OPENED, PENALTY

# The points that an okey on the rack is worth next turn, chiefly as a way to finish.
OKEY_IN_HAND = 30
# The greatest risk at which it sits on series that could open.
PATIENCE = 0.02
MIN_STOCK = 8
SERIES_OVER_PAIRS = 1.0


def manner_for(view: SeatView, sight: Sight) -> Manner:
    risk = risk_of_waiting(view)
    okey_worth = round(risk * PENALTY - (1 - risk) * OKEY_IN_HAND)
    if is_open(view):
        return Manner(okey_worth=okey_worth)
    series = Manner(opens_pairs=False, okey_worth=okey_worth)
    if _may_sit_on_series(view, risk) and len(rehearse(view, series).view.rack) in range(
        2, KEEP + 1
    ):
        return Manner(opens_series=False, opens_pairs=False)
    return series._replace(opens_pairs=_pairs_beat_waiting(view, sight, risk))


KEEP = 1


def _may_sit_on_series(view: SeatView, risk: float) -> bool:
    """Closed melds give opponents nothing to lay off on. But a partner may want them."""
    openings = opens_of(view).layout.openings
    partner_is_open = any(openings[seat] for seat in view.rules.side_of(view.seat))
    # In katlamalı the price of opening may rise meanwhile.
    return (
        risk < PATIENCE
        and view.stock_size >= MIN_STOCK
        and not (partner_is_open or view.rules.katlamali)
    )


def _pairs_beat_waiting(view: SeatView, sight: Sight, risk: float) -> bool:
    if solver.pair_count(view.rack, view.okey) < min(
        threshold(view, with_pairs=True), len(view.rack) // 2
    ):
        return False
    rack = rehearse(view, Manner(opens_series=False)).view.rack
    doubled = 2 * sum(sorted(face_of(tile, view.okey).number for tile in rack)[:-1])
    turns = turns_left(view)
    # Each further turn swaps a high tile for a lower one, or lays one off.
    with_pairs = doubled * 0.85**turns
    series_a_turn = Unopened(view, sight).series_chance(None, turns) / max(turns, 1)
    return (
        risk * (NOT_OPENED - with_pairs)
        >= SERIES_OVER_PAIRS * (1 - risk) * series_a_turn * with_pairs
    )
