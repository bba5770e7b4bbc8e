import pytest

from tests.browser.board.bench import LANDSCAPE, benches


@pytest.fixture(scope="module")
def shared_browser():
    with benches() as pair:
        yield pair


@pytest.fixture
def bench(shared_browser):
    browser, new_bench = shared_browser
    yield new_bench
    for context in browser.chromium.contexts:
        context.close()
    problems, browser.problems = browser.problems, []
    assert not problems


@pytest.fixture(params=["mouse", "finger"])
def board(request, bench):
    return bench(LANDSCAPE, touch=request.param == "finger")


@pytest.fixture
def desk(bench):
    return bench(LANDSCAPE)
