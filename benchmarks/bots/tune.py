"""Measures other values of `strong`'s weights in 101, by self-play against `normal`.

    python -m benchmarks.bots.tune --partners --deals 2000 holding_back=0,40 candidates=4,6,9

Each deal is played several times, each time with one of the values of every weight, drawn by lot.
So all the weights are measured on the same rounds, and the luck of the deal cancels.
"""

from argparse import ArgumentParser, ArgumentTypeError
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from math import sqrt
from random import Random
from statistics import fmean, stdev

from msgspec.structs import replace

from games.bots import yuzbir
from games.bots.authors import player_named
from games.bots.selfplay import play_out
from games.bots.weights import Weights, weights_for
from games.okey.deal import shuffled_deal
from games.okey.rules import GameType, Rules
from games.okey.score import points_by_seat
from games.okey.seats import SEATS
from games.okey.state import new_round

PLAYS_OF_A_DEAL = 8

Value = tuple[str, float]


def lead_with(weights: Weights, rules: Rules, seed: str, seat: int) -> float:
    """By how many points a round the side of this seat beats the others."""
    side, rivals = rules.side_of(seat), rules.opponents_of(seat)
    strong = partial(yuzbir.strong, weights=weights)
    players = [strong if each in side else player_named("normal") for each in SEATS]
    round_ = new_round(rules, shuffled_deal(rules.rack_size, 0, Random(seed)))
    outcome = play_out(round_, players, Random(seed)).outcome
    assert outcome is not None
    points = points_by_seat(outcome.lines)
    return fmean(points[each] for each in rivals) - fmean(points[each] for each in side)


def gains_in_deal(
    rules: Rules, trials: dict[str, list[float]], seed: str, number: int
) -> dict[Value, float]:
    """For each value, the mean lead of its plays less that of the plays with the first value."""
    chance = Random(f"{seed}/{number}/lots")
    lots = {}
    for name, values in trials.items():
        lots[name] = [values[play % len(values)] for play in range(PLAYS_OF_A_DEAL)]
        chance.shuffle(lots[name])
    leads: dict[Value, list[float]] = defaultdict(list)
    for play in range(PLAYS_OF_A_DEAL):
        drawn = {name: lots[name][play] for name in trials}
        weights = replace(weights_for(rules), **drawn)
        lead = lead_with(weights, rules, f"{seed}/{number}", number % len(SEATS))
        for value in drawn.items():
            leads[value].append(lead)
    return {
        (name, value): fmean(leads[name, value]) - fmean(leads[name, values[0]])
        for name, values in trials.items()
        for value in values[1:]
    }


def trial(text: str) -> tuple[str, list[float]]:
    name, _, written = text.partition("=")
    if name not in Weights.__struct_fields__:
        raise ArgumentTypeError(f"{name} is not one of {', '.join(Weights.__struct_fields__)}")
    values = list(map(int if name == "candidates" else float, written.split(",")))
    if not 2 <= len(values) <= PLAYS_OF_A_DEAL:
        raise ArgumentTypeError(f"{name} needs from 2 to {PLAYS_OF_A_DEAL} values")
    return name, values


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("trials", nargs="+", type=trial, metavar="WEIGHT=VALUE,VALUE")
    parser.add_argument("--partners", action="store_true")
    parser.add_argument("--deals", type=int, default=1000)
    parser.add_argument("--seed", default="tuning")
    parser.add_argument("--jobs", type=int)
    options = parser.parse_args()
    rules, trials = Rules(GameType.YUZBIR, partners=options.partners), dict(options.trials)
    with ProcessPoolExecutor(options.jobs) as pool:
        play = partial(gains_in_deal, rules, trials, options.seed)
        deals = list(pool.map(play, range(max(2, options.deals))))
    for name, value in deals[0]:
        gains = [deal[name, value] for deal in deals]
        margin = 1.96 * stdev(gains) / sqrt(len(gains))
        print(f"{name} {value:g} against {trials[name][0]:g}: {fmean(gains):+.1f} ± {margin:.1f}")


if __name__ == "__main__":
    main()
