"""`veillee backup` and `veillee restore`, and the backups that are made by themselves."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.servers import Server, wait_for

FROM_THE_FUTURE = (
    "INSERT INTO django_migrations VALUES (9999, 'campaigns', '9999_later', '2040-01-01')"
)


def sql(path, statement):
    with closing(sqlite3.connect(path)) as database, database:
        return [row[0] for row in database.execute(statement)]


def names(path):
    return sql(path, "SELECT name FROM campaigns_campaign")


@pytest.fixture
def live(site):
    return site.data_dir / "veillee.sqlite3"


@pytest.fixture
def copy(site, live, tmp_path):
    """A backup, after which the campaign was renamed."""
    path = tmp_path / "sauvegarde d’été #1.sqlite3"
    assert site.command("backup", path).returncode == 0
    sql(live, "UPDATE campaigns_campaign SET name = 'Renamed'")
    return path


def test_a_restore_brings_the_site_back_and_keeps_what_it_replaces(site, live, copy):
    done = site.command("restore", copy)
    [kept] = (site.data_dir / "backups").glob("replaced-*")
    assert str(kept) in done.stdout
    assert (names(live), names(kept)) == (["The Salt Road"], ["Renamed"])
    epochs = [sql(path, "SELECT epoch FROM campaigns_campaign") for path in (live, copy)]
    assert epochs[0] != epochs[1]


def test_a_backup_restores_into_a_new_folder(copy, tmp_path):
    elsewhere = Server(tmp_path / "new laptop")
    assert elsewhere.command("restore", copy, "--data-dir", elsewhere.data_dir).returncode == 0
    assert elsewhere.run("result = Seat.objects.get().name") == "Gaby"


def test_a_restore_keeps_even_a_damaged_database(site, live, copy):
    live.write_bytes(b"scrambled" * 1000)
    assert site.command("restore", copy).returncode == 0
    [kept] = (site.data_dir / "backups").glob("replaced-*.sqlite3")
    assert kept.read_bytes() == b"scrambled" * 1000
    assert names(live) == ["The Salt Road"]


def test_a_restore_after_a_crash_does_not_replay_the_old_log(site, live, copy):
    with site:
        site.run("Campaign.objects.update(name='Just before the crash')")
    assert site.command("restore", copy).returncode == 0
    [kept] = (site.data_dir / "backups").glob("replaced-*")
    assert (names(live), names(kept)) == (["The Salt Road"], ["Just before the crash"])


@pytest.mark.parametrize(
    ("spoil", "reason"),
    [
        (lambda path: path.unlink(), "No such file"),
        (lambda path: path.write_bytes(b""), "not a backup"),
        (lambda path: path.write_bytes(b"PK an archive"), "not a backup"),
        (lambda path: path.write_bytes(path.read_bytes()[:-5000]), "malformed"),
        (lambda path: sql(path, "DROP TABLE campaigns_campaign"), "not a backup"),
        (lambda path: sql(path, "DELETE FROM campaigns_user"), "rows are missing"),
        (lambda path: sql(path, FROM_THE_FUTURE), "newer Veillée"),
    ],
)
def test_a_bad_file_is_refused_before_anything_changes(site, live, copy, spoil, reason):
    spoil(copy)
    done = site.command("restore", copy)
    [line] = done.stderr.splitlines()
    assert done.returncode == 1
    assert reason in line
    assert names(live) == ["Renamed"]


def test_a_running_site_is_not_restored(site, live, copy):
    with site:
        assert "Stop it first" in site.command("restore", copy).stderr
    assert names(live) == ["Renamed"]


def test_a_backup_overwrites_only_an_earlier_backup(site, live, copy, tmp_path):
    papers = tmp_path / "papers"
    papers.mkdir()
    (papers / "letter.txt").write_text("Dear Alice")
    sql(papers / "accounts.db", "CREATE TABLE django_migrations (id, applied)")
    shutil.copy(live, papers / "a site of its own.sqlite3")
    before = {path: path.read_bytes() for path in papers.iterdir()}
    for path in (*before, live, papers):
        done = site.command("backup", path)
        assert (done.returncode, "is not a backup" in done.stderr) == (1, True)
    assert {path: path.read_bytes() for path in papers.iterdir()} == before
    site.command("backup", copy)
    assert names(copy) == ["Renamed"]


def test_a_new_site_is_not_backed_up_over_the_backup_of_the_old_one(site, copy):
    sql(copy, "UPDATE django_migrations SET applied = '2020-01-01 20:00:00.000001'")
    assert "backup of another site" in site.command("backup", copy).stderr
    assert names(copy) == ["The Salt Road"]
    site.command("restore", copy)
    assert site.command("backup", copy).returncode == 0


def test_a_plain_copy_of_the_database_restores_and_gets_no_files_beside_it(site, live, tmp_path):
    (tmp_path / "share").mkdir()
    plain = Path(shutil.copy(live, tmp_path / "share"))
    sql(live, "UPDATE campaigns_campaign SET name = 'Renamed'")
    assert site.command("restore", plain).returncode == 0
    assert (names(live), list(plain.parent.iterdir())) == (["The Salt Road"], [plain])


def test_a_mistyped_folder_is_not_backed_up_as_an_empty_site(site, tmp_path):
    done = site.command("backup", tmp_path / "copy", "--data-dir", tmp_path / "typo")
    assert "There is no site" in done.stderr
    assert not (tmp_path / "typo").exists()


def test_each_day_has_one_backup_and_the_oldest_go(site):
    shelf = site.data_dir / "backups"
    shelf.mkdir(exist_ok=True)
    for name in ("daily-2020-01-01-0", "daily-2020-01-02-0", "replaced-2020-01-01-0", "mine"):
        (shelf / f"{name}.sqlite3").touch()
    site.environment["VEILLEE_BACKUPS_KEPT"] = "2"
    with site:
        wait_for(lambda: not any(shelf.glob("daily-2020-01-01-*")), "the oldest backup to go")
    site.run("from config.storage import backups; backups.keep_daily()")
    older, today, *others = sorted(shelf.iterdir())
    assert [path.stem for path in (older, *others)] == [
        "daily-2020-01-02-0",
        "mine",
        "replaced-2020-01-01-0",
    ]
    assert names(today) == ["The Salt Road"]


def test_a_backup_is_made_before_a_migration(site, live):
    site.command("manage", "migrate", "sessions", "zero")
    [by_hand] = (site.data_dir / "backups").glob("upgrade-*")
    with site:
        [at_start] = set((site.data_dir / "backups").glob("upgrade-*")) - {by_hand}
        assert str(at_start) in site.output
    table = "SELECT count(*) FROM sqlite_master WHERE name = 'django_session'"
    assert [sql(path, table) for path in (by_hand, at_start, live)] == [[1], [0], [1]]


@pytest.mark.parametrize("words", [["--port", "0"], ["manage", "migrate"]])
def test_an_older_program_refuses_a_newer_database(site, live, words):
    sql(live, FROM_THE_FUTURE)
    done = site.command(*words)
    assert done.returncode == 1
    assert "comes from a newer Veillée (campaigns.9999_later)" in done.stderr
