import re

import pytest

from campaigns.models import Campaign, new_id
from sessions.frame.live import feed


def notes(entries):
    return [re.search(r'class="said"[^>]*>(.*?)<', entry)[1] for entry in entries]


def cursor_of(person):
    return person.get("table").context["live"]["cursor"]


def test_a_screen_that_comes_back_gets_what_it_missed_once_and_in_order(alice, bob):
    alice.do("note", text="seen")
    cursor = cursor_of(bob)
    for text in ("one", "two", "three"):
        alice.do("note", text=text)
    screen = bob.screen(cursor=cursor)
    assert notes(screen.update()["entries"]) == ["one", "two", "three"]
    assert screen.update() == {}


@pytest.mark.parametrize("cursor", ["", "zz", "00" * 24, "ab" * 200])
def test_an_unknown_cursor_gets_the_whole_log(alice, cursor):
    alice.do("note", text="one")
    assert notes(alice.screen(cursor=cursor).update()["log"]) == ["one"]


def test_a_cursor_from_before_a_restore_gets_the_whole_log(alice):
    cursor = cursor_of(alice)
    alice.do("note", text="one")
    Campaign.objects.update(epoch=new_id())
    assert notes(alice.screen(cursor=cursor).update()["log"]) == ["one"]


def test_a_screen_far_behind_gets_a_bounded_log(alice, monkeypatch):
    monkeypatch.setattr(feed, "BACKLOG", 5)
    cursor = cursor_of(alice)
    for number in range(43):
        alice.do("note", text=number)
    assert notes(alice.screen(cursor=cursor).update()["log"]) == [str(n) for n in range(42, 2, -1)]


def test_the_table_page_holds_a_bounded_log(alice):
    for number in range(45):
        alice.do("note", text=number)
    assert alice.get("table").text.count('<article id="entry-') == 40


def test_two_cursors_never_show_whether_anything_happened_between_them(alice):
    assert cursor_of(alice)[16:] != cursor_of(alice)[16:]


def test_shared_fragments_carry_no_token(gm, tess, stranger):
    sent = gm.screen().receive()
    assert "show-character" in sent
    assert "token" not in sent


def test_a_change_to_a_hidden_character_sends_players_nothing(gm, alice, stranger):
    screen = alice.screen()
    assert "Stranger" not in screen.receive()
    gm.do("identity", character=stranger, label="The Mayor")
    assert screen.receive() == ""


def test_a_change_to_a_sheet_reaches_other_screens(alice, bob, tess):
    screen = bob.screen()
    screen.receive()
    alice.do("identity", character=tess, label="Tessa")
    (party,) = screen.update()["panels"]
    assert "Tessa" in party


def test_an_entry_goes_ahead_of_its_panels_which_wait_one_pass_at_most(gm, alice):
    screen = alice.screen().screen

    def receive():
        return feed.updates(alice.campaign.pk, [screen], log_first=True)[screen].data.decode()

    assert '"panels"' in receive()
    gm.do("open-session", label="The ford")
    gm.do("note", text="One")
    first = receive()
    assert ('"entries"' in first, '"panels"' in first) == (True, False)
    gm.do("note", text="Two")
    second = receive()
    assert ("One" in second, "Two" in second, "The ford" in second) == (False, True, True)
    assert not screen.panels_due
