"""Changes of people, in a campaign that has characters, a history and open screens."""

import pytest
from django.urls import reverse

from campaigns import invitations, membership
from campaigns.models import Campaign
from characters.models import Character
from sessions.frame.live import messages
from sessions.models import Event
from tests.factories import PASSWORD


@pytest.mark.parametrize(("characters", "page"), [(0, "create-character"), (1, "table")])
def test_only_a_player_with_no_character_is_sent_to_make_one(gm, outsider, characters, page):
    seat = membership.add_seat(gm=gm.seat, name="Grandpa")
    for _ in range(characters):
        Character.objects.create(campaign=gm.campaign, seat=seat, name="Ysolde", data={})
    link = invitations.invite(gm=gm.seat, seat=seat).get_absolute_url()
    assert outsider.client.post(link).url == gm.url(page)


def test_a_removed_members_screen_ends_and_their_rolls_stay(gm, alice):
    alice.do("dice", notation="d6", dice=[4])
    screen = alice.screen()
    screen.receive()
    gm.post("remove-member", alice.seat.public_id)
    assert screen.receive() == messages.GONE.data.decode()
    assert Event.objects.filter(seat=alice.seat).exists()


@pytest.mark.parametrize("route", ["sign-out", "change-password"])
def test_a_signed_out_screen_receives_no_later_roll(gm, alice, route):
    screen = alice.screen()
    screen.receive()
    alice.client.post(reverse(route), {"current": PASSWORD, "password": "seven lanterns"})
    gm.do("dice", notation="d6", dice=[4])
    assert screen.receive() == messages.RELOAD.data.decode()


def test_deleting_a_campaign_erases_its_play_and_ends_its_screens(gm, alice):
    alice.do("dice", notation="d6", dice=[4])
    screen = alice.screen()
    Character.objects.create(campaign=gm.campaign, seat=alice.seat, name="Ysolde", data={})
    gm.post("delete-campaign", name=gm.campaign.name)
    assert [model.objects.count() for model in (Campaign, Character, Event)] == [0, 0, 0]
    assert screen.receive() == messages.GONE.data.decode()
