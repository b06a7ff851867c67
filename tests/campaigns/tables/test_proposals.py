"""Deleting, restoring and copying, each through its preview."""

import pytest

from campaigns.fukai.models import FukaiLandscape
from campaigns.tables import dump_tables, usage
from tests.campaigns.tables.editing import add_row, set_cells, stocked
from tests.campaigns.tables.pages import act, confirm, in_play, listed, save, upload, words
from tests.factories import SeatFactory


def test_a_deletion_waits_for_a_yes(gm):
    preview = gm.post("table-delete", "weather", "snow")
    assert "snow" in in_play(gm).weather
    confirm(gm, preview)
    assert "snow" not in in_play(gm).weather


@pytest.mark.parametrize(
    ("game", "table", "key", "said"),
    [
        ("fukai", "weather", "clear", "The rules need this row"),
        ("fukai", "checks", "orientation", "The rules need this row"),
        ("fukai", "statuses", "weary", "The rules need this row"),
        ("fukai", "options", "values", "The rules need this row"),
        ("fukai", "landscapes", "acid_sea", "“Problems” names it in: Acid spray"),
        ("histoire_veritable", "skills", "law", "“Professions” names it in: Lawyer"),
        ("histoire_veritable", "weapons", "fists", "The rules need this row"),
        ("reves", "thresholds", "good", "The rules need this row"),
    ],
)
def test_a_row_that_the_rules_or_another_table_need_stays(gm, table, key, said):
    response = gm.post("table-delete", table, key)
    assert said in words(response)
    assert "draft" not in response.context


def test_the_party_always_has_a_way_to_travel(gm):
    assert "at least one row" in words(act(gm, "transports", "delete", listed(gm, "transports")))


def test_a_row_in_use_stays_by_every_path(gm, marsh_in_use):
    confirm(gm, act(gm, "problems", "delete", listed(gm, "problems")))
    other = stocked()
    SeatFactory(campaign=other, user=gm.user, role="gm")
    FukaiLandscape.objects.filter(campaign=other, key="marsh").delete()
    for response in (
        gm.post("table-delete", "landscapes", "marsh"),
        act(gm, "landscapes", "delete", listed(gm, "landscapes", q="marsh")),
        upload(gm, "landscapes", "name,difficulty\nPlain,6", replace=True),
        gm.post("table-copy", "landscapes", source=other.public_id, replace=True),
    ):
        assert "A journey crosses it" in words(response)
        assert "draft" not in response.context


def test_a_file_cannot_change_the_key_of_a_row(gm):
    confirm(gm, upload(gm, "landscapes", "key,name,difficulty\nbog,Marsh,11"))
    assert in_play(gm).landscapes["marsh"].difficulty == 11
    assert "bog" not in in_play(gm).landscapes


def test_a_row_that_came_into_use_after_the_preview_stays(gm, monkeypatch):
    preview = gm.post("table-delete", "weather", "snow")
    monkeypatch.setattr(usage, "guards", [lambda campaign, table: {"snow": "It is snowing."}])
    assert "It is snowing" in words(confirm(gm, preview))
    assert "snow" in in_play(gm).weather


def test_a_preview_that_is_out_of_date_undoes_no_later_edit(gm):
    preview = gm.post("table-delete", "weather", "snow")
    save(gm, "weather", "rain", modifier=2)
    assert "out of date" in words(confirm(gm, preview))
    assert in_play(gm).weather["rain"].modifier == 2


def test_confirming_twice_changes_the_table_once(gm):
    preview = upload(gm, "weather", "name,modifier\nHail,2")
    confirm(gm, preview)
    assert "out of date" not in words(confirm(gm, preview))
    assert gm.get("table-history", "weather").context["page"].paginator.count == 1


def test_restoring_brings_stock_rows_back_and_keeps_the_gms_own(gm):
    stock = dump_tables(gm.campaign)["weather"]
    confirm(gm, gm.post("table-delete", "weather", "snow"))
    save(gm, "weather", "rain", modifier=5)
    save(gm, "weather", name="Hail", modifier=2)
    confirm(gm, gm.post("table-restore", "weather"))
    assert dump_tables(gm.campaign)["weather"] == [
        *stock,
        {"key": "hail", "name": "Hail", "modifier": 2},
    ]
    confirm(gm, gm.post("table-restore", "weather", replace=True))
    assert dump_tables(gm.campaign)["weather"] == stock


def test_restoring_ticked_rows_leaves_the_others(gm):
    save(gm, "weather", "rain", modifier=5)
    save(gm, "weather", "mist", modifier=5)
    confirm(gm, act(gm, "weather", "restore", listed(gm, "weather", q="rain")))
    assert [in_play(gm).weather[key].modifier for key in ("rain", "mist")] == [1, 5]


def test_a_table_is_copied_from_another_of_ones_campaigns_in_any_language(gm):
    other = stocked(language="fr")
    SeatFactory(campaign=other, user=gm.user, role="gm")
    add_row(other, "landscapes", "ruins", name="Ruines")
    set_cells(other, "problems", "rockfall", landscapes=["ruins", "hills"])
    assert "“Ruines” is unknown" in words(gm.post("table-copy", "problems", source=other.public_id))
    add_row(gm.campaign, "landscapes", "old_town", name="Ruines")
    confirm(gm, gm.post("table-copy", "problems", source=other.public_id))
    assert in_play(gm).problems["rockfall"].landscapes == ("old_town", "hills")


@pytest.mark.parametrize("name", ["Steppe", "steppe"])
def test_a_renamed_row_no_longer_answers_to_its_old_name(gm, name):
    save(gm, "landscapes", "steppe", name="Ash fields", difficulty=12)
    confirm(gm, upload(gm, "landscapes", f"Name,Difficulty\n{name},6"))
    difficulties = {row.name: row.difficulty for row in in_play(gm).landscapes.values()}
    assert (difficulties["Ash fields"], difficulties[name]) == (12, 6)


def test_problems_copied_from_a_campaign_that_renamed_a_landscape_keep_it(gm):
    other = stocked()
    SeatFactory(campaign=other, user=gm.user, role="gm")
    set_cells(other, "landscapes", "steppe", name="Ash fields")
    add_row(other, "landscapes", "steppe_2", name="Steppe")
    set_cells(other, "problems", "rockfall", landscapes=["steppe", "steppe_2", "hills"])
    preview = gm.post("table-copy", "problems", source=other.public_id)
    assert "calls “Ash fields” is “Steppe” in this one" in words(preview)
    confirm(gm, preview)
    assert in_play(gm).problems["rockfall"].landscapes == ("steppe", "hills")


def test_a_refused_copy_names_the_row_and_the_table_to_copy_first(gm):
    other = stocked()
    SeatFactory(campaign=other, user=gm.user, role="gm")
    add_row(other, "landscapes", "ruins", name="Ruins")
    add_row(gm.campaign, "landscapes", "ruins", name="Old town")
    set_cells(other, "problems", "rockfall", landscapes=["ruins"])
    assert (
        "Rockfall, column Landscapes “Ruins” is unknown in this campaign. "
        "Copy the table “Landscapes” first."
    ) in words(gm.post("table-copy", "problems", source=other.public_id))


@pytest.mark.parametrize("game", ["histoire_veritable"])
def test_copied_professions_keep_their_bonuses_in_a_renamed_skill(gm):
    other = stocked("histoire_veritable")
    SeatFactory(campaign=other, user=gm.user, role="gm")
    set_cells(other, "skills", "law", name="Statutes")
    response = gm.post("table-copy", "professions", source=other.public_id)
    assert "nothing to change" in words(response)
