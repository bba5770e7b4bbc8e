"""Runs daphne on a port, and again whenever it dies. Forking spares each start its imports."""

import os
import sys

import django
from django.conf import settings
from django.urls import get_resolver

if __name__ == "__main__":
    settings.INSTALLED_APPS.remove("daphne")  # it makes an event loop, which no fork may share
    django.setup()
    assert get_resolver().url_patterns
    import autobahn.twisted.websocket  # noqa: F401

    assert "twisted.internet.reactor" not in sys.modules
    while os.fork():
        os.wait()
    from daphne.cli import CommandLineInterface

    CommandLineInterface().run(["-v", "0", "-p", sys.argv[1], "okeysite.asgi:application"])
