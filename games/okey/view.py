"""What a viewer may know of a round. Bots, the coach and snapshots are built from this alone."""

from typing import TypeAlias

from msgspec import Struct

from games.okey.events import Took
from games.okey.rules import Rules
from games.okey.score import Line, Points
from games.okey.seats import Seat
from games.okey.state import ClassicState, Phase, Round, YuzbirState
from games.okey.tiles import Tile, Tiles, okey_for

Viewer: TypeAlias = int  # a seat, or one of these two
SPECTATOR: Viewer = -1
ALL_SEEING: Viewer = -2  # for books of finished rounds


class SeatView(Struct, frozen=True):
    seat: Viewer
    rack: Tiles  # empty for a viewer without a seat
    taken: Tile | None  # by the viewer, this turn
    rules: Rules
    gosterge: Tile
    rack_sizes: tuple[int, ...]
    stock_size: int
    piles: tuple[Tiles, ...]
    picked: tuple[Tiles, ...]
    turn: Seat
    phase: Phase
    variant: ClassicState | YuzbirState
    penalties: tuple[Line, ...]
    totals: Points
    chanak: int

    @property
    def okey(self) -> Tile:
        return okey_for(self.gosterge)


def view_of(round_: Round, viewer: Viewer) -> SeatView:
    hidden = _hides_discards(round_, viewer)
    return SeatView(
        seat=viewer,
        rack=round_.racks[viewer] if viewer >= 0 else (),
        taken=round_.taken if viewer == round_.turn else None,
        rules=round_.rules,
        gosterge=round_.gosterge,
        rack_sizes=tuple(map(len, round_.racks)),
        stock_size=len(round_.stock),
        piles=tuple(pile[:1] for pile in round_.piles) if hidden else round_.piles,
        picked=((),) * 4 if hidden else round_.picked,
        turn=round_.turn,
        phase=round_.phase,
        variant=round_.variant,
        penalties=round_.penalties,
        totals=round_.totals,
        chanak=round_.chanak,
    )


def _hides_discards(round_: Round, viewer: Viewer) -> bool:
    if not round_.rules.hidden_discards or viewer == ALL_SEEING:
        return False
    if viewer == SPECTATOR or not isinstance(round_.variant, YuzbirState):
        return True
    opening = round_.variant.layout.openings[viewer]
    return not (opening and opening.with_pairs)


def tile_seen(took: Took, viewer: Viewer) -> Tile | None:
    return took.tile if took.from_left or viewer in (took.seat, ALL_SEEING) else None
