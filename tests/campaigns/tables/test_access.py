import pytest
from django.test import Client

from campaigns.tables import dump_tables
from tests.campaigns.tables.editing import add_row, stocked
from tests.campaigns.tables.pages import act, confirm, in_play, listed, save, upload, words
from tests.factories import SeatFactory

PAGES = [
    ("tables",),
    *(
        (f"table-{page}", "landscapes")
        for page in ("rows", "add", "history", "import", "copy", "restore", "apply")
    ),
    *((f"table-{page}", "landscapes", "marsh") for page in ("row", "delete", "history")),
    ("table-export", "landscapes", "csv"),
    ("table-export", "landscapes", "xlsx"),
]


def test_players_outsiders_and_the_host_have_no_way_in(gm, alice, outsider):
    outsider.user.is_superuser = True
    outsider.user.save()
    for page in PAGES:
        url = gm.url(*page)
        assert gm.client.get(url).status_code in (200, 405)
        for person in (alice, outsider):
            assert person.client.get(url).status_code == 404
            assert person.client.post(url).status_code == 404
        assert Client().get(url).status_code == 302


def test_a_table_of_another_game_does_not_exist(gm):
    assert gm.get("table-rows", "skills").status_code == 404


def test_no_page_shows_a_row_of_another_campaign(gm, outsider):
    save(outsider, "landscapes", name="Secret valley", difficulty=8)
    assert "secret_valley" in in_play(outsider).landscapes
    pages = [
        ("table-rows", "landscapes"),
        ("table-rows", "problems"),
        ("table-add", "problems"),
        ("table-history", "landscapes"),
        ("table-history", "landscapes", "secret_valley"),
        ("table-export", "landscapes", "csv"),
    ]
    for page in pages:
        assert "Secret valley" not in words(gm.get(*page))
    assert gm.get("table-row", "landscapes", "secret_valley").status_code == 404
    assert len(listed(gm, "landscapes", campaign__id__exact=outsider.campaign.pk)) == 14


def test_a_picker_refuses_a_row_of_another_campaign(gm, outsider):
    add_row(outsider.campaign, "landscapes", "moon")
    assert save(gm, "problems", "rockfall", landscapes=["moon"]).status_code == 200
    assert "moon" not in in_play(gm).problems["rockfall"].landscapes


def test_a_bulk_action_passes_over_rows_of_another_campaign(gm, outsider):
    assert "draft" not in act(gm, "problems", "delete", listed(outsider, "problems")).context


def test_an_import_matches_on_this_campaign_alone_whatever_ids_it_gives(gm, outsider):
    before, theirs = dump_tables(outsider.campaign), listed(outsider, "weather")[1]
    confirm(
        gm,
        upload(
            gm, "weather", f"id,campaign,name,modifier\n{theirs.pk},{theirs.campaign_id},Rain,4"
        ),
    )
    assert in_play(gm).weather["rain"].modifier == 4
    assert dump_tables(outsider.campaign) == before


def test_the_preview_of_another_campaign_cannot_be_applied(gm, outsider):
    confirm(gm, upload(outsider, "weather", "name,modifier\nRain,4"))
    assert in_play(gm).weather["rain"].modifier == in_play(outsider).weather["rain"].modifier == 1


@pytest.mark.parametrize("seat", [{"role": "player"}, {"role": "gm", "removed": True}])
def test_only_a_campaign_that_one_runs_can_be_copied(gm, seat):
    other = stocked()
    add_row(other, "weather", "hail")
    SeatFactory(campaign=other, user=gm.user, **seat)
    assert "draft" not in gm.post("table-copy", "weather", source=other.public_id).context


@pytest.mark.parametrize(
    "query",
    [
        "o=x.99.-",
        "p=99&e=1",
        "q=%00",
        "difficulty=abc",
        "_popup=1&_to_field=campaign",
        "by_status=%00",
    ],
)
def test_a_mangled_address_still_gives_the_list(gm, query):
    response = gm.client.get(f"{gm.url('table-rows', 'problems')}?{query}", follow=True)
    assert response.status_code == 200


def test_a_mangled_selection_is_not_found(gm):
    assert (
        gm.post(
            "table-rows", "problems", action="delete", index=0, _selected_action="x"
        ).status_code
        == 404
    )
