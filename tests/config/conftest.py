import shutil

import pytest

from tests.clusters import Cluster
from tests.servers import POSTGRESQL, Server

SEED = 'SeatFactory(name="Gaby", role="gm")'


@pytest.fixture(scope="session")
def seeded_folder(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("seeded")) as server:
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


@pytest.fixture(scope="module")
def cluster():
    """A PostgreSQL that the test may stop."""
    with Cluster() as running:
        yield running
