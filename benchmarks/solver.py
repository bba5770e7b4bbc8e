"""How long the solver takes: `python -m benchmarks.solver [--racks N] [--seed S]`.

The known hands come first, each solved once with every table still empty.
"""

import argparse
import json
import resource
import statistics
import time
from collections.abc import Callable, Iterable
from pathlib import Path
from random import Random
from typing import TypeAlias

from games.coach.question import read_question
from games.okey import solver
from games.okey.tiles import ALL_TILES, FACES, Tile, Tiles, tile_of

HANDS = Path(__file__).parents[1] / "tests/okey/solver/hands.jsonl"

Rack: TypeAlias = tuple[Tiles, Tile]


def both_values(tiles: Tiles, okey: Tile) -> tuple[int, int]:
    return solver.series_value(tiles, okey), solver.pair_count(tiles, okey)


def report(label: str, solve: Callable[[Tiles, Tile], object], racks: Iterable[Rack]) -> None:
    times = []
    for tiles, okey in racks:
        start = time.thread_time()
        solve(tiles, okey)
        times.append(1000 * (time.thread_time() - start))
    times.sort()
    figures = statistics.median(times), times[len(times) * 99 // 100], times[-1]
    print(f"{label:40}{len(times):7}" + "".join(f"{figure:9.3f}" for figure in figures))


def dealt(chance: Random, count: int, size: int, *, okeys: int = 0) -> list[Rack]:
    """Racks as dealt, or with that many okeys for certain."""
    racks = []
    for _ in range(count):
        okey = chance.choice(FACES[:52])
        pool = [tile for tile in ALL_TILES if not okeys or tile is not okey]
        racks.append(((okey,) * okeys + tuple(chance.sample(pool, size - okeys)), okey))
    return racks


def crowded(size: int) -> list[Rack]:
    """Neighbouring numbers in all four colours and both okeys: the most ways to form sets."""
    okey = Tile("l1")
    blocks = (
        [tile_of(at % 4, first + at // 4) for at in range(size - 2)] for first in range(2, 10)
    )
    return [((*block, okey, okey), okey) for block in blocks]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--racks", type=int, default=10_000)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    chance, count = Random(options.seed), max(options.racks, 10)
    hands = [read_question(json.loads(line)["line"]) for line in HANDS.read_text().splitlines()]

    print(f"{'CPU time in ms':40}{'racks':>7}{'median':>9}{'p99':>9}{'most':>9}")
    report("classic, known hands", solver.needs, [(h.rack, h.okey) for h in hands if not h.yuzbir])
    report("101, known hands", both_values, [(h.rack, h.okey) for h in hands if h.yuzbir])
    report("classic, dealt", solver.needs, dealt(chance, count, 15))
    report("101, dealt", both_values, dealt(chance, count, 22))
    report("101, two okeys", both_values, dealt(chance, count, 22, okeys=2))
    report("classic, crowded", solver.needs, crowded(15))
    report("101, crowded", both_values, crowded(22))
    report("outs", solver.outs, dealt(chance, count, 14))
    report("needs_after_discards", solver.needs_after_discards, dealt(chance, count, 15))
    report("value_after_draws", solver.value_after_draws, dealt(chance, count // 10, 21))
    print(f"peak memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024} MiB")


if __name__ == "__main__":
    main()
