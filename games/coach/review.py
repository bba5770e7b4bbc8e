"""A finished round, turn by turn: who was near winning, what lost ground, and who was lucky.

Each move is judged from the view that its seat had just before it.
"""

from collections.abc import Iterable
from typing import NamedTuple

from msgspec import Struct, field

from games.bots import advice, pairing
from games.bots.classic import strong_ending
from games.bots.sight import Sight
from games.coach.finish import Win, wins
from games.coach.hint import Hint, describe, describe_win, hint, wins_from_the_left
from games.okey import solver
from games.okey.events import Discarded, Dropped, Opened, Revealed, Took
from games.okey.layout import is_islek, may_open
from games.okey.moves import Discard, DropOnPair, DropOnSeries, OpenPairs, OpenSeries, Take
from games.okey.seats import SEATS, Seat
from games.okey.state import Round, YuzbirState
from games.okey.tiles import Tile, without
from games.okey.view import SeatView, view_of

# Less than this against the best move is a matter of taste: turns in classic, points in 101.
NOTABLE_TURNS = 2.0
NOTABLE_POINTS = 10.0


class RoundStep(NamedTuple):
    """An event, its place in the round's book, and the round before and after it."""

    at: int
    before: Round
    event: object
    after: Round


class Standing(Struct, frozen=True):
    index: int
    distance: int
    opened: bool


class Slip(Struct, frozen=True):
    index: int  # of the last event before the move
    turn: int
    played: Hint
    better: Hint
    penalised: bool = False
    timed_out: bool = False
    missed_win: bool = False  # or, if the move won, a win that scores more


class SeatReview(Struct):
    standings: list[Standing]  # as dealt, then after each of the seat's turns
    slips: list[Slip] = field(default_factory=list)
    decisions: int = 0
    draws: int = 0
    outs_drawn: int = 0
    outs_expected: float = 0.0


class Review(Struct, frozen=True):
    yuzbir: bool
    okey: Tile
    seats: tuple[SeatReview, ...]
    house_rules: bool = False  # they were in play, and their scoring was not weighed


class _Chance(Struct, frozen=True):
    """The best finish that the seat has had this turn, where it first had it."""

    index: int
    view: SeatView
    win: Win


def review(dealt: Round, steps: Iterable[RoundStep], first_index: int = 0) -> Review:
    seats = tuple(SeatReview([_standing(dealt, seat, first_index)]) for seat in SEATS)
    index, chance = first_index, None
    for at, before, event, after in steps:
        match event:
            case Took(seat):
                _judge_take(seats[seat], view_of(before, seat), event, index)
                chance = None
            case Opened(seat) | Dropped(seat):
                chance = chance or _chance(view_of(before, seat), index)
            case Discarded(seat) | Revealed(seat):
                view = view_of(before, seat)
                _judge_ending(seats[seat], view, event, index, chance or _chance(view, index))
                seats[seat].standings.append(_standing(after, seat, at))
                chance = None
        index = at
    return Review(dealt.rules.is_yuzbir, dealt.okey, seats)


def _chance(view: SeatView, index: int) -> _Chance | None:
    found = wins(view)
    return _Chance(index, view, found[0]) if found else None


def distance(view: SeatView) -> int:
    """Classic's `needs`; in 101, the tiles that are in no meld and fit nowhere on the table."""
    rack, okey = view.rack, view.okey
    if not isinstance(view.variant, YuzbirState):
        return solver.needs(rack, okey)
    layout, leftovers = view.variant.layout, []
    if may_open(view.variant, view.seat, with_pairs=False):
        leftovers.append(solver.best_series(rack, okey, most_tiles=True).spare)
    if may_open(view.variant, view.seat, with_pairs=True):
        pairs = max(solver.best_pairs(rack, okey), pairing.best_pairs(view), key=len)
        paired = (tile for pair in pairs for tile in pair)
        leftovers.append(without(rack, *paired))
    return min(sum(not is_islek(layout, tile, okey) for tile in spare) for spare in leftovers)


