"""A round played out by bots alone, without sockets or storage."""

from collections.abc import Callable, Iterator, Sequence
from random import Random
from typing import TypeAlias

from games.okey.moves import Move
from games.okey.play import decide, evolve_all
from games.okey.state import Round
from games.okey.view import SeatView, view_of

# A turn has a take, a discard and at most one move for each tile and each okey won by a swap,
# and its plays may be taken back and made again.
MOST_MOVES_A_TURN = 120
# Only draws use up the stock, so four players who always take from the left never finish.
MOST_MOVES_A_ROUND = 3_000

Player: TypeAlias = Callable[[SeatView, Random], Move]


class StalledError(RuntimeError):
    """A turn or a round went on longer than any sensible play could make it."""


def moves_of(
    round_: Round, players: Sequence[Player], chance: Random
) -> Iterator[tuple[Move, Round]]:
    """Each move with the round after it. A refusal is raised."""
    in_turn = in_round = 0
    while round_.outcome is None:
        if (in_round := in_round + 1) > MOST_MOVES_A_ROUND:
            raise StalledError("a round does not end, because nobody draws from the stock")
        seat = round_.turn
        move = players[seat](view_of(round_, seat), chance)
        round_ = evolve_all(round_, decide(round_, seat, move))
        in_turn = in_turn + 1 if round_.turn == seat else 0
        if in_turn > MOST_MOVES_A_TURN:
            raise StalledError(f"seat {seat + 1} has made {in_turn} moves in one turn")
        yield move, round_


def play_out(round_: Round, players: Sequence[Player], chance: Random) -> Round:
    for _, after in moves_of(round_, players, chance):
        round_ = after
    return round_
