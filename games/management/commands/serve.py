import contextlib
import fcntl
import os
import resource
import socket
import subprocess
import sys
from argparse import ArgumentParser
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError
from django.db import connection

from games.management import addresses
from games.management.database import PACKAGES, is_embedded, prepare_database, sqlite_url
from games.management.supervisor import Supervisor

LOOPBACK = "127.0.0.1"
EVERY_INTERFACE = "0.0.0.0"
LAST_PORT = 65535
BACKLOG = 4096  # after a restart every page reconnects at once


class Command(BaseCommand):
    help = "Runs daphne workers on one port, and replaces any that dies."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "address", nargs="?", default="8000", help="PORT or ADDRESS:PORT (127.0.0.1:8000)"
        )
        parser.add_argument(
            "--workers", type=int, default=1, help="more than one needs PostgreSQL and Redis"
        )
        parser.add_argument(
            "--worker-ports",
            type=int,
            metavar="FIRST",
            help="also give each worker a loopback port of its own, for routing and monitoring",
        )

    def handle(self, *args: Any, **options: Any) -> None:
        count, first_port = options["workers"], options["worker_ports"]
        check_worker_count(count)
        if first_port is not None:
            for port in range(first_port, first_port + count):
                listen(str(port)).close()
        with listen(options["address"]) as listener, sole_use_of_sqlite():
            prepare_database()
            if not is_embedded():
                connection.close_pool()  # type: ignore[attr-defined]
            allow_many_sockets()
            self.stdout.write("Serving Okey at http://{}:{}/".format(*listener.getsockname()))
            self._invite_others(*listener.getsockname())
            self.stdout.flush()

            def launch(number: int) -> subprocess.Popen[bytes]:
                own_port = ["--endpoint", endpoint(first_port + number)] if first_port else []
                return start_daphne(
                    listener, "--verbosity", str(options["verbosity"] // 2), *own_port
                )

            Supervisor(launch, self.stderr.write).run(count)

    def _invite_others(self, host: str, port: int) -> None:
        if host != EVERY_INTERFACE:
            return
        urls = [f"http://{address}:{port}/" for address in addresses.own_addresses()]
        if settings.SITE_URL:  # no other name is answered
            urls = [f"{settings.SITE_URL}/"]
        self.stdout.write(addresses.invitation(urls, coloured=self.stdout.isatty()))


def check_worker_count(count: int) -> None:
    if count < 1:
        raise CommandError("--workers must be 1 or more.")
    lacks = []
    if is_embedded():
        lacks.append("PostgreSQL (set DATABASE_URL), since SQLite admits one writer at a time")
    if not settings.REDIS_URL:
        lacks.append("Redis (set REDIS_URL), through which workers hear of each other's moves")
    if count > 1 and lacks:
        raise CommandError(f"{count} workers need {', and '.join(lacks)}.")


def listen(address: str) -> socket.socket:
    host, _, port = address.rpartition(":")
    if ":" in host:
        raise CommandError("daphne shares IPv4 sockets only. Put a proxy in front for IPv6.")
    if not port.isdecimal() or not 0 < int(port) <= LAST_PORT:
        raise CommandError(f"{address!r} is not PORT or ADDRESS:PORT, such as 0.0.0.0:8000.")
    try:
        return socket.create_server((host or LOOPBACK, int(port)), backlog=BACKLOG)
    except OSError as error:
        raise CommandError(f"Cannot listen on {address}: {error.strerror}.") from error


def endpoint(port: int) -> str:
    return f"tcp:port={port}:interface={LOOPBACK}:backlog={BACKLOG}"


@contextlib.contextmanager
def sole_use_of_sqlite() -> Iterator[None]:
    """Two servers on one file would not hear each other's chat. The lock ends with the process."""
    if not is_embedded():
        yield
        return
    file = connection.settings_dict["NAME"]
    with contextlib.ExitStack() as stack:
        try:
            lock = stack.enter_context(Path(f"{file}.lock").open("a"))
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise CommandError(
                f"Another serve is using {file}. Stop it, or set another OKEY_DATA_DIR. "
                "For more workers, move to PostgreSQL and use --workers."
            ) from None
        except OSError as error:
            raise CommandError(f"Cannot write beside {file}: {error.strerror}.") from error
        yield


def allow_many_sockets() -> None:
    """The usual soft limit of 1,024 open files would be the limit on players."""
    _, hard_limit = resource.getrlimit(resource.RLIMIT_NOFILE)
    with contextlib.suppress(ValueError, OSError):  # macOS reports a limit that it does not grant
        resource.setrlimit(resource.RLIMIT_NOFILE, (hard_limit, hard_limit))


def start_daphne(listener: socket.socket, *options: str) -> subprocess.Popen[bytes]:
    paths = {"OKEY_DATA_DIR": str(settings.DATA_DIR)}  # whole, since its working folder differs
    if is_embedded():
        paths["DATABASE_URL"] = sqlite_url(connection.settings_dict["NAME"])
    program = [sys.executable, "-m", "games.management.daphne_worker"]
    return subprocess.Popen(
        [*program, "--fd", str(listener.fileno()), *options, "okeysite.asgi:application"],
        stdin=subprocess.PIPE,
        pass_fds=[listener.fileno()],
        cwd=PACKAGES,
        env=os.environ | paths,
    )
