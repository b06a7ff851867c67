"""Past one machine, on a PostgreSQL of these tests' own."""

import signal
import subprocess
from contextlib import ExitStack, suppress

import psutil
import psycopg
import pytest

from tests.config.evening import UNHURRIED, Evening, roll
from tests.proxies import documented
from tests.servers import POSTGRESQL, Server, ready_site, throwaway_database, wait_for
from tests.streams import Stream

pytestmark = pytest.mark.skipif(bool(POSTGRESQL), reason="The run on SQLite has covered these.")

DUMP = """
from django.apps import apps
result = {
    model._meta.label: [
        {name: bytes(value).hex() if isinstance(value, memoryview | bytes) else value
         for name, value in row.items()}
        for row in model._base_manager.order_by("pk").values()
    ]
    for model in apps.get_models(include_auto_created=True) if model._meta.managed
}
result = json.loads(json.dumps(result, default=str))
"""


@pytest.fixture
def shared(cluster, migrated):
    with throwaway_database(cluster.url, migrated) as url:
        yield {"DATABASE_URL": url, "VEILLEE_SECRET_KEY": "one key for all " * 4, **UNHURRIED}


@pytest.fixture
def servers(shared, tmp_path):
    with ExitStack() as running:
        yield [
            running.enter_context(ready_site(tmp_path / "one", "--workers", "2", **shared)),
            running.enter_context(ready_site(tmp_path / "other", **shared)),
        ]


def test_rolls_cross_servers_in_order_also_after_the_database_restarts(cluster, servers):
    with Evening(*servers) as evening:
        evening.goes_on()
        cluster.crash()
        try:
            player = evening.players[0]
            assert "database is not answering" in roll(player.client, player.campaign, "no").text
            page = player.client.get(f"/c/{player.campaign}/", headers={"Accept-Language": "fr"})
            assert "La base de données ne répond pas" in page.text
            assert servers[1].client().get("/healthz").status_code == page.status_code == 503
        finally:
            cluster.start()
        evening.goes_on()
        evening.audit()
        assert evening.statuses <= {204, 503}
        assert "Service Unavailable: /healthz (" in servers[1].output
        assert [server.stop() for server in servers] == [0, 0]


def test_a_roll_made_while_a_server_was_not_listening_reaches_its_screens(shared, tmp_path):
    with ready_site(tmp_path, **shared) as server:
        campaign = server.run('result = SeatFactory(name="Gaby").campaign.public_id')
        with Stream(server.client("Gaby"), campaign) as screen:
            server.run("""
                from unittest import mock
                from sessions.frame.actions.performing import form_data, perform
                with mock.patch("campaigns.broadcast.announce"):
                    perform(Seat.objects.get(), "dice", form_data(notation="d6", label="unheard"))
            """)
            with psycopg.connect(shared["DATABASE_URL"], autocommit=True) as admin:
                admin.execute(
                    "SELECT pg_terminate_backend(pid) FROM pg_stat_activity"
                    " WHERE datname = current_database() AND pid <> pg_backend_pid()"
                )
            screen.wait_for("unheard")
            assert screen.connections == 1


@pytest.fixture
def empty_database(cluster):
    with throwaway_database(cluster.url) as url:
        yield url


def test_a_site_moves_from_sqlite_whole_and_only_once(site, empty_database):
    campaign = site.run("""
        from config.commands.demo_site import populate
        result = populate("fr")[0].campaign.public_id
    """)
    site.run('Picture.objects.create(campaign=Campaign.objects.first(), data=b"\\0\\xff")')
    before = site.run(DUMP)
    site.environment["DATABASE_URL"] = empty_database
    assert (
        f"Rows moved: {sum(map(len, before.values()))}." in site.command("move-to-postgres").stdout
    )
    assert "already holds a site" in site.command("move-to-postgres").stderr
    assert site.run(DUMP) == before
    with site:
        assert roll(site.client("Camille"), campaign, "moved").status_code == 204


def test_the_documented_dump_restores_with_new_epochs(cluster, shared, tmp_path):
    def follow_the_guide(beginning, server):
        programs = f"{cluster.programs}:{server.environment['PATH']}"
        environment = server.environment | {"PATH": programs}
        script = ["sh", "-ec", documented(beginning).replace("URL", environment["DATABASE_URL"])]
        subprocess.run(script, cwd=tmp_path, env=environment, check=True)

    state = "result = list(Seat.objects.values_list('name', 'campaign__epoch').get())"
    with ready_site(tmp_path, **shared) as old, throwaway_database(cluster.url) as url:
        old.run('SeatFactory(name="Gaby")')
        follow_the_guide("pg_dump", old)
        new = Server(tmp_path, DATABASE_URL=url)
        follow_the_guide("pg_restore", new)
        (name, epoch), (_, old_epoch) = new.run(state), old.run(state)
    assert name == "Gaby"
    assert epoch != old_epoch


@pytest.mark.parametrize("broken", ["config.server.postgres_listener", "config.server.lifespan"])
def test_workers_that_cannot_start_fail_the_command(shared, tmp_path, broken):
    """The first is loaded as a worker starts up, and the second before uvicorn can tell."""
    (tmp_path / "sitecustomize.py").write_text(f"import sys; sys.modules[{broken!r}] = None")
    site = ready_site(tmp_path, **shared)
    done = site.command("--port", 0, "--workers", 2, PYTHONPATH=str(tmp_path))
    assert done.returncode == 1
    assert done.stderr.endswith("A worker could not start, so Veillée has stopped.\n")


def test_closing_the_terminal_stops_the_workers_too(shared, tmp_path):
    with ready_site(tmp_path, "--workers", "2", **shared) as server:
        workers = psutil.Process(server.process.pid).children()
        assert server.stop(signal.SIGHUP) == 0
    wait_for(lambda: not any(map(is_alive, workers)), "the workers to end")


def is_alive(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() != psutil.STATUS_ZOMBIE
    return False
