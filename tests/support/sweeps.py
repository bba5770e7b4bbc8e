"""A parameter with which a test runs only under `--long`."""

import pytest


def slow(*values, **options):
    return pytest.param(*values, marks=pytest.mark.slow, **options)
