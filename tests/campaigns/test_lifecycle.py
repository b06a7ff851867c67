import re
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest
from django.apps import apps
from django.db import connection
from django.urls import get_script_prefix, reverse, set_script_prefix

from campaigns import broadcast, invitations, lifecycle
from campaigns.accounts import Newcomer
from campaigns.games import GAMES
from campaigns.models import Campaign, Seat, User
from campaigns.models.rows import TableRow
from tests.factories import PASSWORD

FORM = {"name": "Les Brumes", "game": "fukai", "language": "fr", "token": "one"}


@pytest.fixture
def founder(gm):
    User.objects.update(may_create_campaigns=True)
    return gm


def table_rows(campaign_id):
    tables = [model for model in apps.get_models() if issubclass(model, TableRow)]
    return sum(table.objects.filter(campaign=campaign_id).count() for table in tables)


def twice_at_once(action):
    start = Barrier(2)

    def run(_):
        start.wait()
        try:
            return action()
        finally:
            connection.close()

    with ThreadPoolExecutor(2) as pool:
        return list(pool.map(run, range(2)))


@pytest.mark.parametrize("key", GAMES)
def test_a_new_campaign_has_its_gm_its_tables_and_an_invitation(founder, key):
    founder.client.post(reverse("new-campaign"), {**FORM, "game": key})
    campaign = Campaign.objects.get(name="Les Brumes", game=key, language="fr")
    assert campaign.seats.get(user=founder.user).is_gm
    assert invitations.standing_invitation(campaign)
    assert table_rows(campaign.pk) > 0


def test_a_form_sent_twice_makes_one_campaign_and_a_changed_one_another(founder):
    def send(**changes):
        return founder.client.post(reverse("new-campaign"), FORM | changes).url

    assert len({send(), send(), send(token="two"), send(name="Autre")}) == 3


@pytest.mark.django_db(transaction=True)
def test_forms_that_arrive_together_make_one_campaign_and_one_seat(gm):
    first, second = twice_at_once(lambda: lifecycle.found_campaign(user=gm.user, **FORM))
    assert first == second
    token = first.campaign.invitations.get().token
    twice_at_once(lambda: invitations.join(token=token, guest=Newcomer("Noa", PASSWORD)))
    assert Seat.objects.filter(name__startswith="Noa").count() == 1


def test_a_player_may_not_create_a_campaign_unless_the_host_says_so(alice):
    assert alice.client.post(reverse("new-campaign"), FORM).status_code == 403
    assert Campaign.objects.count() == 1


@pytest.mark.parametrize("field", ["name", "game", "language"])
def test_a_bad_choice_is_shown_beside_its_field(founder, field):
    page = founder.client.post(reverse("new-campaign"), {**FORM, field: "\0"})
    assert list(page.context["form"].errors) == [field]


def test_settings_change_nothing_that_moved_meanwhile(gm):
    Campaign.objects.update(revision=7, tables_stamp="newer")
    lifecycle.change_settings(gm=gm.seat, name="Renamed", typed_dice=True)
    stored = Campaign.objects.values_list("name", "typed_dice", "revision", "tables_stamp")
    assert stored.get() == ("Renamed", True, 8, "newer")


def test_the_settings_page_saves_its_form(gm):
    gm.post("campaign-settings", name="Renamed", typed_dice="on")
    assert gm.get("campaign-settings").context["form"].initial == {
        "name": "Renamed",
        "typed_dice": True,
    }


def test_deleting_takes_the_name_then_erases_all_but_the_accounts(
    gm, monkeypatch, django_capture_on_commit_callbacks
):
    gm.campaign = lifecycle.found_campaign(user=gm.user, **FORM).campaign
    assert "Nothing was deleted" in gm.post("delete-campaign", name="Les Brume").text
    rung = []
    monkeypatch.setattr(broadcast, "listeners", [rung.append])
    with django_capture_on_commit_callbacks(execute=True):
        gm.post("delete-campaign", name="les brumes")

    assert rung == [gm.campaign.pk]
    assert gm.user.seats.get() == gm.seat
    assert table_rows(gm.campaign.pk) == 0


def test_every_link_keeps_to_the_sub_path(founder, alice, settings):
    invitations.invite(gm=founder.seat)
    pages = [reverse(route) for route in ("home", "account", "new-campaign")]
    pages += [founder.url("members"), founder.url("campaign-settings")]
    pages += [founder.url("member", alice.seat.public_id)]
    settings.FORCE_SCRIPT_NAME, settings.STATIC_URL = "/jdr", "/jdr/static/"
    before = get_script_prefix()
    set_script_prefix("/jdr/")
    try:
        text = "".join(founder.client.get(page).text for page in pages)
    finally:
        set_script_prefix(before)
    assert "http://testserver/jdr/join/" in text
    assert set(re.findall(r'(?:href|src|action|hx-get|value)="/(\w*)', text)) == {"jdr"}
