"""Which tests run, and in how many processes. Those marked `slow` need `--long`."""

import gc
import os

import pytest


def pytest_addoption(parser):
    parser.addoption("--long", action="store_true", help="also run the tests marked slow")


def pytest_collection_modifyitems(config, items):
    if not wants_slow(config):
        config.hook.pytest_deselected(items=[item for item in items if is_slow(item)])
        items[:] = [item for item in items if not is_slow(item)]


def pytest_collection_finish():
    gc.freeze()  # or every full collection walks all the modules and tests again


def pytest_terminal_summary(config, terminalreporter):
    if not wants_slow(config):
        terminalreporter.write_line("Tests marked slow run only with --long.")


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_auto_num_workers(config):
    """More processes than cores, because tests wait for servers, clocks and animations."""
    return min(8, len(os.sched_getaffinity(0)) + (2 if wants_slow(config) else 1))


def wants_slow(config):
    return config.option.long or config.option.markexpr == "slow"


def is_slow(item):
    return item.get_closest_marker("slow") is not None
