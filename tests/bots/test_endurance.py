"""Whole rounds. `moves_of` raises on a refusal, and on a turn that does not end."""

import os
from collections import Counter
from contextlib import suppress
from itertools import product
from random import Random

import pytest

from games.bots import LEVELS
from games.bots.selfplay import MOST_MOVES_A_TURN, StalledError, moves_of, play_out
from games.okey.moves import CollectOpen, Discard, LeaveTaken, Take
from games.okey.refusal import RefusedError
from games.okey.rules import GameType, Rules
from games.okey.state import Phase
from tests.bots.positions import YUZBIR, after, dealt, decisions, move_of, players, turn_of
from tests.support.sweeps import slow

ROUNDS = int(os.environ.get("OKEY_BOT_ROUNDS", "400"))
OPTIONS = [
    Rules(
        GameType.YUZBIR, partners=partners, katlamali=katlamali, strict=strict, islek_penalty=islek
    )
    for partners, katlamali, strict, islek in product((False, True), repeat=4)
]
THRESHOLDS = (101, 101, 101, 51, 151)


@pytest.mark.parametrize("rounds", [32, slow(ROUNDS)])
def test_rounds_of_101_end_with_no_refusal_and_no_stall(rounds):
    made, endings = Counter(), Counter()
    for seed in range(rounds):
        chance = Random(seed)
        round_ = dealt(OPTIONS[seed % len(OPTIONS)], seed, THRESHOLDS[seed % len(THRESHOLDS)])
        played = list(moves_of(round_, players(*chance.choices(LEVELS, k=4)), chance))
        made.update(type(move).__name__ for move, _ in played)
        endings[played[-1][1].outcome.ending] += 1

    assert endings["win"] and endings["stock_out"]
    assert set(made) == {"Take", "Discard", "OpenSeries", "OpenPairs", "DropOnSeries", "DropOnPair"}


@pytest.mark.parametrize("game_type", [kind for kind in GameType if kind is not GameType.YUZBIR])
def test_classic_rounds_end_with_no_refusal_and_no_stall(game_type):
    winners = 0
    for seed in range(8):
        chance = Random(seed)
        round_ = dealt(Rules(game_type, partners=seed % 2 == 0), seed)
        outcome = play_out(round_, players(*chance.choices(LEVELS, k=4)), chance).outcome
        winners += outcome.winner is not None

    assert winners


@pytest.mark.parametrize("level", LEVELS)
def test_ends_any_turn_that_a_person_began(level):
    """The person takes the left tile, useful or not, makes some plays and perhaps undoes them."""
    chance, owing = Random(1), 0
    for seed in range(6):
        for round_, _ in decisions(YUZBIR, seed, *["normal"] * 4):
            if round_.phase is not Phase.TAKE:
                continue
            begun = after(round_, Take(from_left=True))
            for _ in range(chance.randrange(4)):
                move = chance.choice([move_of("normal", begun)] * 3 + [CollectOpen(), LeaveTaken()])
                with suppress(RefusedError):
                    begun = begun if isinstance(move, Discard) else after(begun, move)
            owing += begun.yuzbir.owed

            assert isinstance(turn_of(level, begun)[0][-1], Discard)

    assert owing > 20


def test_a_turn_without_end_is_reported(monkeypatch):
    monkeypatch.setattr("games.bots.selfplay.decide", lambda *_: [])
    played = []

    with pytest.raises(StalledError, match="seat 1"):
        played.extend(moves_of(dealt(YUZBIR, 0), [lambda *_: Take()] * 4, Random(0)))

    assert len(played) == MOST_MOVES_A_TURN
