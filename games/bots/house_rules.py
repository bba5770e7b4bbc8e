"""Second thoughts on a move that a house rule would charge for at once.

Rules are tried on rounds imagined from the seat's view, so one that reads hidden tiles tells the
bot nothing about them.
"""

from collections.abc import Sequence
from random import Random
from statistics import fmean

from msgspec.structs import replace

from games.bots import advice
from games.bots.imagined import imagined_round
from games.bots.sight import left_tile
from games.bots.table_play import Manner, is_open, opens_of, rehearse, with_left_tile
from games.houserules import runner
from games.houserules.flow import Rule
from games.houserules.state import HouseState, Ledger
from games.okey import play, solver
from games.okey.events import Counted, RoundEvent
from games.okey.moves import Discard, LeaveTaken, Move, OpenPairs, OpenSeries, Take
from games.okey.state import Round
from games.okey.view import SeatView

# These bound the work that a table with many long rules can ask of a bot.
IMAGINED_ROUNDS, DISCARDS_TRIED = 3, 8
# Rough prices, in points: a turn and a win in classic, and an opening put off in 101.
CLASSIC_TURN, CLASSIC_WIN, OPENING = 0.15, 3, 100
# A usual count of a round, which is what a multiplier works on.
CLASSIC_COUNT, YUZBIR_COUNT = 1, 60


def heeding(move: Move, view: SeatView, rules: Sequence[Rule], ledger: Ledger) -> Move:
    """The move, or one that is better once the rules' charges are counted."""
    if not rules:
        return move
    charges = _Charges(view, rules, ledger)
    match move:
        case Discard() if len(view.rack) > 1 and charges.of(move) > 0:
            return _cheapest_discard(move, view, charges)
        # Never the other way round: bots that shunned the stock would never end the round.
        case Take(from_left=True) if _left_costs_too_much(view, charges):
            return Take(from_left=False)
        case OpenSeries() | OpenPairs() if not is_open(view) and charges.of(move) > OPENING:
            if _finishes(view):
                return move
            return LeaveTaken() if opens_of(view).owed else _cheapest_discard(None, view, charges)
    return move


class _Charges:
    def __init__(self, view: SeatView, rules: Sequence[Rule], ledger: Ledger) -> None:
        self._view, self._rules, self._ledger = view, rules, ledger
        self._rounds = [imagined_round(view, Random(n)) for n in range(IMAGINED_ROUNDS)]

    def of(self, *moves: Move) -> float:
        """The points that these moves would lose the side, against its opponents."""
        after = fmean(self._burden(self._ledger_after(round_, moves)) for round_ in self._rounds)
        return round(after - self._burden(self._ledger), 6)

    def _ledger_after(self, round_: Round, moves: Sequence[Move]) -> Ledger:
        house = HouseState(ledger=self._ledger)
        for event in (e for e in _events(round_, moves) if not isinstance(e, Counted)):
            round_, house = runner.notice(self._rules, play.evolve(round_, event), house, event)
        while events := runner.next_events(self._rules, round_, house, prompt_id=0):
            round_, house = runner.evolve(round_, house, events[0])
            if house.prompt:
                # What follows an answer is not charged at once.
                house = replace(house, queue=house.queue[1:], prompt=None)
        return house.ledger

    def _burden(self, ledger: Ledger) -> float:
        rules, seat = self._view.rules, self._view.seat
        usual = YUZBIR_COUNT if rules.is_yuzbir else CLASSIC_COUNT
        points = [usual] * 4
        for entry in ledger.factors:
            points[entry.seat] *= entry.value
        for entry in ledger.points:
            points[entry.seat] += entry.value
        rivals = rules.opponents_of(seat)
        side = rules.side_of(seat)
        lead = sum(points[s] for s in side) - len(side) * fmean(points[s] for s in rivals)
        return lead if rules.is_yuzbir else -lead


def _events(round_: Round, moves: Sequence[Move]) -> list[RoundEvent]:
    events = []
    for move in moves:
        events += (latest := play.decide(round_, round_.turn, move))
        round_ = play.evolve_all(round_, latest)
    return events


def _price(view: SeatView) -> float:
    """The points in one unit of the advice's losses."""
    return 1 if view.rules.is_yuzbir else CLASSIC_TURN


def _cheapest_discard(meant: Discard | None, view: SeatView, charges: _Charges) -> Discard:
    losses = {Discard(each.tile): each.loss for each in advice.rank_discards(view)}
    if meant:
        losses[meant] = 0
    best, least = next(iter(losses)), float("inf")
    for move in sorted(losses, key=losses.__getitem__)[:DISCARDS_TRIED]:
        if (loss := losses[move] * _price(view)) >= least:
            break
        if (cost := loss + max(0, charges.of(move))) < least:
            best, least = move, cost
    return best


def _left_costs_too_much(view: SeatView, charges: _Charges) -> bool:
    taking = Take(from_left=True)
    extra = charges.of(taking) - charges.of(Take(from_left=False))
    if view.rules.is_yuzbir:
        taken = with_left_tile(view)
        if _finishes(taken):
            return extra > OPENING
        if not is_open(view):
            opening = rehearse(taken, Manner()).moves[:1]
            return charges.of(taking, *opening) - charges.of(Take(from_left=False)) > OPENING
    if extra <= 0:
        return False
    draw = next(each for each in advice.rank_takes(view) if not each.from_left)
    wins = not view.rules.is_yuzbir and not solver.needs((*view.rack, left_tile(view)), view.okey)
    return extra > (CLASSIC_WIN if wins else draw.loss * _price(view))


def _finishes(view: SeatView) -> bool:
    return len(rehearse(view, Manner()).view.rack) == 1
