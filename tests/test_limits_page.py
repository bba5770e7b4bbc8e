"""docs/operate/limits.md gives the values that the code has."""

import math
import re
from datetime import timedelta

import pytest
from django.utils.module_loading import import_string

from accounts.throttles import Throttle
from games.live.budgets import Rate
from tests.support.programs import ROOT

UNITS = {"": 1, "KiB": 2**10, "MiB": 2**20, "min": 60}
ROWS = re.findall(
    r"^\|[^|]+\|([^|]+)\|[^|]+\| `([\w.]+)`(?: in `(.+)`)? \|$",
    (ROOT / "docs/operate/limits.md").read_text(),
    re.MULTILINE,
)


def numbers_of(value):
    match value:
        case Throttle(limit=limit, window=window):
            return [limit, window.total_seconds()]
        case Rate(burst, per_second):
            return [burst, per_second]
        case timedelta():
            return [value.total_seconds()]
        case tuple():
            return list(value)
    return [value]


def script_constant(name, path):
    product = re.search(rf"const {name} = ([\d *]+);", (ROOT / path).read_text())[1]
    return math.prod(map(int, product.split("*")))


@pytest.mark.parametrize(("limit", "name", "script"), ROWS, ids=[row[1] for row in ROWS])
def test_the_page_gives_the_constants_value(limit, name, script):
    stated = re.findall(r"(\d[\d.]*) ?(KiB|MiB|min|)", limit.replace(",", ""))
    value = script_constant(name, script) if script else import_string(name)

    assert [float(number) * UNITS[unit] for number, unit in stated] == numbers_of(value)


def test_every_row_is_checked():
    lines = (ROOT / "docs/operate/limits.md").read_text().splitlines()

    assert len(ROWS) == sum(line.endswith("` |") for line in lines) > 0
