"""daphne as `serve` runs it: it ends when `serve` does, even if that is killed."""

import os
import runpy
import sys
import threading


def exit_when_input_ends() -> None:
    """`serve` holds the other end of standard input, and never writes to it."""
    os.read(sys.stdin.fileno(), 1)
    os._exit(1)


if __name__ == "__main__":
    threading.Thread(target=exit_when_input_ends, daemon=True).start()
    runpy.run_module("daphne", run_name="__main__")
