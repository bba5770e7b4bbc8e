"""Finding programs, giving them ports and waiting for them."""

import asyncio
import atexit
import contextlib
import os
import shutil
import signal
import socket
import subprocess
import time
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
PATIENCE = 60  # seconds; only a failing test ever waits this long
_RESERVED = contextlib.ExitStack()
atexit.register(_RESERVED.close)


def require(*names):
    """The path of the first of these programs that is installed; skips the test if none is."""
    postgres = sorted(map(str, Path("/usr/lib/postgresql").glob("*/bin")), reverse=True)
    folders = os.pathsep.join([*postgres, os.environ["PATH"], "/usr/sbin"])
    for name in names:
        if path := shutil.which(name, path=folders):
            return path
    pytest.skip(f"{names[0]} is not installed")


def run(*command, stdin=None, cwd=ROOT, **options):
    """What a command printed. If it fails, so does the test, showing why."""
    done = subprocess.run(
        command, input=stdin, cwd=cwd, capture_output=True, text=True, check=False, **options
    )
    assert done.returncode == 0, f"{command[:4]} failed:\n{done.stdout}{done.stderr}"
    return done.stdout


def free_port():
    return _reserve(0)


def free_ports_in_a_row(count):
    while True:
        first = free_port()
        with contextlib.suppress(OSError, OverflowError):
            return [first, *map(_reserve, range(first + 1, first + count))]


def _reserve(port):
    """Binds a port for good, without listening.

    Linux then gives it to nobody else, even while its server restarts, yet a server that sets
    SO_REUSEADDR, as all of ours do, can listen on it.
    """
    holder = socket.socket()
    _RESERVED.enter_context(holder).bind(("127.0.0.1", port))
    holder.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    return holder.getsockname()[1]


def is_listening(port):
    with socket.socket() as caller:
        return caller.connect_ex(("127.0.0.1", port)) == 0


def wait_until(condition, what, seconds=PATIENCE):
    """Polls until `condition()` is true, and returns its value."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, f"waited {seconds} s for {what}"
        time.sleep(0.05)
    return value


async def eventually(condition, what, seconds=PATIENCE):
    """`wait_until` that lets the test's sockets go on reading."""
    return await asyncio.to_thread(wait_until, condition, what, seconds)


def wait_for_port(process, port, log, seconds=PATIENCE):
    def is_up():
        assert process.poll() is None, f"{process.args} ended:\n{log.read_text()[-3000:]}"
        return is_listening(port)

    wait_until(is_up, f"{process.args} to listen", seconds)


def children_of(pid):
    lists = Path(f"/proc/{pid}/task").glob("*/children")
    with contextlib.suppress(FileNotFoundError, ProcessLookupError):
        return [int(child) for path in lists for child in path.read_text().split()]
    return []


def signal_family(process, number):
    """Signals a process that we started, and its children."""
    if process.poll() is None:
        for pid in [process.pid, *children_of(process.pid)]:
            with contextlib.suppress(ProcessLookupError):
                os.kill(pid, number)


def kill_family(process):
    signal_family(process, signal.SIGKILL)
    process.wait()


def resident_kib(process, peak=False):
    status = Path(f"/proc/{process.pid}/status").read_text()
    return int(status.split("VmHWM:" if peak else "VmRSS:")[1].split()[0])
