"""However the host's terminal goes, the evening is in the one file that the manual names."""

import os
import shutil
import signal
import sqlite3
import sys
import threading
from contextlib import closing, suppress

import pytest

from config.server import shutdown
from config.storage import checkpoints
from tests.config.evening import roll
from tests.servers import COMMAND, PATIENCE, wait_for

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no SIGHUP.")


def events_in_a_copy(site):
    copy = shutil.copy(site.data_dir / "veillee.sqlite3", site.folder / "copy.sqlite3")
    # A copy made during a checkpoint can be torn.
    with suppress(sqlite3.DatabaseError), closing(sqlite3.connect(copy)) as database:
        return database.execute("SELECT count(*) FROM game_sessions_event").fetchone()[0]


def roll_five_times(site):
    campaign = site.run("result = Campaign.objects.get().public_id")
    gaby = site.client("Gaby")
    assert {roll(gaby, campaign, f"roll-{number}").status_code for number in range(5)} == {204}


@posix_only
def test_closing_the_terminal_stops_the_site_with_its_evening_in_one_file(site):
    with site:
        roll_five_times(site)
        site.process.send_signal(signal.SIGHUP)  # One from the shell, and one from the kernel.
        assert site.stop(signal.SIGHUP) == 0
    assert events_in_a_copy(site) == 5
    assert site.output.endswith("Press Ctrl-C to stop.\n")


@posix_only
def test_under_nohup_the_site_outlives_its_terminal_and_folds_its_log_when_idle(site):
    site.program = ["nohup", *COMMAND]
    with site:
        os.killpg(site.process.pid, signal.SIGHUP)
        roll_five_times(site)
        wait_for(lambda: events_in_a_copy(site) == 5, "the log to be folded")
        assert site.process.poll() is None


@pytest.mark.parametrize(("event", "stops"), [(0, False), (1, False), (2, True), (6, True)])
def test_a_windows_console_waits_for_the_stop_when_it_closes(monkeypatch, event, stops):
    """Ctrl-C and Ctrl-Break, 0 and 1, are left to Python's own handler."""
    happened = []
    monkeypatch.setattr(shutdown.signal, "raise_signal", happened.append)
    monkeypatch.setattr(shutdown.time, "sleep", lambda _: happened.append("waited"))
    assert shutdown._on_console_event(event) is stops
    assert happened == ([signal.SIGTERM, "waited"] if stops else [])


@pytest.fixture
def database(tmp_path):
    path = tmp_path / "site.sqlite3"
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        connection.executescript("PRAGMA journal_mode=WAL; CREATE TABLE notes (text)")
        yield path, connection


def test_the_log_is_never_folded_under_a_writer(database):
    path, writer = database
    writer.executescript("INSERT INTO notes VALUES ('early'); BEGIN IMMEDIATE")
    assert not checkpoints.fold(path)
    assert b"early" not in path.read_bytes()
    writer.execute("COMMIT")
    assert checkpoints.fold(path)
    assert b"early" in path.read_bytes()


def test_what_a_long_export_held_back_is_folded_once_it_ends(database, monkeypatch):
    path, writer = database
    tries, stop, fold = [], threading.Event(), checkpoints.fold
    monkeypatch.setattr(checkpoints, "SECONDS_BETWEEN_LOOKS", 0.01)
    monkeypatch.setattr(checkpoints, "fold", lambda path: tries.append(fold(path)) or tries[-1])
    chore = threading.Thread(target=checkpoints.fold_when_idle, args=(path, stop), daemon=True)
    with closing(sqlite3.connect(path, isolation_level=None)) as export:
        export.executescript("BEGIN; SELECT * FROM notes")
        writer.execute("INSERT INTO notes VALUES ('late')")
        chore.start()
        wait_for(lambda: tries, "a first try")
        assert not any(tries)
    wait_for(lambda: tries[-1], "the log to be folded")
    stop.set()
    chore.join(PATIENCE)
    assert b"late" in path.read_bytes()
