"""Results as a Markdown table, a row as soon as it is known."""

import os
import platform
from pathlib import Path


def print_header():
    lines = Path("/proc/cpuinfo").read_text().splitlines()
    models = (line.partition(": ")[2] for line in lines if line.startswith("model name"))
    print(
        f"{next(models, platform.machine())}, {len(os.sched_getaffinity(0))} cores, "
        f"Python {platform.python_version()}, load average {os.getloadavg()[0]:.1f}\n"
    )
    print("| Measure | Result | Target | Met |\n|---|---|---|---|", flush=True)


def print_row(measure, result, target="", met=None):
    verdict = {True: "yes", False: "**no**", None: ""}[met]
    print(f"| {measure} | {result} | {target} | {verdict} |", flush=True)
