"""Parameters of which the default run takes a few, and `--long` all."""

import pytest


def slow(*values, **options):
    return pytest.param(*values, marks=pytest.mark.slow, **options)


def sweep(values, quick):
    """The first `quick` of the values always run."""
    return [value if index < quick else slow(value) for index, value in enumerate(values)]
