"""Private PostgreSQL and Redis servers on loopback, which a test may break.

`python -m tests.support.services COMMAND...` runs a command with both at hand.
"""

import contextlib
import os
import secrets
import shutil
import signal
import subprocess
import sys
import tempfile
from pathlib import Path

import psycopg

from tests.support.programs import free_port, require, run, signal_family, wait_for_port, wait_until


class Service:
    """A server process that keeps its port and its folder across restarts."""

    kill_signal = signal.SIGKILL
    user = None

    def __init__(self):
        self.port = free_port()
        self.folder = Path(tempfile.mkdtemp(prefix="okey-service-"))
        self.log = self.folder / "log"
        self.process = None

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.kill()
        shutil.rmtree(self.folder)

    def start(self):
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                self.command(), cwd=self.folder, user=self.user, stdout=log, stderr=log
            )
        wait_for_port(self.process, self.port, self.log)

    def kill(self):
        if self.process:
            self.thaw()
            self.process.send_signal(self.kill_signal)
            self.process.wait()
            self.process = None

    def restart(self):
        self.kill()
        self.start()

    def freeze(self):
        """Connections stay open, and nothing is answered."""
        signal_family(self.process, signal.SIGSTOP)

    def thaw(self):
        signal_family(self.process, signal.SIGCONT)

    def ensure_running(self):
        if self.process:
            self.thaw()
        else:
            self.start()


class Redis(Service):
    def __init__(self):
        self.program = require("redis-server")
        super().__init__()
        self.url = f"redis://127.0.0.1:{self.port}/0"

    def command(self):
        return [self.program, "--bind", "127.0.0.1", "--port", str(self.port), "--save", ""]


class Postgres(Service):
    """Commits are flushed to disk, as in production."""

    kill_signal = signal.SIGQUIT  # no checkpoint: the next start recovers as from a crash

    def __init__(self):
        initdb, self.program = require("initdb"), require("postgres")
        super().__init__()
        if os.geteuid() == 0:  # PostgreSQL refuses to run as root
            self.user = "nobody"
            shutil.chown(self.folder, self.user)
        options = ["--username=okey", "--auth=trust", "--encoding=UTF8", "--locale=C.UTF-8"]
        run(initdb, "--no-sync", *options, "data", cwd=self.folder, user=self.user)

    def command(self):
        return [self.program, "-D", "data", "-h", "127.0.0.1", "-p", str(self.port), "-k", ""]

    def start(self):
        super().start()
        wait_until(self._answers, "PostgreSQL to accept queries")

    def url(self, database="postgres"):
        return f"postgres://okey@127.0.0.1:{self.port}/{database}"

    def create_database(self, template="template0"):
        name = f"okey_{secrets.token_hex(4)}"
        with psycopg.connect(self.url(), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name} TEMPLATE {template}")
        return name

    def _answers(self):
        with contextlib.suppress(psycopg.OperationalError), psycopg.connect(self.url()):
            return True
        return False


if __name__ == "__main__":
    with Postgres() as postgres, Redis() as redis:
        urls = {"DATABASE_URL": postgres.url(), "REDIS_URL": redis.url}
        sys.exit(subprocess.call(sys.argv[1:], env=os.environ | urls))
