"""The site as real daphne processes on loopback, with data of its own."""

import asyncio
import http.client
import os
import secrets
import shutil
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing
from pathlib import Path

import psycopg
from prometheus_client.parser import text_string_to_metric_families

from tests.support.client import Client
from tests.support.programs import PATIENCE, ROOT, free_port, kill_family, run, wait_for_port

TOKENS_AT_ONCE = 80  # starting manage.py costs far more than a token does
METRICS_TOKEN = "for-tests"
METRICS_ACCESS = {"Authorization": f"Bearer {METRICS_TOKEN}"}


def fetch(port, path, headers=None):
    """The status and text of a page."""
    with closing(http.client.HTTPConnection("127.0.0.1", port, timeout=PATIENCE)) as connection:
        connection.request("GET", path, headers=headers or {})
        response = connection.getresponse()
        return response.status, response.read().decode(errors="replace")


class Site:
    """Workers are numbered from 0, and each keeps its port across restarts."""

    def __init__(self, workers=1, data=None, **env):
        self.folder = Path(tempfile.mkdtemp(prefix="okey-site-"))
        self.data = self.folder / "data"
        if data:
            shutil.copytree(data, self.data)
        self.log = self.folder / "log"
        self.log.touch()
        self.env = {
            **os.environ,
            "DJANGO_SETTINGS_MODULE": "okeysite.settings",
            "OKEY_DATA_DIR": str(self.data),
            "OKEY_METRICS_TOKEN": METRICS_TOKEN,
            **env,
        }
        self.ports = [free_port() for _ in range(workers)]
        self.processes = {}
        self.cwd = ROOT
        self.manage_command = [sys.executable, "manage.py"]
        self.spare_tokens = []

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.kill()
        shutil.rmtree(self.folder)

    def command(self, port):
        return [sys.executable, "-m", "daphne", "-p", str(port), "okeysite.asgi:application"]

    def start(self, *workers):
        """Starts the given workers, or all, and waits until they listen."""
        workers = workers or range(len(self.ports))
        for worker in workers:
            self.launch(self.command(self.ports[worker]), worker)
        for worker in workers:
            wait_for_port(self.processes[worker], self.ports[worker], self.log)
        return self

    def start_with(self, *command, seconds=PATIENCE):
        """Starts a command that serves on the first port, in place of plain daphne."""
        wait_for_port(self.launch(list(map(str, command))), self.ports[0], self.log, seconds)
        assert self.get("/healthz")[0] in (200, 503)  # the port may be open before a worker is up
        return self

    def launch(self, command, worker=0):
        with self.log.open("a") as log:
            self.processes[worker] = subprocess.Popen(
                command, env=self.env, cwd=self.cwd, stdout=log, stderr=log
            )
        return self.processes[worker]

    def kill(self, *workers):
        """`kill -9` of the given workers, or of all."""
        for worker in workers or list(self.processes):
            kill_family(self.processes.pop(worker))

    def restart(self, *workers):
        self.kill(*workers)
        self.start(*workers)

    def url(self, path="/", worker=0):
        return f"http://127.0.0.1:{self.ports[worker]}{path}"

    def socket_url(self, worker=0):
        return f"ws://127.0.0.1:{self.ports[worker % len(self.ports)]}/ws/"

    def get(self, path, worker=0, headers=None):
        return fetch(self.ports[worker], path, headers)

    def metrics(self, worker=0):
        """Each sample's value by name, summed over its labels."""
        status, text = self.get("/metrics", worker, METRICS_ACCESS)
        assert status == 200, text
        values = {}
        for family in text_string_to_metric_families(text):
            for sample in family.samples:
                values[sample.name] = values.get(sample.name, 0) + sample.value
        return values

    def manage(self, *arguments, stdin=None):
        command = [*self.manage_command, *map(str, arguments)]
        return run(*command, stdin=stdin, cwd=self.cwd, env=self.env)

    def refusal(self, *arguments):
        """The error of a command that must fail, and without a traceback."""
        command = [*self.manage_command, *map(str, arguments)]
        done = subprocess.run(
            command, cwd=self.cwd, env=self.env, capture_output=True, timeout=PATIENCE, check=False
        )
        assert done.returncode and b"Traceback" not in done.stderr, done
        return done.stderr.decode()

    def shell(self, code):
        """Runs Python with this site's settings and database, and returns what it printed."""
        return self.manage("shell", "--no-imports", "--command", code)

    def sql(self, statement):
        """Runs one statement on the site's database, and returns its rows."""
        if url := self.env.get("DATABASE_URL"):
            connection = psycopg.connect(url, autocommit=True)
        else:
            [file] = self.data.glob("*.sqlite3")
            connection = sqlite3.connect(file, timeout=PATIENCE, isolation_level=None)
        with closing(connection):
            cursor = connection.execute(statement)
            return cursor.fetchall() if cursor.description else []

    def tokens(self, *names):
        """A token for each of these players, who are created if need be."""
        return self.manage("issue_token", "--create", *names).split()

    def stock_tokens(self, count):
        if len(self.spare_tokens) < count:
            names = [f"p{secrets.token_hex(5)}" for _ in range(max(count, TOKENS_AT_ONCE))]
            self.spare_tokens += self.tokens(*names)

    def new_tokens(self, count):
        """Tokens of players whom no test has used."""
        self.stock_tokens(count)
        return [self.spare_tokens.pop() for _ in range(count)]

    async def player(self, worker=0, roster=False, token=None):
        """A signed-in client: a new player, unless a token is given."""
        token = token or (await asyncio.to_thread(self.new_tokens, 1))[0]
        return await Client(token).attach(self.socket_url(worker), roster)

    async def table(self, **options):
        """The people at a newly dealt table, in seat order, spread over the workers."""
        players = [await self.player(seat) for seat in range(4 - options.get("bots", 0))]
        game = await players[0].create(**options)
        for player in players:
            await player.join(game)
        for player in players:
            await player.until(lambda player=player: player.rack and player.turn, "first deal")
        return players
