"""One rack: its best arrangement, the draws that would help it and its best discards."""

from collections import Counter
from collections.abc import Iterator
from itertools import chain
from typing import TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from games.coach.finish import can_win, wins
from games.coach.question import Question
from games.okey import solver
from games.okey.layout import PAIRS_TO_OPEN, is_islek
from games.okey.move_notation import write_move
from games.okey.moves import Discard, DropOnPair, DropOnSeries, OpenPairs, OpenSeries
from games.okey.rules import GameType, Rules
from games.okey.state import Opening, Round, YuzbirState
from games.okey.tiles import FACES, Tile, Tiles, in_order, without
from games.okey.view import SeatView, view_of

CLASSIC_RACK = 14
YUZBIR_RACK = 21
OPENING = YuzbirState().threshold


class Outs(Struct, frozen=True):
    """The draws that help and are not all in sight, and how many copies of them are not."""

    tiles: Tiles
    live: int


class ClassicDiscard(Struct, frozen=True):
    tile: Tile
    needs: int
    outs: Outs


class YuzbirDiscard(Struct, frozen=True):
    tile: Tile
    series_value: int
    pairs: int
    penalty: bool
    wins: bool


class ClassicAnalysis(Struct, frozen=True, tag_field="variant", tag="classic"):
    okey: Tile
    needs: int
    in_pairs: bool
    groups: tuple[tuple[Tile | None, ...], ...]
    spare: Tiles
    outs: Outs | None  # of 14 tiles
    discards: tuple[ClassicDiscard, ...]  # of 15, best first


class YuzbirAnalysis(Struct, frozen=True, tag_field="variant", tag="101"):
    okey: Tile
    series_value: int
    pairs: int
    groups: tuple[Tiles, ...]
    spare: Tiles
    pair_groups: tuple[Tiles, ...]
    islek: Tiles
    outs: Outs | None  # of 21 tiles
    discards: tuple[YuzbirDiscard, ...]  # of any other count, best first
    finish: tuple[str, ...]  # the moves of the best win, if the rack can go out
    winning_draws: Tiles  # of 21 tiles

    @property
    def is_short(self) -> bool:
        """Such a rack has opened."""
        return sum(map(len, self.groups)) + len(self.spare) < YUZBIR_RACK

    @property
    def points_to_open(self) -> int | None:
        """0 if the series or the pairs would open, with a tile kept for the discard."""
        if self.is_short:
            return None
        value = max((each.series_value for each in self.discards), default=self.series_value)
        return 0 if self.pairs >= PAIRS_TO_OPEN else max(0, OPENING - value)

    @property
    def leads_with_pairs(self) -> bool:
        """Whether the pairs open and the runs and sets do not, or are all that there is."""
        enough = self.pairs >= PAIRS_TO_OPEN and self.series_value < OPENING
        return enough or (self.pairs > 0 and not self.series_value)


Analysis: TypeAlias = ClassicAnalysis | YuzbirAnalysis


def analyse(question: Question) -> Analysis:
    return _yuzbir(question) if question.yuzbir else _classic(question)


def _live(draws: Tiles, question: Question) -> Outs:
    seen = question.seen
    tiles = tuple(tile for tile in draws if seen[tile] < 2)
    return Outs(tiles, sum(2 - seen[tile] for tile in tiles))


def _classic(question: Question) -> ClassicAnalysis:
    rack, okey = question.rack, question.okey
    discards = _classic_discards(question) if len(rack) > CLASSIC_RACK else ()
    outs = None if discards else _live(solver.outs(rack, okey), question)
    spare = tuple(discard.tile for discard in discards[:1])
    best = solver.arrange(without(rack, *spare), okey)
    return ClassicAnalysis(
        okey, best.needs, best.in_pairs, best.groups, in_order(best.spare + spare), outs, discards
    )


