"""Applying a rule's effects, and turning them into rows of the score sheet."""

from collections.abc import Sequence

from msgspec.structs import replace

from games.houserules.events import Effect, PointsAdded, ScoreMultiplied, ThresholdSet, TilesPassed
from games.houserules.flow import Rule, clamp
from games.houserules.state import Entry, Ledger
from games.okey.score import Line, Outcome, points_by_seat
from games.okey.seats import Seat
from games.okey.state import Round
from games.okey.tiles import without

# The rules of 101 say that these are never multiplied.
FLAT_PENALTIES = {"okey_discarded", "islek_discarded", "held_okey", "left_taken", "collected"}


def apply_effect(round_: Round, ledger: Ledger, rule: int, effect: Effect) -> tuple[Round, Ledger]:
    match effect:
        case PointsAdded(seat, amount):
            total = _value(ledger.points, rule, seat, 0) + amount
            ledger = replace(ledger, points=_with(ledger.points, Entry(rule, seat, total)))
        case ScoreMultiplied(seat, factor):
            product = clamp(_value(ledger.factors, rule, seat, 1) * factor)
            ledger = replace(ledger, factors=_with(ledger.factors, Entry(rule, seat, product)))
        case ThresholdSet(points):
            round_ = with_threshold(round_, points)
        case TilesPassed():
            round_ = _after_passing(round_, effect)
    return round_, ledger


def with_threshold(round_: Round, points: int) -> Round:
    return replace(round_, variant=replace(round_.yuzbir, threshold=points))


def points_added(ledger: Ledger, seat: Seat) -> int:
    return sum(entry.value for entry in ledger.points if entry.seat == seat)


def score_lines(rules: Sequence[Rule], ledger: Ledger, outcome: Outcome) -> tuple[Line, ...]:
    """One row for each rule and seat. A multiplier's row holds the difference that it made."""
    counts = list(points_by_seat(x for x in outcome.lines if x.reason not in FLAT_PENALTIES))
    lines = []
    for entry in ledger.factors:
        before = counts[entry.seat]
        counts[entry.seat] = clamp(before * entry.value)
        gain = counts[entry.seat] - before
        lines.append(Line(entry.seat, "house_multiplier", gain, label=rules[entry.rule].name))
    for entry in ledger.points:
        lines.append(Line(entry.seat, "house_points", entry.value, label=rules[entry.rule].name))
    return tuple(line for line in lines if line.base)


def _value(entries: tuple[Entry, ...], rule: int, seat: Seat, otherwise: int) -> int:
    return next((e.value for e in entries if (e.rule, e.seat) == (rule, seat)), otherwise)


def _with(entries: tuple[Entry, ...], entry: Entry) -> tuple[Entry, ...]:
    return tuple({(e.rule, e.seat): e for e in (*entries, entry)}.values())


def _after_passing(round_: Round, passed: TilesPassed) -> Round:
    racks = list(round_.racks)
    for handover in passed.handovers:
        racks[handover.giver] = without(racks[handover.giver], *handover.tiles)
    for handover in passed.handovers:
        racks[handover.receiver] += handover.tiles
    taken = round_.taken if round_.taken in racks[round_.turn] else None
    return replace(round_, racks=tuple(racks), taken=taken)
