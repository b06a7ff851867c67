"""A real disk of a few megabytes, filled to its last byte."""

import os
import shutil
import sqlite3
import subprocess
from contextlib import closing, suppress

import pytest

from tests.config.evening import roll
from tests.servers import Server, wait_for

MEGABYTE = 1024 * 1024


class Disk:
    def __init__(self, path):
        self.path, self.filler = path, path / "filler"

    def fill(self, leaving=0):
        with suppress(OSError), self.filler.open("ab", buffering=0) as file:
            while True:
                file.write(bytes(MEGABYTE))
        os.truncate(self.filler, self.filler.stat().st_size - leaving)


@pytest.fixture
def disk(tmp_path):
    path = tmp_path / "disk"
    path.mkdir()
    mount = ["mount", "-t", "tmpfs", "-o", "size=32m", "tmpfs", path]
    if not shutil.which("mount") or subprocess.run(mount, capture_output=True).returncode:
        pytest.skip("Only root, on Linux, can make a small disk.")
    yield Disk(path)
    subprocess.run(["umount", "--lazy", path], check=True)


@pytest.fixture
def cramped(disk, site):
    """The usual site, on that disk."""
    site.data_dir = shutil.move(site.data_dir, disk.path / "data")
    site.environment["VEILLEE_DATA_DIR"] = str(site.data_dir)
    return site


def test_a_first_start_names_the_full_disk(disk, tmp_path):
    disk.fill()
    done = Server(tmp_path).command("--port", 0, "--data-dir", disk.path / "new")
    assert done.stderr.startswith(f"No room is left on the disk of {disk.path / 'new'}.")


def test_each_command_names_the_full_disk_and_the_site_can_be_saved_elsewhere(
    disk, cramped, tmp_path
):
    cramped.run("Campaign.objects.update(name='Renamed')")
    disk.fill()
    rescue = tmp_path / "rescue.sqlite3"
    assert cramped.command("backup", rescue).returncode == 0
    with closing(sqlite3.connect(rescue)) as saved:
        assert saved.execute("SELECT name FROM campaigns_campaign").fetchall() == [("Renamed",)]
    for words in (["--port", 0], ["backup", disk.path / "copy"], ["restore", rescue]):
        done = cramped.command(*words)
        [line] = done.stderr.splitlines()
        assert (done.returncode, f"room is left on the disk of {disk.path}" in line) == (1, True)
    assert sorted(path.name for path in disk.path.iterdir()) == ["data", "filler"]


def test_the_host_is_told_and_an_upload_needs_its_room_only_once(disk, cramped):
    campaign = cramped.run("""
        User.objects.update(is_superuser=True)
        result = Campaign.objects.get().public_id
    """)
    gaby = cramped.client("Gaby")
    shutil.rmtree(cramped.data_dir / "backups")
    disk.fill(leaving=(cramped.data_dir / "veillee.sqlite3").stat().st_size)
    with cramped:
        wait_for(lambda: "not made: no room is left" in cramped.output, "the terminal's warning")
        french = gaby.get("/host/site/", headers={"Accept-Language": "fr"}).text
        assert "le disque est plein" in french
        refused = gaby.post("/host/site/export/", follow_redirects=True)
        assert "The backup was not made: the disk is full" in refused.text

        disk.filler.unlink()
        disk.fill(leaving=8 * MEGABYTE)
        fits = gaby.post("/import/", files={"archive": ("a.zip", bytes(6 * MEGABYTE))})
        assert (fits.status_code, 'aria-invalid="true"' in fits.text) == (200, True)
        for too_much in (bytes(9 * MEGABYTE), (bytes(MEGABYTE) for _ in range(9))):
            answer = gaby.post("/import/", content=too_much)
            assert (answer.status_code, "disk seems to be full" in answer.text) == (503, True)
        assert not any((cramped.data_dir / "spool").iterdir())
        assert roll(gaby, campaign, "play goes on").status_code == 204
    assert "Traceback" not in cramped.output
