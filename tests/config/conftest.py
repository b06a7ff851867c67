import shutil

import pytest

from tests.clusters import Cluster
from tests.servers import POSTGRESQL, Server, ready_site, throwaway_database

SEED = 'SeatFactory(name="Gaby", role="gm")'


@pytest.fixture(scope="session")
def seeded_folder(tmp_path_factory):
    with ready_site(tmp_path_factory.mktemp("seeded")) as server:
        server.run(SEED)
        server.stop()
    return server.data_dir


@pytest.fixture
def site(request, tmp_path):
    """A stopped site on SQLite, where Gaby runs The Salt Road."""
    if POSTGRESQL:
        pytest.skip("This test is about SQLite, and runs with the suite on SQLite.")
    server = Server(tmp_path)
    shutil.copytree(request.getfixturevalue("seeded_folder"), server.data_dir)
    yield server
    if server.process:
        server.kill()


@pytest.fixture(scope="session")
def cluster():
    """A PostgreSQL that the test may stop."""
    with Cluster() as running:
        yield running


@pytest.fixture(scope="session")
def migrated(cluster, tmp_path_factory):
    """The name of a database of that cluster that a server has set up, to copy."""
    with throwaway_database(cluster.url) as url:
        with ready_site(tmp_path_factory.mktemp("migrated"), DATABASE_URL=url) as server:
            server.stop()
        yield url.rpartition("/")[2]
