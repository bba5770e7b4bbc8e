"""Applying a rule's effects, and turning them into rows of the score sheet."""

from collections import Counter
from collections.abc import Sequence

from msgspec.structs import replace

from games.houserules.events import Effect, PointsAdded, ScoreMultiplied, ThresholdSet, TilesPassed
from games.houserules.flow import Rule, clamp
from games.houserules.state import Entry, Ledger
from games.okey.score import Line
from games.okey.seats import Seat
from games.okey.state import Round
from games.okey.tiles import without
from games.okey.yuzbir_scoring import FLAT_REASONS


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


def score_lines(rules: Sequence[Rule], ledger: Ledger, round_: Round) -> tuple[Line, ...]:
    """One row for each rule and seat. A multiplier's row holds the difference that it made."""
    counts = _counts(round_)
    named = {(entry.rule, entry.seat) for entry in ledger.factors}
    gains: Counter[tuple[int, Seat]] = Counter()
    for entry in ledger.factors:
        for (seat, earner), before in counts.items():
            # A rule that names both sides of a coffee-house loss multiplies it once.
            if entry.seat == (seat if (entry.rule, seat) in named else earner):
                counts[seat, earner] = clamp(before * entry.value)
                gains[entry.rule, seat] += counts[seat, earner] - before
    lines = [
        Line(seat, "house_multiplier", gain, label=rules[rule].name)
        for (rule, seat), gain in gains.items()
    ]
    for entry in ledger.points:
        lines.append(Line(entry.seat, "house_points", entry.value, label=rules[entry.rule].name))
    return tuple(line for line in lines if line.base)


def _counts(round_: Round) -> Counter[tuple[Seat, Seat]]:
    """The built-in count, by whose score it changes and who earned it.

    The two differ in coffee-house scoring, where a player earns what the opponents lose.
    """
    assert round_.outcome
    counts: Counter[tuple[Seat, Seat]] = Counter()
    for line in round_.outcome.lines:
        earner = round_.outcome.winner if line.reason == "opponent_win" else None
        if line.reason == "opponent_gosterge":
            earner = round_.classic.gosterge_shown
        if line.reason not in FLAT_REASONS:
            counts[line.seat, line.seat if earner is None else earner] += line.points
    return counts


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
