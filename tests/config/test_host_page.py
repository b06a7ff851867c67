"""What the host learns of the site without a terminal."""

import re
import sqlite3
from contextlib import closing

import pytest
from django.test import Client
from django.urls import reverse

from tests.factories import UserFactory
from tests.servers import POSTGRESQL, Server, wait_for

PAGE = "/host/site/"
HOST = 'UserFactory(username="Hal", is_superuser=True)'


@pytest.fixture
def host(db):
    client = Client()
    client.force_login(UserFactory(is_superuser=True), "campaigns.signing_in.Accounts")
    return client


def test_the_page_gives_the_folder_and_the_address_that_phones_can_reach(host, settings):
    assert f'href="{PAGE}"' in host.get("/").text
    settings.VEILLEE_LINK_ORIGIN = "http://192.168.1.20:8000"
    page = host.get(PAGE).text
    assert f"<code>{settings.DATA_DIR}</code>" in page
    assert 'value="http://192.168.1.20:8000/"' in page
    assert "this computer only" not in page


@pytest.mark.skipif(not POSTGRESQL, reason="It runs with the suite on PostgreSQL.")
def test_on_postgresql_the_page_promises_no_backup(host):
    page = host.get(PAGE).text
    assert ("pg_dump" in page, "Download a backup" in page) == (True, False)
    assert host.post(reverse("download-backup")).status_code == 404


def test_a_downloaded_backup_is_of_this_instant_and_restores_elsewhere(site, tmp_path):
    (site.data_dir / "spool" / "left by a killed server").write_text("half a file")
    with site:
        site.run(f"{HOST}; Campaign.objects.update(name='Renamed just now')")
        download = site.client("Hal").post(f"{PAGE}export/")
        wait_for(lambda: not any((site.data_dir / "spool").iterdir()), "the spool to be empty")
    name = re.search(r'filename="(veillee-.+\.sqlite3)"', download.headers["Content-Disposition"])
    assert "no-store" in download.headers["Cache-Control"]
    (tmp_path / name[1]).write_bytes(download.content)
    elsewhere = Server(tmp_path / "new laptop")
    assert elsewhere.command("restore", tmp_path / name[1]).returncode == 0
    with closing(sqlite3.connect(elsewhere.data_dir / "veillee.sqlite3")) as restored:
        names = restored.execute("SELECT name FROM campaigns_campaign").fetchall()
    assert names == [("Renamed just now",)]


def test_a_failed_daily_backup_is_shown_to_the_host_alone_until_it_is_made(site):
    shelf = site.data_dir / "backups"
    shelf.rename(site.folder / "backups")
    shelf.write_text("a file in the folder's place")
    site.run(HOST)
    with site:
        hal, gaby = (site.client(cookies=cookies) for cookies in site.sign_in("Hal", "Gaby"))
        wait_for(lambda: "backup was not made" in hal.get("/").text, "the warning")
        assert "backup was not made" not in gaby.get("/").text
        assert "None yet" in hal.post(f"{PAGE}retry/", follow_redirects=True).text
        shelf.unlink()
        page = hal.post(f"{PAGE}retry/", follow_redirects=True).text
        [made] = shelf.iterdir()
        assert f"backups/{made.name}" in page
        assert "backup was not made" not in page + hal.get("/").text
