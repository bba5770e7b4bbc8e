"""How the browser benchmark cuts a trace into frames."""

import json

from benchmarks.frames import frame_work


def trace(*tasks):
    """Each task is (start, length, whether it commits), in milliseconds."""

    def event(name, at, length=0, tid=1):
        return {"name": name, "pid": 1, "tid": tid, "ts": at * 1000, "dur": length * 1000}

    events = [event("TimeStamp", 0), event("TimeStamp", 1000), event("RunTask", 2, 50, tid=2)]
    for start, length, commits in tasks:
        events.append(event("RunTask", start, length))
        if commits:
            events.append(event("Commit", start + length - 0.5))
    return json.dumps({"traceEvents": events}).encode()


def test_a_frame_is_every_task_up_to_its_commit():
    tasks = trace((1, 3, False), (5, 4, True), (10, 5, True), (16, 30, False), (47, 6, True))

    assert frame_work(tasks, idle=False, clock="dur") == [7, 5, 36]
    assert frame_work(tasks, idle=True, clock="dur") == [7, 5, 36]


def test_rest_makes_frames_only_when_asked_and_no_work_is_lost():
    tasks = trace((1, 4, True), (6, 2, False), (60, 3, True), (64, 1, False))

    assert frame_work(tasks, idle=False, clock="dur") == [4, 5, 1]
    assert frame_work(tasks, idle=True, clock="dur") == [4, 2, 0, 0, 3, 1]
