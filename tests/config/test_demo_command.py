import re
import sqlite3
from contextlib import closing

import pytest

from campaigns.account_links import read_sign_in
from config.commands import demo_site, serve
from config.web import static_files
from tests.servers import Server, free_port, ready_site, submit

LAYOUT = """
select tables.name, columns.name, columns.type, columns."notnull"
from sqlite_master as tables, pragma_table_info(tables.name) as columns
union select tbl_name, name, type, 0 from sqlite_master where sql is not null
union select app, name, 'migration', 0 from django_migrations
"""


@pytest.fixture(scope="module")
def demo(tmp_path_factory):
    """Started from a French terminal, in an environment that names a real site."""
    scratch = tmp_path_factory.mktemp("scratch")
    with Server(
        tmp_path_factory.mktemp("demo"),
        "demo",
        DATABASE_URL=f"postgres://veillee@127.0.0.1:{free_port()}/real",
        TMPDIR=scratch,
        LANGUAGE="fr",
    ) as server:
        [server.database] = scratch.glob("*/veillee.sqlite3")
        yield server
        assert server.stop() == 0
    assert not any(scratch.iterdir())
    assert not server.data_dir.exists()


def test_it_prints_a_link_for_each_seat_the_gms_first(demo):
    assert re.search(r"\(MJ\)\n +(\S+)", demo.output)[1] == demo.links[0]
    assert len(set(demo.links)) == 4


def test_its_bare_address_sends_the_reader_to_those_links(demo):
    assert "The demo has no passwords" in demo.client().get("/", follow_redirects=True).text


@pytest.mark.parametrize(
    ("browser", "language", "name"),
    [
        ("fr-CA,fr;q=0.9,en;q=0.8", "fr", "La Route des spores"),
        ("en-GB,en;q=0.9", "en", "The Road of Spores"),
        ("de", "en", "The Road of Spores"),
    ],
)
def test_each_link_opens_on_fukai_in_its_readers_language(demo, browser, language, name):
    tables = set()
    for link in demo.links:
        guest = demo.client()
        guest.headers["Accept-Language"] = browser
        table = submit(guest, link).headers["Location"]
        tables.add(table)
        assert table in re.findall(r'href="(/c/\w+/)', guest.get("/").text)[:2]
        page = guest.get(table).text
        assert 'id="entry-' in page
        assert "looks/fukai" in page
        assert f'<html lang="{language}"' in page
        assert name in page
    assert len(tables) == 1


def test_its_database_is_the_one_that_the_migrations_make(demo, tmp_path):
    def layout(path):
        with closing(sqlite3.connect(path)) as database:
            return set(database.execute(LAYOUT))

    assert layout(demo.database) == layout(ready_site(tmp_path).data_dir / "veillee.sqlite3")


def test_its_qr_code_leads_to_a_players_seat(gm, alice, monkeypatch):
    monkeypatch.setattr(demo_site, "create_tables", lambda: None)
    monkeypatch.setattr(static_files, "collect", lambda: None)
    monkeypatch.setattr(demo_site, "populate", lambda *languages: [gm.seat, alice.seat])
    link = serve._open_demo("http://table.test").phones
    assert read_sign_in(link.split("/")[-2]) == alice.user
