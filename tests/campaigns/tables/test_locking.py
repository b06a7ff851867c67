"""An edit is prepared with no lock, so that play goes on, and others may get in first."""

import pytest
from django.db import connection

from campaigns.models.rows import TableEdit
from campaigns.tables import edits, history, overtaking, usage, validation
from tests.campaigns.tables.editing import set_cells
from tests.campaigns.tables.pages import confirm, errors, in_play, save, upload, words


@pytest.fixture
def meanwhile(monkeypatch):
    """Does something once, between the preparing of the next edit and its lock."""

    def arrange(interruption):
        locked = overtaking.locked

        def interrupted(campaign_id):
            monkeypatch.setattr(overtaking, "locked", locked)
            interruption()
            return locked(campaign_id)

        monkeypatch.setattr(overtaking, "locked", interrupted)

    return arrange


def test_a_row_saved_during_another_edit_loses_neither(gm, meanwhile):
    meanwhile(lambda: set_cells(gm.campaign, "weather", "mist", modifier=7))
    save(gm, "weather", "rain", modifier=5)
    assert [in_play(gm).weather[key].modifier for key in ("rain", "mist")] == [5, 7]
    assert gm.get("table-history", "weather").context["page"].paginator.count == 1


def test_the_same_cell_changed_during_a_save_is_put_to_the_gm(gm, meanwhile):
    meanwhile(lambda: set_cells(gm.campaign, "weather", "rain", modifier=7))
    assert "Meanwhile" in errors(save(gm, "weather", "rain", modifier=5))["modifier"]
    assert in_play(gm).weather["rain"].modifier == 7


def test_an_import_overtaken_in_its_own_table_is_out_of_date(gm, meanwhile):
    preview = upload(gm, "weather", "Name,Modifier\nHail,2")
    meanwhile(lambda: set_cells(gm.campaign, "weather", "rain", modifier=7))
    assert "out of date" in words(confirm(gm, preview))
    assert "hail" not in in_play(gm).weather


def test_an_import_overtaken_in_another_table_still_applies(gm, meanwhile):
    preview = upload(gm, "weather", "Name,Modifier\nHail,2")
    meanwhile(lambda: set_cells(gm.campaign, "landscapes", "marsh", difficulty=3))
    confirm(gm, preview)
    assert in_play(gm).weather["hail"].modifier == 2


def test_a_row_that_comes_into_use_just_before_the_lock_stays(gm, meanwhile, monkeypatch):
    preview = gm.post("table-delete", "weather", "snow")
    snowing = [lambda campaign, table: {"snow": "It is snowing."}]
    meanwhile(lambda: monkeypatch.setattr(usage, "guards", snowing))
    assert "It is snowing" in words(confirm(gm, preview))
    assert "snow" in in_play(gm).weather


def test_rows_are_checked_and_compared_outside_any_transaction(gm, monkeypatch):
    outside, depths = len(connection.atomic_blocks), set()

    def watch(module, name):
        work = getattr(module, name)

        def watched(*arguments):
            depths.add((name, len(connection.atomic_blocks)))
            return work(*arguments)

        monkeypatch.setattr(module, name, watched)

    watch(validation, "faults_of_table")
    watch(edits, "differences")
    watch(edits, "row_writes")
    save(gm, "weather", "rain", modifier=5)
    confirm(gm, upload(gm, "weather", "Name,Modifier\nHail,2"))
    assert depths == {(name, outside) for name in ("faults_of_table", "differences", "row_writes")}


@pytest.fixture
def long_import(gm, monkeypatch):
    """Its history takes a transaction for each row."""
    monkeypatch.setattr(history, "CHARACTERS_AT_ONCE", 1)
    monkeypatch.setattr(history, "PAUSE_SECONDS", 0)
    return upload(gm, "weather", "Name,Modifier\nHail,2\nSleet,1")


def told(gm):
    return [edit.key for edit in gm.get("table-history", "weather").context["page"]]


def test_a_long_history_shows_only_once_its_edit_is_applied(gm, long_import, monkeypatch):
    seen = []
    monkeypatch.setattr(history.time, "sleep", lambda _: seen.append(told(gm)))
    confirm(gm, long_import)
    assert seen == [[], []]
    assert told(gm) == ["sleet", "hail"]


def test_a_long_edit_that_is_overtaken_halfway_is_told_once(gm, long_import, monkeypatch):
    waiting = [lambda: set_cells(gm.campaign, "landscapes", "marsh", difficulty=3)]
    monkeypatch.setattr(history.time, "sleep", lambda _: waiting and waiting.pop()())
    confirm(gm, long_import)
    assert told(gm) == ["sleet", "hail"]
    assert TableEdit.objects.filter(table="weather").count() == 2


def test_the_next_edit_erases_the_history_of_one_that_was_cut_short(gm, long_import, monkeypatch):
    def stop(*arguments, **options):
        raise KeyboardInterrupt

    with monkeypatch.context() as patch:
        patch.setattr(edits, "write", stop)
        with pytest.raises(KeyboardInterrupt):
            confirm(gm, long_import)
    assert told(gm) == []
    save(gm, "weather", "rain", modifier=5)
    assert [edit.key for edit in TableEdit.objects.all()] == ["rain"]
