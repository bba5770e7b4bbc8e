"""Reads the main thread's work per frame from a Chromium trace."""

import json
from bisect import bisect_right

FRAME_MICROSECONDS = 16_667


def frame_work(trace: bytes, idle: bool, clock: str) -> list[float]:
    """Milliseconds of work in each frame from the first time stamp to the last, by `dur` or `tdur`.

    A frame is every task up to the one that commits to the compositor, so no work is left out.
    With `idle`, 1/60 s of rest without a commit also ends a frame, which the compositor draws
    alone. In a drag those would be the driver's pauses.
    """
    events = json.loads(trace)["traceEvents"]
    [start, *_, end] = [event for event in events if event["name"] == "TimeStamp"]
    ours = [
        event
        for event in events
        if (event["pid"], event["tid"]) == (start["pid"], start["tid"])
        and start["ts"] < event["ts"] < end["ts"]
    ]
    commits = sorted(event["ts"] for event in ours if event["name"] == "Commit")
    tasks = sorted(
        (event["ts"], event["ts"] + event.get("dur", 0), event.get(clock, 0))
        for event in ours
        if event["name"] == "RunTask"
    )
    frames: list[float] = []
    work, rested, free_since = 0, 0, start["ts"]
    for began, ended, spent in tasks:
        rested += max(0, began - free_since)
        while idle and rested >= FRAME_MICROSECONDS:
            frames.append(work / 1000)
            work, rested = 0, rested - FRAME_MICROSECONDS
        work, free_since = work + spent, ended
        if bisect_right(commits, ended) > bisect_right(commits, began):
            frames.append(work / 1000)
            work, rested = 0, 0
    return [*frames, work / 1000] if work else frames


def until_motion(trace: bytes, *, cpu: bool) -> float:
    """Milliseconds from the stamp "arrived" to the first commit after the stamp "animated"."""
    events = json.loads(trace)["traceEvents"]
    stamps = {e["args"]["data"].get("message"): e for e in events if e["name"] == "TimeStamp"}
    arrived, animated = stamps["arrived"], stamps["animated"]
    commit = min(
        (
            event
            for event in events
            if event["name"] == "Commit"
            and event["tid"] == animated["tid"]
            and event["ts"] > animated["ts"]
        ),
        key=lambda event: event["ts"],
    )
    at, length = ("tts", "tdur") if cpu else ("ts", "dur")
    return float(commit[at] + commit.get(length, 0) - arrived[at]) / 1000
