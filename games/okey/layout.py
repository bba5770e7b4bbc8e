"""Questions about a 101 table that need only what everyone can see."""

from games.okey.melds import Place, places_for
from games.okey.rules import Rules
from games.okey.seats import SEATS, Seat
from games.okey.state import Layout, YuzbirState
from games.okey.tiles import Tile

PAIRS_TO_OPEN = 5
COLLECTS_PER_TURN = 2
PAIRS_OPENER_DROPS = 2
DROPS_AT_AN_END = 2  # with `lay_off_limit`


def threshold_for(state: YuzbirState, rules: Rules, seat: Seat, *, with_pairs: bool) -> int:
    """The points, or the pairs, that this seat needs to open."""
    least = PAIRS_TO_OPEN if with_pairs else state.threshold
    if not rules.katlamali:
        return least
    others = [s for s in SEATS if s != seat] if rules.partner_katlama else rules.opponents_of(seat)
    rivals = (state.layout.openings[other] for other in others)
    return max([least, *(o.value + 1 for o in rivals if o and o.with_pairs == with_pairs)])


def may_lay(layout: Layout, seat: Seat, *, with_pairs: bool) -> bool:
    """Whether the seat's opening, if it has made one, lets it lay new groups of this kind."""
    opening = layout.openings[seat]
    if opening is None or opening.with_pairs == with_pairs:
        return True
    return with_pairs and any(o and o.with_pairs for o in layout.openings)


def may_open(state: YuzbirState, seat: Seat, *, with_pairs: bool) -> bool:
    """As `may_lay`, and whoever has declared for pairs lays nothing else."""
    if seat in state.declared and not with_pairs:
        return False
    return may_lay(state.layout, seat, with_pairs=with_pairs)


def wild_gosterge(state: YuzbirState, seat: Seat, gosterge: Tile) -> Tile | None:
    """The gösterge, if this seat has shown it and has not opened series: it pairs with any tile."""
    opening = state.layout.openings[seat]
    is_wild = state.gosterge_shown == seat and (opening is None or opening.with_pairs)
    return gosterge if is_wild else None


def is_islek(layout: Layout, tile: Tile, okey: Tile) -> bool:
    return any(places_for(tile, meld, okey) for meld in layout.series + layout.pairs)


def full_melds(state: YuzbirState, seat: Seat) -> list[int]:
    """The series on which the seat on turn may lay off no more."""
    opening, laid = state.layout.openings[seat], state.laid_off_on
    if not (opening and opening.with_pairs):
        return []
    return sorted({group for group in laid if laid.count(group) >= PAIRS_OPENER_DROPS})


def end_room(state: YuzbirState) -> dict[tuple[int, Place], int]:
    """How many more tiles `lay_off_limit` allows at each end that has had one this turn."""
    laid = state.laid_off_at
    return {end: DROPS_AT_AN_END - laid.count(end) for end in laid}


def can_collect(state: YuzbirState) -> bool:
    return state.layout != state.turn_start and state.collects < COLLECTS_PER_TURN
