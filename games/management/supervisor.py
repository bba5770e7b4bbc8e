"""Keeps worker processes running until it is told to stop."""

import signal
import subprocess
import time
from collections.abc import Callable

POLL_SECONDS = 0.2
RESTART_GAP_SECONDS = 2.0  # a worker that cannot start must not be retried in a tight loop
GRACE_SECONDS = 5.0


class Supervisor:
    def __init__(
        self, launch: Callable[[int], subprocess.Popen[bytes]], report: Callable[[str], object]
    ) -> None:
        self._launch = launch
        self._report = report
        self._workers: dict[int, subprocess.Popen[bytes]] = {}
        self._launched_at: dict[int, float] = {}
        self._stopping = False

    def run(self, count: int) -> None:
        """Returns after SIGINT, SIGTERM or SIGHUP, once every worker has ended."""
        for stop_signal in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
            if signal.getsignal(stop_signal) is not signal.SIG_IGN:  # as under nohup
                signal.signal(stop_signal, self._note_stop)
        try:
            while not self._stopping:
                for number in range(count):
                    self._keep_running(number)
                time.sleep(POLL_SECONDS)
        finally:
            self._stop_all()

    def _note_stop(self, *_: object) -> None:
        self._stopping = True

    def _keep_running(self, number: int) -> None:
        if worker := self._workers.get(number):
            too_soon = time.monotonic() < self._launched_at[number] + RESTART_GAP_SECONDS
            if worker.poll() is None or too_soon:
                return
            self._report(f"Worker {worker.pid} ended with status {worker.returncode}; replacing it")
        self._workers[number] = self._launch(number)
        self._launched_at[number] = time.monotonic()

    def _stop_all(self) -> None:
        for worker in self._workers.values():
            worker.terminate()
        deadline = time.monotonic() + GRACE_SECONDS
        for worker in self._workers.values():
            try:
                worker.wait(deadline - time.monotonic())
            except subprocess.TimeoutExpired:
                worker.kill()  # safe: every move that was announced is stored
                worker.wait()
