"""The shared screen: what its link opens, to whom, and until when."""

import re
from types import SimpleNamespace

import pytest
from django.test import Client

from campaigns import membership
from campaigns.models import ScreenLink
from tests.cast import Watcher
from tests.sessions.features.test_roster import picture


def address_of(gm):
    gm.post("screen-link")
    return ScreenLink.objects.get(campaign=gm.campaign).get_absolute_url()


def television(gm, client=None):
    """A browser that has opened the link, and its stream."""
    client = client or Client()
    page = client.get(address_of(gm))
    query = re.search(r'data-url="[^?]*\?([^"]*)"', page.text)[1].replace("&amp;", "&")
    stream = Watcher(SimpleNamespace(client=client, campaign=gm.campaign), query)
    return SimpleNamespace(client=client, page=page, stream=stream, query=query)


def test_it_shows_the_party_and_each_public_roll_with_no_account(gm, alice, tess):
    screen = television(gm)
    assert "Tess" in screen.page.text
    screen.stream.receive()
    alice.do("dice", [4], notation="d6", label="For luck")
    assert "For luck" in screen.stream.receive()


@pytest.mark.parametrize("signed_in", [False, True])
def test_it_gets_no_byte_of_a_secret_even_in_the_gm_s_browser(gm, alice, tess, signed_in):
    gm.do("note", text="The butler did it", hidden=True)
    screen = television(gm, gm.client if signed_in else None)
    assert "butler" not in screen.page.text + screen.stream.receive()
    gm.do("dice", notation="d6", visibility="hidden")
    alice.do("dice", notation="d6", visibility="private")
    gm.do("write-page", heading="A letter")
    gm.do("show-page", page=gm.pages[-1].id, readers=[alice.seat])
    assert screen.stream.receive() == ""


def test_a_page_shown_to_everyone_goes_up_without_its_secrets_until_it_is_put_away(gm):
    screen = television(gm)
    screen.stream.receive()
    gm.post("act", "write-page", heading="The map", text="North ||is a trap||", picture=picture())
    page = gm.pages[-1]
    assert screen.client.get(gm.url("handout", page.picture)).status_code == 404
    gm.do("show-page", page=page.id, readers=["everyone"])
    sent = "".join(screen.stream.update()["panels"])
    assert "North" in sent
    assert "trap" not in sent
    assert screen.client.get(gm.url("handout", page.picture)).status_code == 200
    gm.do("put-page-away", page=page.id)
    assert "North" not in screen.client.get(address_of(gm)).text


def test_it_gets_the_party_s_portraits_and_nothing_else_of_the_campaign(gm, alice, tess):
    alice.post("act", "identity", character=tess.public_id, label="Tess", portrait=picture())
    portrait = gm.url("portrait", tess.public_id, gm.board.find(tess.public_id).portrait)
    client = television(gm).client
    assert client.get(portrait).status_code == 200
    for address in (gm.url("table"), gm.url("notebook"), gm.url("sheet", tess.public_id)):
        assert client.get(address).url.startswith("/sign-in/")
    assert client.post(gm.url("act", "dice"), {"notation": "d6"}).url.startswith("/sign-in/")
    for page in ("table", "notebook"):
        browser = SimpleNamespace(client=client, campaign=gm.campaign)
        assert Watcher(browser, f"page={page}").screen is None


def test_asking_twice_keeps_the_link(gm):
    assert address_of(gm) == address_of(gm)


@pytest.mark.parametrize("how", ["revoked", "a member is removed"])
def test_an_ended_link_blanks_the_screen_and_a_new_one_does_not_revive_it(gm, alice, tess, how):
    alice.post("act", "identity", character=tess.public_id, label="Tess", portrait=picture())
    portrait = gm.url("portrait", tess.public_id, gm.board.find(tess.public_id).portrait)
    old, screen = address_of(gm), television(gm)
    screen.stream.receive()
    if how == "revoked":
        gm.post("revoke-screen-link")
    else:
        membership.remove_member(gm=gm.board.seat, seat=alice.seat)
    assert address_of(gm) != old
    gm.do("note", text="Afterwards")
    assert screen.stream.receive() == "event: gone\ndata: {}\n\n"
    assert screen.client.get(old).status_code == 404
    assert screen.client.get(portrait).status_code == 302
    browser = SimpleNamespace(client=screen.client, campaign=gm.campaign)
    assert Watcher(browser, screen.query).screen is None
