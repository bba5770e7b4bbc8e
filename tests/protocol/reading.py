"""Lets a request's handler read its arguments, and stops it there."""

from contextlib import suppress

from games.consumers.dispatch import ARGUMENT_COUNTS, ATTACH, dispatch
from games.protocol.requests import read_request


class Understood(Exception):
    pass


class NoSession:
    def __getattr__(self, name):
        raise Understood


def read_arguments(frame):
    """Raises RefusedError for a frame or an argument that is wrong."""
    request = read_request(frame, ARGUMENT_COUNTS)
    if request.kind != ATTACH:
        with suppress(Understood):
            dispatch(NoSession(), request).send(None)
