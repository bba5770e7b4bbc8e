"""A sheet as its page's script reads it."""

from typing import Any

import msgspec

from games.okey.match import ends_on_points
from games.okey.score import points_by_seat
from games.scoresheets.facts import mark_kinds
from games.scoresheets.models import Sheet
from games.scoresheets.sheets import rows_of
from games.scoresheets.tally import tally


def shown(sheet: Sheet) -> dict[str, Any]:
    rules, rows = sheet.rules, rows_of(sheet)
    count = tally(rules, sheet.rounds, (row.facts for row in rows if row.facts))
    outcomes, counted = iter(count.outcomes), []
    for row in rows:
        outcome = next(outcomes) if row.facts else None
        points = points_by_seat(outcome.lines) if outcome else None
        counted.append(msgspec.to_builtins(row) | {"outcome": outcome, "points": points})
    state: dict[str, Any] = msgspec.to_builtins(
        {
            "version": sheet.version,
            "names": sheet.names,
            "rules": rules,
            "rounds": None if ends_on_points(rules) else sheet.rounds,
            "markKinds": mark_kinds(rules),
            "rows": counted,
            "totals": count.totals,
            "places": count.places,
            "played": count.played,
            "chanak": count.chanak,
            "isOver": count.is_over,
            "isLocked": sheet.is_locked,
        }
    )
    return state
