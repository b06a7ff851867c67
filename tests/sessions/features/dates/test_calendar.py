import pytest
from django.test import Client

from campaigns import membership
from campaigns.models import CalendarLink, Seat
from config.server.logs import TOKEN
from sessions.features.seats.merging import merge_seats
from tests.sessions.features.archive.files import exported
from tests.sessions.features.dates.planning import fix, propose, set_date, tick


@pytest.fixture
def link(alice):
    alice.post("calendar-link")
    return CalendarLink.objects.get(seat=alice.seat)


def fetch(link):
    return Client().get(link.get_absolute_url())


def events(response):
    """Read by RFC 5545's own rules, and not by the library that wrote it."""
    assert response["Content-Type"].startswith("text/calendar")
    blocks = response.text.replace("\r\n ", "").split("BEGIN:VEVENT\r\n")[1:]
    return [dict(line.split(":", 1) for line in block.splitlines()) for block in blocks]


def test_a_date_keeps_its_uid_and_its_sequence_rises_with_each_change(gm, alice, link):
    propose(gm, "2025-03-07 20:00")
    assert events(fetch(link)) == []
    date = fix(gm)
    (first,) = events(fetch(link))
    assert (first["DTSTART"], first["DTEND"]) == ("20250307T190000Z", "20250307T230000Z")
    assert events(alice.get("download-date", date.id)) == [first]
    tick(alice)
    set_date(gm, "2025-03-07 20:00")
    assert events(fetch(link)) == [first]

    set_date(gm, "2025-04-04 20:00", where="Bob’s; 3, rue Haute")
    (moved,) = events(fetch(link))
    gm.do("call-off-date", date=date.id)
    (off,) = events(fetch(link))
    assert first["UID"] == moved["UID"] == off["UID"]
    assert [one["SEQUENCE"] for one in (first, moved, off)] == ["0", "1", "2"]
    assert (moved["DTSTART"], moved["LOCATION"]) == ("20250404T180000Z", r"Bob’s\; 3\, rue Haute")
    assert (moved["STATUS"], off["STATUS"]) == ("CONFIRMED", "CANCELLED")


def test_past_dates_stay_in_the_calendar(gm, link, clock):
    set_date(gm, "2025-03-07 20:00")
    clock("2025-03-10 12:00")
    set_date(gm, "2025-03-21 20:00")
    assert len({event["UID"] for event in events(fetch(link))}) == 2


def test_the_link_opens_nothing_else_and_is_in_no_archive_or_log(gm, alice, bob, link):
    set_date(gm, "2025-03-07 20:00")
    tick(alice)
    response = fetch(link)
    assert not response.cookies
    assert "Alice" not in response.text
    assert link.token in alice.get("next-date").text
    assert link.token not in gm.get("next-date").text + bob.get("next-date").text
    assert link.token.encode() not in b"".join(exported(gm.seat).values())
    assert link.token not in TOKEN.sub("", f"Not Found: {link.get_absolute_url()}")


def test_a_revoked_link_is_dead_and_the_next_is_another(alice, link):
    alice.post("revoke-calendar-link")
    alice.post("calendar-link")
    assert fetch(link).status_code == 404
    assert fetch(CalendarLink.objects.get()).status_code == 200


def test_the_link_dies_with_the_seat_even_if_its_member_comes_back(gm, alice, link):
    membership.remove_member(gm=gm.seat, seat=alice.seat)
    membership.restore_seat(gm=gm.seat, seat=alice.seat)
    Seat.objects.filter(pk=alice.seat.pk).update(user=alice.user)
    assert fetch(link).status_code == 404


def test_a_merger_ends_the_link_of_the_account_that_goes(gm, alice, bob, link):
    merge_seats(gm=gm.seat, kept=bob.seat, gone=alice.seat, name="Bob")
    assert fetch(link).status_code == 404
