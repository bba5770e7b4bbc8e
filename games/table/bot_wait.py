"""How long a bot seems to think. Only what everyone sees decides it, so it gives nothing away."""

from random import Random

from games.okey.state import Phase, YuzbirState
from games.table.state import Table

# The least and the most of each wait, as shares of the table's `bot_delay`.
SORTING_THE_RACK = (1.4, 2.4)
ANSWERING = (0.8, 1.6)
TAKING = (0.5, 1.3)
WEIGHING_A_DRAW = (0.3, 1.0)
FOLLOWING_A_PLAN = (0.25, 0.5)  # a turn of many lay-offs would otherwise drag


def bot_wait(table: Table) -> int:
    """In ms. The deal's salt is the same on every worker, and secret until the round is over."""
    if not table.options.bot_delay:
        return 0
    share = Random(f"{table.salt}/{table.seq}").uniform(*_shares(table))
    return round(share * table.options.bot_delay)


def _shares(table: Table) -> tuple[float, float]:
    round_, state = table.current, table.current.variant
    if table.house.prompt:
        return ANSWERING
    if round_.phase is Phase.TAKE:
        return TAKING
    if isinstance(state, YuzbirState) and (state.left_tile or state.layout != state.turn_start):
        return FOLLOWING_A_PLAN
    return WEIGHING_A_DRAW if any(round_.piles) or any(round_.picked) else SORTING_THE_RACK
