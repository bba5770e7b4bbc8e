"""A round rebuilt from one seat's view, so that the rules themselves can be asked about a move."""

from collections import Counter
from itertools import chain, islice
from random import Random

from games.okey.seats import SEATS
from games.okey.state import Round, YuzbirState
from games.okey.tiles import ALL_TILES, Tiles
from games.okey.view import SeatView

_PUBLIC_FIELDS = [name for name in Round.__struct_fields__ if name in SeatView.__struct_fields__]


def round_alone(view: SeatView) -> Round:
    """A round in which only the viewer holds tiles. That is enough for plays onto the table."""
    return _round(view, tuple(view.rack if seat == view.seat else () for seat in SEATS), ())


def imagined_round(view: SeatView, chance: Random) -> Round:
    """A round that looks like this from the viewer's seat, with the unseen tiles dealt anew."""
    table = view.variant.layout.tiles if isinstance(view.variant, YuzbirState) else ()
    seen = Counter(chain(view.rack, table, [view.gosterge], *view.piles))
    unseen = list((Counter(ALL_TILES) - seen).elements())
    chance.shuffle(unseen)
    tiles = iter(unseen)
    racks = tuple(
        view.rack if seat == view.seat else tuple(islice(tiles, view.rack_sizes[seat]))
        for seat in SEATS
    )
    return _round(view, racks, tuple(islice(tiles, view.stock_size)))


def _round(view: SeatView, racks: tuple[Tiles, ...], stock: Tiles) -> Round:
    public = {name: getattr(view, name) for name in _PUBLIC_FIELDS}
    return Round(racks=racks, stock=stock, starter=view.seat, **public)