def _standing(round_: Round, seat: Seat, index: int) -> Standing:
    opened = round_.rules.is_yuzbir and round_.yuzbir.layout.openings[seat] is not None
    return Standing(index, distance(view_of(round_, seat)), opened)


def _is_notable(loss: float, view: SeatView) -> bool:
    return loss >= (NOTABLE_POINTS if view.rules.is_yuzbir else NOTABLE_TURNS)


def _is_plainly_worse(played: advice.DiscardAdvice, best: advice.DiscardAdvice) -> bool:
    """Whether the figures shown would explain the verdict. One that they do not teaches nothing."""
    made, better = played.outlook, best.outlook
    behind = (made.needs, -made.live_outs) > (better.needs, -better.live_outs)
    return behind or played.penalised or made.in_pairs != better.in_pairs


def _judge_take(seat: SeatReview, view: SeatView, took: Took, index: int) -> None:
    ranked, goes_out = advice.rank_takes(view), wins_from_the_left(view)
    played = next((each for each in ranked if each.from_left == took.from_left), None)
    if goes_out and took.from_left:
        seat.decisions += 1
        return
    if played is None:
        return  # a left tile that could not be used: it went back, and the draw is judged
    if not took.from_left:
        seat.draws += 1
        seat.outs_drawn += took.tile in played.outlook.outs
        seat.outs_expected += played.outlook.live_outs / played.outlook.unseen
    seat.decisions += len(ranked) > 1 or goes_out
    made = describe(view, Take(took.from_left), played.outlook)
    if goes_out:
        seat.slips.append(Slip(index, len(seat.standings), made, hint(view), missed_win=True))
    elif _is_notable(played.loss, view):
        better = describe(view, Take(not took.from_left), ranked[0].outlook)
        seat.slips.append(Slip(index, len(seat.standings), made, better))


def _judge_ending(
    seat: SeatReview,
    view: SeatView,
    event: Discarded | Revealed,
    index: int,
    chance: _Chance | None,
) -> None:
    """The turn's last move, against the best finish that the turn offered."""
    seat.decisions += 1
    turn = len(seat.standings)
    tile = event.tile if isinstance(event, Discarded) else event.discard
    timed_out = isinstance(event, Discarded) and event.timed_out
    if isinstance(event, Revealed) or len(view.rack) == 1:
        won = next(win for win in wins(view) if win.discard is tile)
        if chance and chance.win.worth > won.worth:
            made, better = describe_win(view, won), describe_win(chance.view, chance.win)
            seat.slips.append(Slip(chance.index, turn, made, better, missed_win=True))
        return
    ranked = advice.rank_discards(view)
    played = next(each for each in ranked if each.tile is tile)
    made = describe(view, Discard(tile), played.outlook)
    if chance and not _plays_on_for_the_okey(view, played):
        better = describe_win(chance.view, chance.win)
        seat.slips.append(Slip(chance.index, turn, made, better, played.penalised, timed_out, True))
    elif isinstance(advice.best_move(view), (OpenSeries, OpenPairs, DropOnSeries, DropOnPair)):
        seat.slips.append(Slip(index, turn, made, hint(view), played.penalised, timed_out))
    elif _is_notable(played.loss, view) and _is_plainly_worse(played, ranked[0]):
        better = describe(view, Discard(ranked[0].tile), ranked[0].outlook)
        seat.slips.append(Slip(index, turn, made, better, played.penalised, timed_out))


def _plays_on_for_the_okey(view: SeatView, played: advice.DiscardAdvice) -> bool:
    """Whether a classic rack kept its win, where the strong player too would wait to double it."""
    if view.rules.is_yuzbir or played.outlook.needs:
        return False
    return isinstance(strong_ending(view, Sight(view)), Discard)
