"""Measures the server on loopback (Linux) and prints a Markdown table."""

import argparse
import gc
import os
import resource
import signal
from dataclasses import dataclass, replace

from benchmarks.server import cost, latency, neighbour, rejoin
from benchmarks.server.report import print_header

GIVE_UP_SECONDS = 600  # for one part, beyond the length of the longest
PARTS = {
    "sqlite": cost.sqlite,
    "postgres": cost.postgres,
    "split": cost.split,
    "routed": cost.routed,
    "outbox": cost.outbox,
    "scale": cost.scale,
    "uvicorn": cost.uvicorn,
    "peer": cost.peer,
    "crowd": latency.crowd,
    "pause": latency.pause,
    "neighbour": neighbour.neighbour,
    "return": latency.come_back,
    "rush": latency.rush,
    "bots": latency.bots,
    "rejoin": rejoin.rejoin,
}


@dataclass(frozen=True)
class Size:
    tables: int = 50
    seconds: int = 6
    crowd_tables: int = 2500
    pace: int = 250
    paced_seconds: int = 20
    long_seconds: int = 600
    rush: int = 2000
    rounds: int = 500
    restarts: int = 5


SMALL = Size(
    tables=2,
    seconds=1,
    crowd_tables=10,
    pace=20,
    paced_seconds=2,
    long_seconds=2,
    rush=30,
    rounds=3,
    restarts=1,
)


def give_up(*_):
    raise SystemExit("A part took too long, and was stopped.")


def main():
    parser = argparse.ArgumentParser("python -m benchmarks.server", description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"{', '.join(PARTS)}; default all")
    parser.add_argument("--small", action="store_true", help="only show that the parts run")
    parser.add_argument("--long-seconds", type=int, help="how long `pause` lasts; default 600")
    options = parser.parse_args()
    if unknown := set(options.parts) - set(PARTS):
        parser.error(f"no such part: {', '.join(sorted(unknown))}")

    for name in ("DATABASE_URL", "REDIS_URL"):
        os.environ.pop(name, None)
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    gc.disable()  # the driver's pauses would be taken for the server's
    signal.signal(signal.SIGALRM, give_up)

    size = SMALL if options.small else Size()
    size = replace(size, long_seconds=options.long_seconds or size.long_seconds)
    print_header()
    for name in options.parts or PARTS:
        signal.alarm(GIVE_UP_SECONDS + size.long_seconds)
        PARTS[name](size)
        gc.collect()


if __name__ == "__main__":
    main()
