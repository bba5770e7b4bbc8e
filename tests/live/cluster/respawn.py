"""Runs daphne on a port, and again whenever it dies. Forking spares each start its imports."""

import gc
import os
import sys
from importlib import import_module

import django
from django.conf import settings
from django.core.handlers.base import BaseHandler
from django.urls import get_resolver

PRELOADED = (
    "autobahn.twisted.websocket",
    "games.consumers.game",
    "okeysite.pages",
    "psycopg_pool",
    "twisted.internet.asyncioreactor",
    "twisted.web.http",
)

if __name__ == "__main__":
    settings.INSTALLED_APPS.remove("daphne")  # it makes an event loop, which no fork may share
    django.setup()
    assert get_resolver().url_patterns
    for module in PRELOADED:
        import_module(module)
    BaseHandler().load_middleware()
    gc.freeze()  # or each start would copy the heap by collecting it
    assert "twisted.internet.reactor" not in sys.modules
    while os.fork():
        os.wait()
    from daphne.cli import CommandLineInterface

    CommandLineInterface().run(["-v", "0", "-p", sys.argv[1], "okeysite.asgi:application"])
