"""Moves the wall clock of a site's processes, and nobody else's."""

SITECUSTOMIZE = """
import pathlib, time

real, shift = time.time_ns, pathlib.Path(__file__).with_name("shift")
time.time_ns = lambda: real() + int(shift.read_text()) * 10**9
time.time = lambda: time.time_ns() / 10**9
"""


def shifted_clock(folder):
    """The settings for a site whose clock `shift_clock` can move."""
    (folder / "sitecustomize.py").write_text(SITECUSTOMIZE)
    shift_clock(folder, 0)
    return {"PYTHONPATH": str(folder)}


def shift_clock(folder, seconds):
    (folder / "next").write_text(str(seconds))
    (folder / "next").replace(folder / "shift")
