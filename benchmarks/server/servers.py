"""The servers to measure, and what Linux says of their processes."""

import os
import subprocess
import sys
from contextlib import ExitStack, contextmanager
from pathlib import Path

from tests.support.programs import require
from tests.support.services import Postgres, Redis
from tests.support.site import Site

BOARDGAME = Path(__file__).parent / "boardgame"
SITE, RELAY = "okeysite.asgi:application", "benchmarks.server.relay:application"
PLAIN_SEND = "benchmarks.server.plain_send:application"


class AsgiServer(Site):
    def __init__(self, program, application, workers=1, **env):
        super().__init__(workers, **env)
        self.program, self.application = program, application

    def command(self, port):
        return [sys.executable, "-m", self.program, "--port", str(port), self.application]


class BoardgameServer(Site):
    def __init__(self):
        super().__init__(NODE_ENV="production")
        if not (BOARDGAME / "node_modules").exists():
            install = [require("npm"), "install", "--no-package-lock", "--silent"]
            subprocess.run(install, cwd=BOARDGAME, check=True)

    def command(self, port):
        return [require("node"), BOARDGAME / "server.js", str(port)]


@contextmanager
def okey_site(program="daphne", postgres=False, workers=1, application=SITE):
    with ExitStack() as stack:
        env = {}
        if postgres:
            env["DATABASE_URL"] = stack.enter_context(Postgres()).url()
            env["REDIS_URL"] = stack.enter_context(Redis()).url
        site = stack.enter_context(AsgiServer(program, application, workers, **env))
        site.manage("migrate")
        yield site.start()


def cpu_seconds(server):
    """User and system time of all its workers, threads included."""
    ticks = 0
    for process in server.processes.values():
        fields = Path(f"/proc/{process.pid}/stat").read_text().rsplit(") ", 1)[1].split()
        ticks += int(fields[11]) + int(fields[12])
    return ticks / os.sysconf("SC_CLK_TCK")
