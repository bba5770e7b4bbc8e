"""When `strong` opens in 101, and when it keeps an okey back."""

from games.bots.sight import Sight
from games.bots.table_play import Manner, is_open, rehearse, threshold
from games.bots.yuzbir_value import Unopened, risk_of_waiting, turns_left
from games.okey import solver
from games.okey.tiles import face_of
from games.okey.view import SeatView
from games.okey.yuzbir_scoring import NOT_OPENED, PENALTY

# The points that an okey on the rack is worth next turn, chiefly as a way to finish.
OKEY_IN_HAND = 30
# What a further turn leaves of a pairs-opener's points, by a lay-off or a lower tile.
LEFT_AFTER_A_TURN = 0.85


def manner_for(view: SeatView, sight: Sight) -> Manner:
    risk = risk_of_waiting(view)
    okey_worth = round(risk * PENALTY - (1 - risk) * OKEY_IN_HAND)
    # Series are opened at once: an open rack sheds tiles and can use more discards.
    opens_pairs = not is_open(view) and _pairs_beat_waiting(view, sight, risk)
    return Manner(opens_pairs=opens_pairs, okey_worth=okey_worth)


def _pairs_beat_waiting(view: SeatView, sight: Sight, risk: float) -> bool:
    """Pairs double the rack and bar new series, so they wait while series may yet come."""
    enough = min(threshold(view, with_pairs=True), (len(view.rack) - 1) // 2)
    if solver.pair_count(view.rack, view.okey) < enough:
        return False
    rack = rehearse(view, Manner(opens_series=False)).view.rack
    doubled = 2 * sum(sorted(face_of(tile, view.okey).number for tile in rack)[:-1])
    turns = turns_left(view)
    with_pairs: float = doubled * LEFT_AFTER_A_TURN**turns
    series_a_turn = Unopened(view, sight).series_chance(None, turns) / max(turns, 1)
    return risk * (NOT_OPENED - with_pairs) >= (1 - risk) * series_a_turn * with_pairs
