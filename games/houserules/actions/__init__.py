"""Every action type, by name. A new one is one decorated function in the module of its kind."""

from collections.abc import Mapping

from games.houserules.actions import alterations, numbers, players, prompts, tiles, triggers
from games.houserules.schema import ActionType

ACTIONS: Mapping[str, ActionType] = {
    **triggers.actions,
    **players.actions,
    **tiles.actions,
    **numbers.actions,
    **prompts.actions,
    **alterations.actions,
}
