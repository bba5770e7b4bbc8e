"""How this process writes."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext

from django.db import connection, transaction

_writer = threading.Lock()


@contextmanager
def writing(*, atomic: bool = True) -> Iterator[None]:
    """SQLite makes a second writer sleep and try again, so this process's writers queue here."""
    queues = connection.vendor == "sqlite" and not connection.in_atomic_block
    with _writer if queues else nullcontext(), transaction.atomic() if atomic else nullcontext():
        yield
