import pytest

from tests.support.services import Redis
from tests.support.site import Site


@pytest.fixture(scope="module")
def shared_cluster(shared_postgres, migrated_database):
    database = shared_postgres.url(shared_postgres.create_database(migrated_database))
    with Redis() as redis, Site(4, DATABASE_URL=database, REDIS_URL=redis.url) as site:
        yield site.start()


@pytest.fixture
def four_workers(shared_cluster, show_log):
    """Shared by a module's tests: a table has each seat on another worker."""
    return show_log(shared_cluster)
