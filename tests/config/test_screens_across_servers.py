"""Streams and polls when the browser's requests go to different processes."""

import json
from contextlib import ExitStack

import pytest

from tests.servers import POSTGRESQL, ready_site, throwaway_database

pytestmark = pytest.mark.skipif(bool(POSTGRESQL), reason="The run on SQLite has covered these.")

SEED = 'result = SeatFactory(name="Gaby", role="gm").campaign.get_absolute_url()'
EXPIRE = """
from django.contrib.sessions.models import Session
Session.objects.filter(pk__in={keys!r}).update(expire_date="2000-01-01T00:00Z")
"""


@pytest.fixture(scope="module")
def site(cluster, migrated, tmp_path_factory):
    """Two servers on one database. Only the second has a heartbeat to speak of."""
    folder = tmp_path_factory.mktemp("sites")
    with throwaway_database(cluster.url, migrated) as url, ExitStack() as running:
        shared = {"DATABASE_URL": url, "VEILLEE_SECRET_KEY": "one key for all " * 4}
        quiet, beating = (
            running.enter_context(
                ready_site(folder / str(beat), VEILLEE_HEARTBEAT_SECONDS=beat, **shared)
            )
            for beat in (3600, 1)
        )
        yield quiet, beating, quiet.run(SEED)


def names_of(stream):
    return (line.removeprefix("event: ") for line in stream.iter_lines() if "event: " in line)


def test_signing_out_on_one_server_ends_the_stream_on_another_at_once(site):
    quiet, other, table = site
    cookies = quiet.cookies("Gaby")
    with quiet.client(cookies=cookies).stream("GET", f"{table}stream/") as stream:
        names = names_of(stream)
        assert next(names) == "update"
        assert other.client(cookies=cookies).post("/sign-out/").is_redirect
        assert list(names) == ["reload"]


def test_a_session_that_expires_ends_its_stream_in_place_of_a_heartbeat(site):
    _, beating, table = site
    cookies = beating.cookies("Gaby")
    with beating.client(cookies=cookies).stream("GET", f"{table}stream/") as stream:
        names = names_of(stream)
        assert [next(names), next(names)] == ["update", "heartbeat"]
        beating.run(EXPIRE.format(keys=list(cookies.values())))
        assert [name for name in names if name != "heartbeat"] == ["reload"]


def test_a_poll_goes_on_from_another_servers_answer(site):
    quiet, beating, table = site
    cookies = quiet.cookies("Gaby")

    def poll(server, **query):
        answer = server.client(cookies=cookies).get(f"{table}stream/", params=query)
        return json.loads(answer.text.partition("data: ")[2])

    first = poll(quiet, poll="")
    assert first["panels"]
    resumed = {"cursor": first["cursor"], "poll": first["holds"]}
    assert poll(beating, **resumed).keys() == {"cursor", "holds"}
    assert poll(beating, **resumed, wait=1).keys() == {"cursor", "holds"}
    quiet.client(cookies=cookies).post(f"{table}do/note/", data={"text": "across"})
    assert "across" in poll(beating, **resumed, wait=1)["entries"][-1]
