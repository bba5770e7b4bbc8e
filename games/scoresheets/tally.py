"""Counts a sheet with the engine's own scoring."""

from collections.abc import Iterable

from msgspec import Struct
from msgspec.structs import asdict, replace

from games.okey import classic_scoring, match, yuzbir_scoring
from games.okey.rules import Rules
from games.okey.score import Ending, Line, Outcome, Points, points_by_seat
from games.okey.seats import next_seat, put
from games.okey.state import ClassicState, Round
from games.okey.tiles import BLUE, RED, tile_of
from games.okey.yuzbir_scoring import Finish, Hand
from games.scoresheets.facts import Facts, Mark, MarkKind


class Tally(Struct, frozen=True):
    # By round. None for one written after the end, where a correction can leave it.
    outcomes: tuple[Outcome | None, ...]
    totals: Points
    places: tuple[int, ...]
    played: int  # a void round is not counted
    chanak: int
    is_over: bool


def tally(rules: Rules, rounds: int, written: Iterable[Facts]) -> Tally:
    totals, chanak, played, is_over = match.starting_totals(rules), 0, 0, False
    outcomes: list[Outcome | None] = []
    for facts in written:
        outcome = None if is_over else count_round(rules, facts, totals, chanak)
        outcomes.append(outcome)
        if outcome and not outcome.is_void:
            totals = tuple(map(sum, zip(totals, points_by_seat(outcome.lines), strict=True)))
            chanak, played = outcome.chanak, played + 1
            is_over = match.is_over(rules, totals, played, rounds)
    return Tally(tuple(outcomes), totals, match.places(rules, totals), played, chanak, is_over)


def count_round(rules: Rules, facts: Facts, totals: Points, chanak: int) -> Outcome:
    if facts.four_pairs:
        return Outcome(Ending.FOUR_PAIRS)
    outcome = _yuzbir(rules, facts) if rules.is_yuzbir else _classic(rules, facts, totals, chanak)
    return replace(outcome, lines=(*outcome.lines, *(_line(mark, facts) for mark in facts.marks)))


def _classic(rules: Rules, facts: Facts, totals: Points, chanak: int) -> Outcome:
    # Any tile of the gösterge's parity and kind of colour counts the same.
    gosterge = tile_of(RED if facts.red_or_black_gosterge else BLUE, 1 + facts.even_gosterge)
    shower, eights = facts.gosterge_shown, tuple(dict.fromkeys(facts.eight_tashes))
    calls = ClassicState(gosterge_shown=shower, eight_tashes=eights)
    round_ = Round(rules, gosterge, (), (), calls, starter=0, turn=0, totals=totals, chanak=chanak)
    if shower is not None and (outcome := classic_scoring.count_gosterge_finish(round_, shower)):
        return outcome
    if facts.winner is None:
        return classic_scoring.count_stock_out(round_)
    return classic_scoring.count_finish(
        round_,
        facts.winner,
        with_okey=facts.with_okey,
        with_pairs=facts.with_pairs,
        one_colour=facts.one_colour,
    )


def _yuzbir(rules: Rules, facts: Facts) -> Outcome:
    hands, winner = tuple(Hand(**asdict(rack)) for rack in facts.racks), facts.winner
    if winner is None:
        return Outcome(Ending.STOCK_OUT, yuzbir_scoring.count_hands(rules, hands, None))
    hands = put(hands, winner, Hand(opened=True, with_pairs=facts.with_pairs))
    lines = yuzbir_scoring.count_hands(rules, hands, Finish(winner, facts.with_okey, facts.elden))
    return Outcome(Ending.WIN, lines, winner, facts.with_okey, facts.with_pairs)


def _line(mark: Mark, facts: Facts) -> Line:
    match mark.kind:
        case MarkKind.OTHER:
            points = mark.number
        case MarkKind.OPENING_BONUS:
            points = yuzbir_scoring.BONUS
        case MarkKind.FED_OPENING:
            fed = next_seat(mark.seat)
            with_pairs = facts.with_pairs if fed == facts.winner else facts.racks[fed].with_pairs
            points = yuzbir_scoring.feeding_points(mark.number, with_pairs=with_pairs)
        case _:
            points = yuzbir_scoring.PENALTY
    return Line(mark.seat, mark.kind.value, points)
