from functools import partial

import pytest

from tests.browser.board.bench import LANDSCAPE, Bench, bench_url
from tests.support.sweeps import slow


@pytest.fixture(scope="session")
def bench_page():
    with bench_url() as url:
        yield url


@pytest.fixture
def bench(browser, bench_page):
    return partial(Bench, browser, bench_page)


@pytest.fixture(params=["finger", slow("mouse")])
def board(request, bench):
    return bench(LANDSCAPE, touch=request.param == "finger")


@pytest.fixture
def desk(bench):
    return bench(LANDSCAPE)
