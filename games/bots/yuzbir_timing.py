"""When `strong` opens in 101, and when it keeps tiles back."""

from games.bots.pairing import pair_count
from games.bots.sight import Sight
from games.bots.table_play import Manner, is_open, opens_of, rehearse, threshold
from games.bots.yuzbir_value import Unopened, is_safe, risk_of_waiting, turns_left
from games.okey.layout import is_islek, may_lay
from games.okey.tiles import FACES, face_of, without
from games.okey.view import SeatView
from games.okey.yuzbir_scoring import NOT_OPENED, PENALTY

# What a further turn leaves of a pairs-opener's points, by a lay-off or a lower tile.
LEFT_AFTER_A_TURN = 0.85
# A finish put off by a turn: what an opponent's win would cost, and each unopened opponent's turn.
LOST_RACE, TURN_TO_OPEN = 300, 35
# An opponent's usual count: if unopened a turn from now, and for each tile of an open rack.
UNOPENED_COUNT, TILE_COUNT = 170, 5


def manner_for(view: SeatView, sight: Sight) -> Manner:
    risk = risk_of_waiting(view)
    okey_worth = round(risk * PENALTY - (1 - risk) * sight.weights.okey_in_hand)
    if is_open(view):
        return Manner(okey_worth=okey_worth, saves_an_okey=_plays_for_okey_finish(sight, risk))
    return Manner(opens_pairs=_pairs_beat_waiting(view, sight, risk), okey_worth=okey_worth)


def may_hold_back(sight: Sight) -> bool:
    """Whether series that could open are better left on the rack for another turn.

    There they take no lay-offs from opponents, make no discard işlek, and can still be rearranged.
    """
    view = sight.view
    if is_open(view) or opens_of(view).owed or view.rules.katlamali:
        return False
    openings = opens_of(view).layout.openings
    partner_waits = any(openings[seat] for seat in view.rules.side_of(view.seat))
    return not partner_waits and risk_of_waiting(view) * NOT_OPENED < sight.weights.holding_back


def may_keep_a_lay_off(sight: Sight, manner: Manner) -> bool:
    """Two tiles that wait for a third finish only with a fourth to discard, so that one stays."""
    view, state = sight.view, opens_of(sight.view)
    if (
        len(view.rack) != 4
        or view.okey in view.rack
        or state.owed
        or not sight.weights.holding_back
    ):
        return False
    if risk_of_waiting(view) == 1 or not may_lay(state.layout, view.seat, with_pairs=False):
        return False
    rest = rehearse(view, manner).view.rack
    faces = {face_of(tile, view.okey) for tile in rest}
    waits = any(
        sight.live[sight.plain(face)] and one in faces and other in faces
        for face, mates in sight.mates.items()
        for one, other in mates
    )
    return len(rest) == 3 and view.okey not in rest and waits


def _plays_for_okey_finish(sight: Sight, risk: float) -> bool:
    """A rack down to its okey finishes next turn whatever comes, and double if that can be laid."""
    view, okey = sight.view, sight.okey
    if not sight.weights.okey_finish or okey not in view.rack or risk == 1:
        return False
    saved = rehearse(view, Manner(saves_an_okey=True)).view
    rest, layout = without(saved.rack, okey), opens_of(saved).layout
    if len(rest) != 1 or opens_of(saved).owed or not is_safe(rest[0], saved):
        return False
    if rehearse(view, Manner()).view.rack == (okey,):
        return False
    doubles = sight.count(tile for tile in FACES if is_islek(layout, tile, okey)) / sight.unseen
    stake, loss = PENALTY, risk * LOST_RACE
    for seat in view.rules.opponents_of(view.seat):
        if opening := layout.openings[seat]:
            stake += TILE_COUNT * view.rack_sizes[seat] * (1 + opening.with_pairs)
        else:
            stake, loss = stake + UNOPENED_COUNT, loss + TURN_TO_OPEN
    return sight.weights.okey_finish * doubles * stake > loss


def _pairs_beat_waiting(view: SeatView, sight: Sight, risk: float) -> bool:
    """Pairs double the rack and bar new series, so they wait while series may yet come."""
    enough = min(threshold(view, with_pairs=True), (len(view.rack) - 1) // 2)
    if pair_count(view, view.rack) < enough:
        return False
    rack = rehearse(view, Manner(opens_series=False)).view.rack
    doubled = 2 * sum(sorted(face_of(tile, view.okey).number for tile in rack)[:-1])
    turns = turns_left(view)
    with_pairs: float = doubled * LEFT_AFTER_A_TURN**turns
    series_a_turn = Unopened(view, sight).series_chance(None, turns) / max(turns, 1)
    waiting = series_a_turn * with_pairs - sight.weights.pairs_at_once
    return risk * (NOT_OPENED - with_pairs) >= (1 - risk) * waiting
