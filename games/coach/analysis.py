"""One rack: its best arrangement, the draws that would help it and its best discards."""

from typing import TypeAlias

from msgspec import Struct

from games.coach.question import Question
from games.okey import solver
from games.okey.layout import PAIRS_TO_OPEN, is_islek
from games.okey.state import YuzbirState
from games.okey.tiles import Tile, Tiles, in_order, without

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

    @property
    def points_to_open(self) -> int | None:
        """0 if the series or the pairs would open; None for a short rack, which has opened."""
        if sum(map(len, self.groups)) + len(self.spare) < YUZBIR_RACK:
            return None
        return 0 if self.pairs >= PAIRS_TO_OPEN else max(0, OPENING - self.series_value)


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
    discards = _yuzbir_discards(question, islek) if len(rack) != YUZBIR_RACK else ()
    outs = None if discards else _live(tuple(solver.value_after_draws(rack, okey)), question)
    return YuzbirAnalysis(
        okey, series.value, len(pairs), series.groups, series.spare, pairs, islek, outs, discards
    )


def _yuzbir_discards(question: Question, islek: Tiles) -> tuple[YuzbirDiscard, ...]:
    rack, okey = question.rack, question.okey
    values = solver.value_after_discards(rack, okey)
    # Pairs come first only when they would open and the runs and sets would not.
    by_pairs = solver.pair_count(rack, okey) >= PAIRS_TO_OPEN and max(values.values()) < OPENING

    def rank(discard: YuzbirDiscard) -> tuple[bool, int]:
        return discard.penalty, -discard.pairs if by_pairs else 0

    discards = (
        YuzbirDiscard(
            tile,
            values[tile],
            solver.pair_count(without(rack, tile), okey),
            penalty=len(rack) > 1 and (tile is okey or tile in islek),
        )
        for tile in solver.by_usefulness(rack, okey, ace_high=False)
    )
    return tuple(sorted(discards, key=rank))
