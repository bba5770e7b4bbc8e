"""Fits the weights of `games.bots.feeding` anew:  python -m benchmarks.bots.fit_feeding ROUNDS

At each discard of a `strong`, every safe tile of its rack is tried on the next player's true rack.
"""

import sys
from collections.abc import Iterator
from random import Random

from games.bots.authors import player_named
from games.bots.feeding import TO_LAY, TO_OPEN, Signs, chance_from, signs_of
from games.bots.selfplay import moves_of
from games.bots.sight import Sight
from games.bots.table_play import Manner, can_use_left, is_open
from games.bots.yuzbir_value import is_safe
from games.okey.deal import shuffled_deal
from games.okey.moves import Discard
from games.okey.play import decide, evolve_all
from games.okey.rules import GameType, Rules
from games.okey.state import Round, new_round
from games.okey.view import view_of

RULES = Rules(GameType.YUZBIR, partners=True)
FIRST_STEP, LAST_STEP = 0.02, 0.001


def examples(round_: Round) -> Iterator[tuple[bool, Signs, bool]]:
    """Whether the next player is open, the signs of a tile, and whether they could use it."""
    view = view_of(round_, round_.turn)
    sight = Sight(view)
    for tile in dict.fromkeys(view.rack):
        after = evolve_all(round_, decide(round_, round_.turn, Discard(tile)))
        if is_safe(tile, view) and not after.outcome:
            taker = view_of(after, after.turn)
            is_used = can_use_left(taker, Manner(opens_pairs=False))
            yield is_open(taker), signs_of(tile, sight), is_used


def fit(rounds: int) -> dict[bool, Signs]:
    weights = {False: TO_OPEN, True: TO_LAY}
    players = list(map(player_named, ["strong", "normal"] * 2))
    for number in range(rounds):
        step = FIRST_STEP * (LAST_STEP / FIRST_STEP) ** (number / rounds)
        chance = Random(f"feeding/{number}")
        round_ = new_round(RULES, shuffled_deal(RULES.rack_size, number % 4, chance))
        for move, after in moves_of(round_, players, chance):
            if isinstance(move, Discard) and round_.turn % 2 == 0:
                for opened, signs, is_used in examples(round_):
                    error = is_used - chance_from(signs, weights[opened])
                    pairs = zip(weights[opened], signs, strict=True)
                    weights[opened] = Signs(*(w + step * error * sign for w, sign in pairs))
            round_ = after
    return weights


if __name__ == "__main__":
    for opened, fitted in fit(int(sys.argv[1])).items():
        print("TO_LAY" if opened else "TO_OPEN", f"= Signs{tuple(round(w, 2) for w in fitted)}")
