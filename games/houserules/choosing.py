"""Answers given for a player who gives none: a prompt's default, and a bot's choice."""

from collections.abc import Sequence
from random import Random

from games.houserules.state import Prompt, PromptKind
from games.okey.solver import by_usefulness
from games.okey.tiles import Tile
from games.okey.view import SeatView


def least_useful(view: SeatView, tiles: Sequence[Tile]) -> int:
    """The place among `tiles` of the one that the viewer would miss least."""
    if view.rack:
        for tile in by_usefulness(view.rack, view.okey, ace_high=not view.rules.is_yuzbir):
            if tile in tiles:
                return tiles.index(tile)
    return 0


def bot_choice(view: SeatView, prompt: Prompt) -> int:
    """A bot cannot read the question, so it assumes the usual: tiles go, and rivals suffer."""
    if prompt.kind is PromptKind.CONFIRM:
        # A coin that falls the same way on every worker.
        return Random(f"{prompt.id}:{view.gosterge}").randrange(2)
    if prompt.kind is PromptKind.PLAYER:
        lead = -1 if view.rules.is_yuzbir else 1
        rivals = [s for s in view.rules.opponents_of(prompt.seat) if s in prompt.choices]
        if rivals:
            return prompt.choices.index(max(rivals, key=lambda seat: lead * view.totals[seat]))
    return prompt.default
