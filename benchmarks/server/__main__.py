"""Measures the server on loopback (Linux) and prints a Markdown table."""

import argparse
import gc
import os
import resource
import signal
from dataclasses import dataclass

from benchmarks.server import cost, latency, rejoin
from benchmarks.server.report import print_header

GIVE_UP_SECONDS = 600  # for one part
PARTS = {
    "sqlite": cost.sqlite,
    "postgres": cost.postgres,
    "split": cost.split,
    "scale": cost.scale,
    "uvicorn": cost.uvicorn,
    "peer": cost.peer,
    "crowd": latency.crowd,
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
    rush: int = 2000
    rounds: int = 500
    restarts: int = 5


SMALL = Size(
    tables=2, seconds=1, crowd_tables=10, pace=20, paced_seconds=2, rush=30, rounds=3, restarts=1
)


def give_up(*_):
    raise SystemExit(f"A part took over {GIVE_UP_SECONDS} s, and was stopped.")


def main():
    parser = argparse.ArgumentParser("python -m benchmarks.server", description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"{', '.join(PARTS)}; default all")
    parser.add_argument("--small", action="store_true", help="only show that the parts run")
    options = parser.parse_args()
    if unknown := set(options.parts) - set(PARTS):
        parser.error(f"no such part: {', '.join(sorted(unknown))}")

    for name in ("DATABASE_URL", "REDIS_URL"):
        os.environ.pop(name, None)
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    gc.disable()  # the driver's pauses would be taken for the server's
    signal.signal(signal.SIGALRM, give_up)

    print_header()
    for name in options.parts or PARTS:
        signal.alarm(GIVE_UP_SECONDS)
        PARTS[name](SMALL if options.small else Size())
        gc.collect()


if __name__ == "__main__":
    main()
