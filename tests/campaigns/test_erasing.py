"""A campaign is deleted in several transactions, and is gone for everyone after the first."""

import pytest
from django.apps import apps
from django.test import Client

from campaigns import calendar_links, erasing, invitations, lifecycle
from campaigns.models import CalendarLink, Campaign, User
from campaigns.refusals import Refusal
from sessions.frame.actions.performing import form_data, perform
from sessions.frame.live import messages
from sessions.games.fukai import demo
from sessions.models import Event
from tests.cast import Person
from tests.factories import CampaignFactory, SeatFactory


def census():
    ours = (model for model in apps.get_models() if not model.__module__.startswith("django."))
    return {model: model._base_manager.count() for model in ours if model is not User}


def delete(gm):
    lifecycle.delete_campaign(gm=gm.board.seat, typed_name=gm.campaign.name)


def test_a_deletion_cut_short_leaves_no_way_in_and_is_finished_later(gm, alice, monkeypatch):
    alice.do("dice", notation="d6")
    invitations.invite(gm=gm.seat)
    calendar_links.create(seat=alice.seat)
    links = [gm.campaign.invitations.get(), gm.screen_link, CalendarLink.objects.get()]
    screens, waiting = [alice.screen(), gm.screen("shared-screen")], alice.board.seat
    monkeypatch.setattr(lifecycle, "erase_condemned", lambda: None)
    delete(gm)

    assert Event.objects.exists()
    assert [one.get("table").status_code for one in (gm, alice)] == [404, 404]
    assert not alice.user.seats.exists()
    assert all(Client().get(link.get_absolute_url()).status_code >= 400 for link in links)
    assert {screen.receive() for screen in screens} == {messages.GONE.data.decode()}
    with pytest.raises(Refusal, match="no longer a member"):
        perform(waiting, "dice", form_data(notation="d6"))

    erasing.erase_condemned()
    assert not Campaign.objects.exists()


def test_a_played_campaign_goes_whole_and_takes_nothing_of_another(gm, monkeypatch):
    gm.do("dice", notation="d6")
    before, campaign = census(), CampaignFactory()
    other = Person(SeatFactory(campaign=campaign, role="gm"))
    demo.play(other.seat, SeatFactory.create_batch(3, campaign=campaign))
    monkeypatch.setattr(erasing, "DOCUMENTS_AT_ONCE", 7)
    delete(other)
    assert census() == before
