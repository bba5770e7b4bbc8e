"""What a 101 rack is worth to `strong`, as the points that it should cost at the count."""

from math import exp, prod, sqrt
from typing import NamedTuple

from games.bots import pairing
from games.bots.feeding import chance_of_use
from games.bots.sight import Sight
from games.bots.table_play import is_open, opens_of, threshold
from games.okey import solver
from games.okey.layout import is_islek, may_lay
from games.okey.melds import MeldKind
from games.okey.seats import SEATS, Seat, next_seat
from games.okey.tiles import FACES, NUMBERS, Tile, Tiles, face_of, tile_of, without
from games.okey.view import SeatView
from games.okey.yuzbir_scoring import DECLARED_NOT_OPENED, NOT_OPENED, PENALTY, feeding_points

# Chances of finishing in one turn, as counted in rounds between normal bots: by the tiles left to
# a player who has opened, and for one who has not, for each player who has.
FINISH_CHANCE = (1.0, 0.36, 0.15, 0.13, 0.04, 0.03, 0.02, 0.01)
UNOPENED_FINISH_CHANCE = 0.005
# The usual count after opening each way, wins included.
AFTER_SERIES, AFTER_PAIRS = 0, 100
# Tiles that leave the stock between two turns of a seat; some are taken from the left instead.
DRAWS_A_CIRCUIT = 3.5
SPREAD = 40.0
FUTURE_MELD_OUTS = 2.0


class Weighed(NamedTuple):
    cost: float
    tile: Tile
    penalised: bool


def is_safe(tile: Tile, view: SeatView) -> bool:
    """Whether the tile can be discarded without a penalty."""
    fined = view.rules.islek_penalty and is_islek(opens_of(view).layout, tile, view.okey)
    return len(view.rack) == 1 or (tile is not view.okey and not fined)


def finish_chance(view: SeatView, seat: Seat) -> float:
    openings, size = opens_of(view).layout.openings, view.rack_sizes[seat]
    if not (opening := openings[seat]):
        return UNOPENED_FINISH_CHANCE * sum(map(bool, openings))
    too_many = size >= len(FINISH_CHANCE) or (opening.with_pairs and size > 2)
    return 0 if too_many else FINISH_CHANCE[size]


def risk_of_waiting(view: SeatView) -> float:
    """The chance that this rack is counted before the seat's next turn.

    A partner's win is no risk, since it forgives the rack.
    """
    if view.stock_size < len(view.rack_sizes):
        return 1
    return 1 - prod(1 - finish_chance(view, seat) for seat in view.rules.opponents_of(view.seat))


def turns_left(view: SeatView) -> float:
    """The turns that the seat can expect after this one."""
    return max(0, view.stock_size - 1) / DRAWS_A_CIRCUIT * (1 - min(0.5, risk_of_waiting(view)))


def weigh_discards(
    view: SeatView, sight: Sight, *, every: bool = False, holds_more: bool = False
) -> list[Weighed]:
    """The cost of each sensible discard, cheapest first; with `every`, then the rest.

    `holds_more` says that the seat keeps back tiles that the view shows as laid.
    """
    by_use = pairing.by_usefulness(view)
    safe = [tile for tile in by_use if is_safe(tile, view)]
    sensible = (safe if is_open(view) else safe[: sight.weights.candidates]) or by_use[:1]
    cost_of = Opened(view, sight, holds_more).cost if is_open(view) else Unopened(view, sight).cost

    def weigh(tile: Tile) -> Weighed:
        fined = tile not in safe
        return Weighed(cost_of(tile) + _feeding(tile, view, sight) + PENALTY * fined, tile, fined)

    others = [tile for tile in by_use if every and tile not in sensible]
    return sorted(map(weigh, sensible)) + sorted(map(weigh, others))


def _feeding(tile: Tile, view: SeatView, sight: Sight) -> float:
    if not view.stock_size:
        return 0
    weights, layout = sight.weights, opens_of(view).layout
    if layout.openings[next_seat(view.seat)]:
        is_sure = not view.rules.islek_penalty and is_islek(layout, tile, view.okey)
        return weights.feeding_an_open_rack * (1 if is_sure else chance_of_use(tile, sight))
    now = weights.feeding_an_opening * chance_of_use(tile, sight)
    later_turns = (view.stock_size - 1) // len(SEATS)
    cost = weights.feeding_earlier**later_turns * (now + weights.feeding_a_pair * sight.live[tile])
    if view.rules.feeding_penalty:
        fine = feeding_points(face_of(tile, view.okey).number, with_pairs=False)
        cost += fine * chance_of_use(tile, sight)
    return cost


