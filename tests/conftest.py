"""Fixtures that run the real thing: daphne, PostgreSQL, Redis and Chromium."""

import os
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.browser import CHROMIUM_NAMES, Background, Browser
from tests.support.programs import PATIENCE, require
from tests.support.services import Postgres, Redis
from tests.support.site import Site

pytest_plugins = ["tests.support.players"]

SITES = pytest.StashKey[list]()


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


@pytest.fixture
def show_log(request):
    """Has a site's log shown if this test fails."""

    def show(site):
        request.node.stash.setdefault(SITES, []).append(site)
        return site

    return show


@pytest.fixture(scope="session")
def migrated_data():
    """A data folder to copy, since migrating takes seconds."""
    with Site() as site:
        site.manage("migrate")
        yield site.data


@pytest.fixture(scope="session")
def shared_site(migrated_data):
    with Site(data=migrated_data) as site:
        yield site.start()


@pytest.fixture
def site(shared_site, show_log):
    """One worker on SQLite, shared by all tests: do not kill it, or expect it to be empty."""
    return show_log(shared_site)


@pytest.fixture
def make_site(migrated_data, show_log):
    """Makes migrated sites, not yet started. Takes the arguments of `Site`."""
    with ExitStack() as stack:

        def make(workers=1, data=migrated_data, **env):
            return show_log(stack.enter_context(Site(workers, data, **env)))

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
def migrated_database(shared_postgres):
    name = shared_postgres.create_database()
    with Site(DATABASE_URL=shared_postgres.url(name)) as site:
        site.manage("migrate")
    return name


@pytest.fixture
def cluster_env(postgres, redis, migrated_database):
    """The settings for a new, migrated PostgreSQL database and a Redis."""
    database = postgres.create_database(template=migrated_database)
    return {"DATABASE_URL": postgres.url(database), "REDIS_URL": redis.url}


@pytest.fixture
def cluster(cluster_env, make_site):
    """`cluster(n)` starts n workers on the `postgres` and `redis` of this test."""
    return lambda workers=2, **env: make_site(workers, **cluster_env, **env).start()


@pytest.fixture
def browser():
    """Per test, because a running Playwright breaks async tests and the ORM."""
    program = require(*CHROMIUM_NAMES)
    expect.set_options(timeout=PATIENCE * 1000)
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=program, args=["--disable-gpu"])
        browser = Browser(chromium)
        yield browser
        chromium.close()
    assert not browser.problems


@pytest.fixture
def background():
    with Background() as background:
        yield background


@pytest.fixture(scope="module")
def shared_cluster(shared_postgres, migrated_database):
    database = shared_postgres.url(shared_postgres.create_database(migrated_database))
    with Redis() as redis, Site(4, DATABASE_URL=database, REDIS_URL=redis.url) as site:
        yield site.start()


@pytest.fixture
def four_workers(shared_cluster, show_log):
    """Shared by a module's tests: a table has each seat on another worker."""
    return show_log(shared_cluster)
