"""Nothing is lost. For the long form: `KILLS=100 pytest -s tests/config/test_crashes.py`."""

import os
import random
import signal
import sqlite3
import time
from collections import Counter
from contextlib import closing

import psutil
import pytest

from tests.config.evening import UNHURRIED, Evening, roll
from tests.servers import STOP, WINDOWS, serving, wait_for
from tests.streams import Stream

KILLS = int(os.environ.get("KILLS", 3))


def test_every_acknowledged_roll_survives_sigkill_exactly_once(tmp_path):
    chance = random.Random(1)
    with serving(tmp_path, **UNHURRIED) as server, Evening(server) as evening:
        for _ in range(KILLS):
            evening.goes_on()
            time.sleep(chance.uniform(0, 0.2))
            server.kill()
            server.start()
        evening.goes_on()
        print(f"{evening.audit()} rolls acknowledged across {KILLS} kills")
        assert evening.statuses == {204}


@pytest.mark.parametrize("sign", [STOP] if WINDOWS else [STOP, signal.SIGTERM, signal.SIGHUP])
def test_ctrl_c_ends_open_streams_cleanly_and_stops(site, sign):
    with site:
        campaign = site.run("result = Campaign.objects.get().public_id")
        with site.client("Gaby").stream("GET", f"/c/{campaign}/stream/") as response:
            lines = response.iter_lines()
            assert next(lines) == "event: update"
            assert site.stop(sign) == 0
            list(lines)  # This raises if the stream was cut, rather than ended.
    assert site.output.endswith("Press Ctrl-C to stop.\n")


@pytest.mark.skipif(not hasattr(psutil, "RLIMIT_FSIZE"), reason="It needs Linux's prlimit.")
def test_a_full_disk_is_explained_and_play_resumes_without_a_restart(site):
    site.environment |= UNHURRIED
    with site, Evening(site, tables=1) as evening:
        evening.goes_on()
        process = psutil.Process(site.process.pid)
        roomy = process.rlimit(psutil.RLIMIT_FSIZE)
        process.rlimit(psutil.RLIMIT_FSIZE, (1, roomy[1]))
        wait_for(lambda: 503 in evening.statuses, "a refusal")
        player = evening.players[0]
        assert "disk seems to be full" in roll(player.client, player.campaign, "refused").text
        upload = player.client.post("/account/", content=bytes(2_000_000))
        assert (upload.status_code, "disk seems to be full" in upload.text) == (503, True)
        process.rlimit(psutil.RLIMIT_FSIZE, roomy)
        evening.goes_on()
        evening.audit()
        assert evening.statuses == {204, 503}


def test_a_backup_taken_during_play_is_of_one_instant(site, tmp_path):
    site.environment |= UNHURRIED
    copy = tmp_path / "copy.sqlite3"
    with site, Evening(site) as evening:
        evening.goes_on()
        before = Counter({player.name: len(player.acknowledged) for player in evening.players})
        assert site.command("backup", copy).returncode == 0
        evening.audit()
    with closing(sqlite3.connect(copy)) as saved:
        rolls = saved.execute("SELECT author FROM game_sessions_event WHERE kind != 'created'")
        rolls = Counter(author for (author,) in rolls)
        assert rolls >= before
        assert [(rolls.total(),)] == list(
            saved.execute("SELECT count(*) FROM game_sessions_receipt")
        )


def test_a_screen_left_open_across_a_restore_forgets_what_was_undone(site, tmp_path):
    site.start()
    campaign = site.run("result = Campaign.objects.get().public_id")
    gaby = site.client("Gaby")
    site.command("backup", tmp_path / "copy")
    with Stream(gaby, campaign) as screen:
        roll(gaby, campaign, "before")
        screen.wait_for("before")
        site.stop()
        site.command("restore", tmp_path / "copy")
        site.run(ROLL_AGAIN)  # The revision that the screen holds is now another roll's.
        site.start()
        screen.wait_for("after")
        assert len(screen.log) == 1


ROLL_AGAIN = """
from sessions.frame.actions.performing import form_data, perform
perform(Seat.objects.get(), "dice", form_data(notation="d6", label="after"))
"""