class Unopened:
    """A rack that has yet to open, weighed by its chances of opening each way in time."""

    def __init__(self, view: SeatView, sight: Sight) -> None:
        self._view, self._sight, self._turns = view, sight, turns_left(view)
        self._best = solver.best_series(view.rack, view.okey)
        after = solver.value_after_draws(view.rack, view.okey)
        self._gains = {t: value - self._best.value for t, value in after.items() if sight.live[t]}

    def cost(self, discard: Tile) -> float:
        hand = without(self._view.rack, discard)
        series, pairs = self.series_chance(discard, self._turns), self._pairs_chance(hand)
        never = DECLARED_NOT_OPENED if pairing.must_open_pairs(self._view) else NOT_OPENED
        otherwise = pairs * AFTER_PAIRS + (1 - pairs) * never
        shed = self._sight.weights.high_tile * face_of(discard, self._view.okey).number
        return series * AFTER_SERIES + (1 - series) * otherwise - shed

    def series_chance(self, discard: Tile | None, turns: float) -> float:
        """One tile may be enough, drawn or from the left; or several draws may add up."""
        view, sight = self._view, self._sight
        if pairing.must_open_pairs(view):
            return 0
        hand = without(view.rack, discard) if discard else view.rack
        is_spare = discard is None or discard in self._best.spare
        value = self._best.value if is_spare else solver.series_value(hand, view.okey)
        short = threshold(view, with_pairs=False) - value
        enough = mean = square = 0.0
        for tile, gain in self._gains.items():
            if discard and discard not in hand and self._related(tile, discard):
                gain = solver.series_value((*hand, tile), view.okey) - value  # noqa: PLW2901
            chance = sight.live[tile] / sight.unseen
            if gain >= short > 0:
                enough += chance
            else:
                mean += chance * gain
                square += chance * gain * gain
        if short <= 0:
            # What the draws could add still tells two such racks apart.
            return 1 + mean / NOT_OPENED
        several = 0.0
        if turns > 1:
            draws = turns + 0.5
            two_draws = sight.weights.two_draw_melds * turns * draws * self._two_draw_gain(hand)
            mean = draws * mean + two_draws
            several = 1 / (1 + exp(1.7 * min(20, (short - mean) / sqrt(draws * square + SPREAD))))
        return float(1 - (1 - min(enough, 1)) ** (2 * turns) * (1 - several))

    def _related(self, draw: Tile, discard: Tile) -> bool:
        okey = self._view.okey
        one, other = face_of(draw, okey), face_of(discard, okey)
        near = one.colour == other.colour and abs(one.number - other.number) <= 2
        return near or one.number == other.number or okey in (draw, discard)

    def _two_draw_gain(self, hand: Tiles) -> float:
        """The points of melds that two given draws would make around a spare tile."""
        sight, gain = self._sight, 0
        for tile in dict.fromkeys(self._best.spare):
            if tile in hand:
                face = face_of(tile, sight.okey)
                ways = sum(
                    sight.live[sight.plain(a)] * sight.live[sight.plain(b)]
                    for a, b in sight.mates[face]
                )
                gain += ways * 3 * face.number
        return gain / sight.unseen**2

    def _pairs_chance(self, hand: Tiles) -> float:
        view, sight = self._view, self._sight
        short = threshold(view, with_pairs=True) - pairing.pair_count(view, hand)
        if short <= 0:
            return 1
        twins = sight.count(solver.pair_outs(hand, view.okey)) / sight.unseen
        # Poisson arrivals. The last pair may come from the left, which the larger rate allows for.
        rate = twins * self._turns * (1 + 1 / short)
        return 1 - exp(-rate) * sum(rate**n / prod(range(1, n + 1)) for n in range(short))


class Opened:
    """The rest of an opened rack, weighed by how likely each tile is to stay on it."""

    def __init__(self, view: SeatView, sight: Sight, holds_more: bool = False) -> None:
        self._view, self._sight, self._turns = view, sight, turns_left(view)
        self._holds_more = holds_more
        layout = opens_of(view).layout
        self._new_series = may_lay(layout, view.seat, with_pairs=False)
        self._new_pairs = may_lay(layout, view.seat, with_pairs=True)
        # For each face one gap from the end of a run, the face that would close the gap.
        self._bridges = {
            tile_of(end.colour, end.number + 2 * step): tile_of(end.colour, end.number + step)
            for meld in layout.series
            if meld.kind is MeldKind.RUN
            for end, step in ((meld.faces[0], -1), (meld.faces[-1], 1))
            if end.number + 2 * step in NUMBERS
        }
        self._to_open = sum(opening is None for opening in layout.openings)

    def cost(self, discard: Tile) -> float:
        view, sight = self._view, self._sight
        hand, cost = without(view.rack, discard), 0.0
        for tile in hand:
            if tile is not view.okey:
                points = face_of(tile, view.okey).number * (1 if self._new_series else 2)
                stays = exp(-self._turns * self._ways_out(tile, hand) / sight.unseen)
                cost += (points + sight.weights.tile_in_the_way) * stays
        return cost

    def outs(self) -> Tiles:
        """The tiles that could be laid as soon as they came."""
        view, sight = self._view, self._sight
        layout = opens_of(view).layout

        def melds_with_rack(tile: Tile) -> bool:
            mates = sight.mates[face_of(tile, view.okey)]
            held = any({sight.plain(a), sight.plain(b)} <= set(view.rack) for a, b in mates)
            return held and self._new_series and len(view.rack) >= 3

        def pairs_with_rack(tile: Tile) -> bool:
            return tile in view.rack and self._new_pairs and len(view.rack) >= 2

        return tuple(
            tile
            for tile in FACES
            if is_islek(layout, tile, view.okey) or melds_with_rack(tile) or pairs_with_rack(tile)
        )

    def _ways_out(self, tile: Tile, hand: Tiles) -> float:
        """The live tiles that would let this one be laid, each counted as often as it may come."""
        sight, face = self._sight, face_of(tile, self._view.okey)
        outs = sight.live[tile] * 2.0 if self._new_pairs else 0.0
        if bridge := self._bridges.get(face):
            outs += 3 * sight.live[sight.plain(bridge)]
        for one, other in sight.mates[face]:
            one, other = sight.plain(one), sight.plain(other)  # noqa: PLW2901
            outs += (
                FUTURE_MELD_OUTS * (1 + self._to_open) * sight.live[one] * sight.live[other] / 24
            )
            # A meld of three needs a fourth tile to discard.
            if self._new_series and (len(hand) >= 3 or self._holds_more):
                waits = (one in hand) * sight.live[other] + (other in hand) * sight.live[one]
                outs += sight.weights.meld_outs * waits
        return outs
