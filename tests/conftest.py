"""Fixtures that run the real thing: daphne, PostgreSQL, Redis and Chromium."""

import os
from contextlib import ExitStack

import pytest

from tests.support.browser import Background, Browser, SharedChromium
from tests.support.services import Postgres, Redis
from tests.support.site import Site
from tests.support.template import PLAYERS, template_data, tokens_of

pytest_plugins = ["tests.support.players", "tests.support.selection"]

SITES = pytest.StashKey[list]()
CHROMIUM = SharedChromium()
QUICK_HASHES = {"DJANGO_SETTINGS_MODULE": "tests.support.settings"}


def pytest_addoption(parser):
    parser.addoption("--chaos-seconds", type=int, default=20, help="length of the chaos run")
    parser.addoption("--chaos-seed", type=int, default=1, help="seed of its faults and moves")


def fail_skip_in_ci(report):
    if report.skipped and os.environ.get("CI"):
        report.outcome = "failed"
        report.longrepr = f"CI must run every test, but this one was skipped: {report.longrepr}"
    return report


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return fail_skip_in_ci((yield))


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    report = fail_skip_in_ci((yield))
    if report.failed:
        for site in item.stash.get(SITES, []):
            if site.log.exists():
                report.sections.append(("server log", site.log.read_text()[-5000:]))
    return report


@pytest.hookimpl(wrapper=True)
def pytest_runtest_teardown(nextitem):
    try:
        return (yield)
    finally:
        # A running Playwright breaks async tests and the ORM.
        if "browser" not in getattr(nextitem, "fixturenames", ()):
            CHROMIUM.stop()


def pytest_sessionfinish():
    CHROMIUM.stop()


@pytest.fixture
def show_log(request):
    """Has a site's log shown if this test fails."""

    def show(site):
        request.node.stash.setdefault(SITES, []).append(site)
        return site

    return show


@pytest.fixture(scope="session")
def migrated_data(pytestconfig):
    """A data folder to copy, since migrating takes seconds. It holds some unused players."""
    return template_data(pytestconfig.cache.mkdir("migrated"))


@pytest.fixture(scope="session")
def shared_site(migrated_data):
    with Site(data=migrated_data, **QUICK_HASHES) as site:
        site.spare_tokens = tokens_of(migrated_data)
        yield site.start()


@pytest.fixture
def site(shared_site, show_log):
    """One worker on SQLite, shared by all tests: do not kill it, or expect it to be empty."""
    return show_log(shared_site)


@pytest.fixture
def make_site(migrated_data, show_log, tokens_by_database):
    """Makes migrated sites, not yet started. Takes the arguments of `Site`."""
    with ExitStack() as stack:

        def make(workers=1, data=migrated_data, **env):
            site = stack.enter_context(Site(workers, data, **env))
            if "DATABASE_URL" in env:
                site.spare_tokens = tokens_by_database.get(env["DATABASE_URL"], [])
            elif data == migrated_data:
                site.spare_tokens = tokens_of(data)
            return show_log(site)

        yield make


@pytest.fixture
def fresh_site(make_site):
    """One worker on SQLite, for this test alone."""
    return make_site().start()


@pytest.fixture(scope="session")
def shared_postgres():
    with Postgres() as postgres:
        yield postgres


@pytest.fixture
def postgres(shared_postgres):
    yield shared_postgres
    shared_postgres.ensure_running()


@pytest.fixture
def redis():
    with Redis() as redis:
        yield redis


@pytest.fixture(scope="session")
def tokens_by_database():
    """The tokens of the unused players in each PostgreSQL database, by its URL."""
    return {}


@pytest.fixture(scope="session")
def migrated_database(shared_postgres, tokens_by_database):
    name = shared_postgres.create_database()
    with Site(DATABASE_URL=shared_postgres.url(name)) as site:
        site.manage("migrate")
        tokens_by_database[shared_postgres.url(name)] = site.new_tokens(PLAYERS)
    return name


@pytest.fixture(scope="session")
def new_database(shared_postgres, migrated_database, tokens_by_database):
    """Makes a migrated PostgreSQL database, and returns its URL."""

    def make():
        url = shared_postgres.url(shared_postgres.create_database(template=migrated_database))
        tokens_by_database[url] = tokens_by_database[shared_postgres.url(migrated_database)].copy()
        return url

    return make


@pytest.fixture
def cluster_env(postgres, redis, new_database):
    """The settings for a new, migrated PostgreSQL database and a Redis."""
    return {"DATABASE_URL": new_database(), "REDIS_URL": redis.url}


@pytest.fixture
def cluster(cluster_env, make_site):
    """`cluster(n)` starts n workers on the `postgres` and `redis` of this test."""
    return lambda workers=2, **env: make_site(workers, **cluster_env, **env).start()


@pytest.fixture
def browser():
    """Browser tests that follow each other share one Chromium, and nothing that is in it."""
    browser = Browser(CHROMIUM.start())
    yield browser
    for context in browser.chromium.contexts:
        context.close()
    assert not browser.problems


@pytest.fixture
def background():
    with Background() as background:
        yield background


@pytest.fixture(scope="module")
def shared_cluster(new_database, tokens_by_database):
    database = new_database()
    with Redis() as redis, Site(4, DATABASE_URL=database, REDIS_URL=redis.url) as site:
        site.spare_tokens = tokens_by_database[database]
        yield site.start()


@pytest.fixture
def four_workers(shared_cluster, show_log):
    """Shared by a module's tests: a table has each seat on another worker."""
    return show_log(shared_cluster)