def _classic_discards(question: Question) -> tuple[ClassicDiscard, ...]:
    rack, okey = question.rack, question.okey
    needs = solver.needs_after_discards(rack, okey)

    def rank(discard: ClassicDiscard) -> tuple[int, int]:
        if discard.needs:
            return discard.needs, -discard.outs.live
        # Finishing with the okey, and finishing with pairs, each double the score.
        in_pairs = not solver.pair_needs(without(rack, discard.tile), okey)
        return 0, -(discard.tile is okey) - in_pairs

    discards = (
        ClassicDiscard(tile, needs[tile], _live(solver.outs(without(rack, tile), okey), question))
        for tile in solver.by_usefulness(rack, okey, ace_high=True)
    )
    return tuple(sorted(discards, key=rank))


def _yuzbir(question: Question) -> YuzbirAnalysis:
    rack, okey = question.rack, question.okey
    series, pairs = solver.best_series(rack, okey), solver.best_pairs(rack, okey)
    fits = (tile for tile in dict.fromkeys(rack) if is_islek(question.layout, tile, okey))
    islek = tuple(tile for tile in fits if tile is not okey)
    groups, spare = series.groups, series.spare
    if len(rack) == YUZBIR_RACK:
        seen = question.seen
        unseen = (tile for tile in FACES if seen[tile] < 2)
        winning = tuple(t for t in unseen if any(map(can_win, _views(question, (*rack, t)))))
        outs = _live(in_order({*solver.value_after_draws(rack, okey), *winning}), question)
        return YuzbirAnalysis(
            okey, series.value, len(pairs), groups, spare, pairs, islek, outs, (), (), winning
        )
    found = next(filter(None, map(wins, _views(question, rack))), [])
    moves = found[0].moves if found else ()
    if found:
        laid = (move.groups for move in moves if isinstance(move, (OpenSeries, OpenPairs)))
        groups = tuple(group for each in laid for group in each)
        # A meld may hold an okey that the rack has yet to swap for.
        spare = in_order((Counter(rack) - Counter(chain(*groups))).elements())
    written = (OpenSeries, OpenPairs, DropOnSeries, DropOnPair, Discard)
    finish = tuple(write_move(move) for move in moves if isinstance(move, written))
    discards = _yuzbir_discards(question, islek, [win.discard for win in found])
    return YuzbirAnalysis(
        okey, series.value, len(pairs), groups, spare, pairs, islek, None, discards, finish, ()
    )


def _views(question: Question, rack: Tiles) -> Iterator[SeatView]:
    """The seats that might hold the rack. A short one has opened, with series if any lie there."""
    layout, rules = question.layout, Rules(GameType.YUZBIR)
    rival = Opening(True, PAIRS_TO_OPEN) if layout.pairs else None
    own: list[Opening | None] = [None]
    if len(rack) < YUZBIR_RACK:
        kinds = (not layout.series,) if layout.tiles else (False, True)
        own = [Opening(with_pairs, 0) for with_pairs in kinds]
    for opening in own:
        state = YuzbirState(replace(layout, openings=(opening, rival, None, None)))
        round_ = Round(rules, question.gosterge, (rack, (), (), ()), (), state, 0, 0, (0,) * 4, 0)
        yield view_of(round_, 0)


def _yuzbir_discards(
    question: Question, islek: Tiles, winning: list[Tile]
) -> tuple[YuzbirDiscard, ...]:
    rack, okey = question.rack, question.okey
    values = solver.value_after_discards(rack, okey)
    # Pairs come first only when they would open and the runs and sets would not.
    by_pairs = solver.pair_count(rack, okey) >= PAIRS_TO_OPEN and max(values.values()) < OPENING

    def rank(discard: YuzbirDiscard) -> tuple[int, bool, int]:
        place = winning.index(discard.tile) if discard.wins else len(winning)
        return place, discard.penalty, -discard.pairs if by_pairs else 0

    discards = (
        YuzbirDiscard(
            tile,
            values[tile],
            solver.pair_count(without(rack, tile), okey),
            penalty=tile not in winning and (tile is okey or tile in islek),
            wins=tile in winning,
        )
        for tile in solver.by_usefulness(rack, okey, ace_high=False)
    )
    return tuple(sorted(discards, key=rank))
