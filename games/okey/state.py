"""A round in progress."""

from enum import StrEnum, auto

from msgspec import Struct
from msgspec.structs import replace

from games.okey.deal import Deal
from games.okey.melds import Meld, Place
from games.okey.rules import Rules
from games.okey.score import Line, Outcome, Points
from games.okey.seats import Seat, previous_seat, put
from games.okey.tiles import Tile, Tiles, okey_for, without


class Phase(StrEnum):
    TAKE = auto()
    DISCARD = auto()
    OVER = auto()


class ClassicState(Struct, frozen=True, tag="calls"):
    """What is particular to classic. All of it is public."""

    has_taken: tuple[bool, ...] = (False,) * 4
    gosterge_shown: Seat | None = None
    eight_tashes: tuple[Seat, ...] = ()
    okey_blocked: bool = False
    winning_groups: tuple[Tiles, ...] = ()


class Opening(Struct, frozen=True):
    with_pairs: bool
    value: int  # points, or a count of pairs


class Layout(Struct, frozen=True):
    """What lies open on a 101 table."""

    series: tuple[Meld, ...] = ()
    pairs: tuple[Meld, ...] = ()
    openings: tuple[Opening | None, ...] = (None,) * 4
    okeys_laid_off: tuple[tuple[int, Tile, Seat], ...] = ()  # on which series, as what, by whom

    @property
    def tiles(self) -> Tiles:
        return tuple(tile for meld in self.series + self.pairs for tile in meld.tiles)


class YuzbirState(Struct, frozen=True, tag="opens"):
    """What is particular to 101. All of it is public."""

    layout: Layout = Layout()
    threshold: int = 101
    # These describe the turn in progress.
    turn_start: Layout = Layout()
    left_tile: Tile | None = None
    owed: bool = False  # the left tile has yet to reach the table
    must_draw: bool = False
    collects: int = 0
    laid_off_on: tuple[int, ...] = ()  # a series' index for each tile laid off
    laid_off_at: tuple[tuple[int, Place], ...] = ()  # and its end, with `lay_off_limit`
    okeys_taken_from: tuple[Seat, ...] = ()  # with `okey_taken_penalty`
    left_okey_face: Tile | None = None  # what an okey from the left was laid as
    opened_wrongly: bool = False
    # These last for the round.
    declared: tuple[Seat, ...] = ()  # for pairs
    has_taken: tuple[bool, ...] = (False,) * 4  # with `gosterge_pair`
    gosterge_shown: Seat | None = None

    def for_next_turn(self) -> "YuzbirState":
        return YuzbirState(
            self.layout,
            self.threshold,
            turn_start=self.layout,
            declared=self.declared,
            has_taken=self.has_taken,
            gosterge_shown=self.gosterge_shown,
        )


class Round(Struct, frozen=True):
    rules: Rules
    gosterge: Tile
    racks: tuple[Tiles, ...]
    stock: Tiles  # next draw first
    variant: ClassicState | YuzbirState
    starter: Seat
    turn: Seat
    totals: Points  # of the match, before this round
    chanak: int
    phase: Phase = Phase.DISCARD
    piles: tuple[Tiles, ...] = ((),) * 4  # by thrower, newest first
    picked: tuple[Tiles, ...] = ((),) * 4  # what each seat took from its left, newest first
    taken: Tile | None = None  # this turn
    penalties: tuple[Line, ...] = ()
    outcome: Outcome | None = None

    @property
    def okey(self) -> Tile:
        return okey_for(self.gosterge)

    @property
    def okey_is_waiting(self) -> bool:
        """Whether the tile that the seat on turn may take from its left is an okey."""
        return self.phase is Phase.TAKE and self.piles[previous_seat(self.turn)][0] is self.okey

    @property
    def classic(self) -> ClassicState:
        assert isinstance(self.variant, ClassicState)
        return self.variant

    @property
    def yuzbir(self) -> YuzbirState:
        assert isinstance(self.variant, YuzbirState)
        return self.variant

    def after_throwing(self, seat: Seat, tile: Tile) -> "Round":
        racks = put(self.racks, seat, without(self.racks[seat], tile))
        return replace(self, racks=racks, piles=put(self.piles, seat, (tile, *self.piles[seat])))


def new_round(rules: Rules, deal: Deal, totals: Points = (0,) * 4, chanak: int = 0) -> Round:
    variant = YuzbirState(threshold=rules.opening_points) if rules.is_yuzbir else ClassicState()
    starter = deal.starter
    return Round(
        rules, deal.gosterge, deal.racks, deal.stock, variant, starter, starter, totals, chanak
    )
