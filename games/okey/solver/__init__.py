"""The exact hand solver: the one source for wins, bots and hints.

Racks hold real tiles, at most two of each. `okey` is the wild tile, not the gösterge.
"""

from games.okey.solver.classic import (
    Arrangement,
    arrange,
    arrange_melds,
    arrange_pairs,
    meld_needs,
    meld_outs,
    needs,
    needs_after_discards,
    outs,
    pair_needs,
    pair_outs,
    winning_melds,
    winning_pairs,
)
from games.okey.solver.pairs import best_pairs, pair_count
from games.okey.solver.series import (
    Series,
    best_series,
    series_value,
    value_after_discards,
    value_after_draws,
)
from games.okey.solver.usefulness import by_usefulness

__all__ = [
    "Arrangement",
    "Series",
    "arrange",
    "arrange_melds",
    "arrange_pairs",
    "best_pairs",
    "best_series",
    "by_usefulness",
    "meld_needs",
    "meld_outs",
    "needs",
    "needs_after_discards",
    "outs",
    "pair_count",
    "pair_needs",
    "pair_outs",
    "series_value",
    "value_after_discards",
    "value_after_draws",
    "winning_melds",
    "winning_pairs",
]
