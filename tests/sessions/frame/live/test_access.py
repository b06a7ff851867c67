"""Any loss of access ends a screen before its next byte."""

from datetime import timedelta

import pytest
from django.contrib.sessions.models import Session
from django.http import QueryDict
from django.urls import reverse
from django.utils import timezone

from campaigns import accounts, broadcast, membership
from campaigns.models import Role, User
from sessions.frame.live import feed
from tests.cast import Person
from tests.factories import SeatFactory

GONE = "event: gone\ndata: {}\n\n"
RELOAD = "event: reload\ndata: {}\n\n"


@pytest.fixture
def co_gm(campaign):
    return Person(SeatFactory(campaign=campaign, name="Cora", role="gm"))


def sign_out(gm, person):
    person.client.post(reverse("sign-out"))


def change_password(gm, person):
    accounts.change_password(user=person.user, password="another long password")


def expire(gm, person):
    session = Session.objects.filter(pk=person.client.session.session_key)
    session.update(expire_date=timezone.now() - timedelta(seconds=1))


def disable_password(gm, person):
    User.objects.filter(pk=person.user.pk).update(password="!")


def delete_account(gm, person):
    User.objects.filter(pk=person.user.pk).delete()


def demote(gm, person):
    membership.set_role(gm=gm.seat, seat=person.seat, role=Role.PLAYER)


def remove(gm, person):
    membership.remove_member(gm=gm.seat, seat=person.seat)


LOSSES = pytest.mark.parametrize(
    ("lose", "ending"),
    [
        (sign_out, RELOAD),
        (change_password, RELOAD),
        (expire, RELOAD),
        (disable_password, RELOAD),
        (delete_account, GONE),
        (demote, RELOAD),
        (remove, GONE),
    ],
    ids=lambda value: getattr(value, "__name__", "ends"),
)


@LOSSES
@pytest.mark.parametrize("line", [{}, {"poll": ""}], ids=["stream", "poll"])
def test_the_next_secret_is_not_sent(gm, co_gm, lose, ending, line):
    screen, other = co_gm.screen(**line), gm.screen(**line)
    screen.receive(), other.receive()
    lose(gm, co_gm)
    gm.do("note", text="secret", hidden=True)
    sent = feed.updates(gm.campaign.pk, [screen.screen, other.screen])
    assert (sent[screen.screen].data.decode(), sent[screen.screen].last) == (ending, True)
    assert b"secret" in sent[other.screen].data


@LOSSES
def test_not_even_a_heartbeat_is_sent(gm, co_gm, lose, ending):
    screen = co_gm.screen()
    screen.receive()
    assert screen.receive(beat=True) == "event: heartbeat\ndata: {}\n\n"
    lose(gm, co_gm)
    assert screen.receive(beat=True) == ending


def test_panels_drawn_while_their_reader_signs_out_are_not_sent(gm, co_gm, monkeypatch):
    screen, draw = co_gm.screen(), feed.Feed._panels

    def meanwhile(*arguments):
        sign_out(gm, co_gm)
        return draw(*arguments)

    monkeypatch.setattr(feed.Feed, "_panels", meanwhile)
    assert screen.receive() == RELOAD


def test_signing_out_leaves_the_same_persons_other_device_live(gm, co_gm):
    phone = Person(co_gm.seat).screen()
    phone.receive()
    sign_out(gm, co_gm)
    gm.do("note", text="still here")
    assert "still here" in phone.receive()


def test_signing_out_rings_at_once(gm, co_gm, monkeypatch, django_capture_on_commit_callbacks):
    rung = []
    monkeypatch.setattr(broadcast, "listeners", [rung.append])
    with django_capture_on_commit_callbacks(execute=True):
        sign_out(gm, co_gm)
    assert rung == [gm.campaign.pk]


def test_a_page_whose_reader_was_demoted_while_it_slept_reloads(gm, co_gm):
    query = QueryDict(co_gm.get("table").context["live"]["url"].partition("?")[2])
    assert "event: update" in co_gm.screen(reader=query["reader"]).receive()
    demote(gm, co_gm)
    assert co_gm.screen(reader=query["reader"]).receive() == RELOAD


def test_an_outsider_is_not_admitted(campaign, outsider):
    outsider.campaign = campaign
    assert outsider.screen().screen is None
    assert outsider.screen(poll="").screen is None
