import html
import re
from datetime import UTC, datetime

import pytest

from sessions.features.history.paging import PAGE
from sessions.features.history.search import RECENT_SESSIONS, Search
from tests.sessions.features.history.playing import check, found, last_session, listed, note, wound


def follow(person, response, rel):
    link = re.search(rf'rel="{rel}" href="([^"]*)"', response.text)
    return link and person.client.get(response.request["PATH_INFO"] + html.unescape(link[1]))


@pytest.mark.parametrize("typed", ["epee", "ÉPÉE", "coeur", "l'épée", "brisee epee"])
def test_search_ignores_case_accents_and_the_order_of_words(alice, typed):
    wanted = note(alice, "L’Épée du Cœur est brisée")
    note(alice, "Un bouclier")
    assert found(alice, q=typed) == [wanted]


@pytest.mark.parametrize("sign", ["%", "_", "\\"])
def test_a_wildcard_is_searched_as_plain_text(alice, sign):
    wanted = note(alice, f"a {sign} b")
    note(alice, "a b")
    assert found(alice, q=sign) == [wanted]


def test_search_finds_what_a_sheet_gained(alice, asbel):
    alice.do("write-item", character=asbel, label="Épée longue")
    assert found(alice, q="epee") == [alice.log[0].id]


def test_filters_narrow_one_another(gm, alice, bob, asbel, kushana, campaign):
    early = check(alice, 1, 1)
    first = last_session(campaign).public_id
    gm.do("close-session")
    late, fine, hers = check(alice, 1, 1), check(alice, 5, 6), check(bob, 1, 1)
    word = note(bob, "Ouch")
    assert found(bob, outcome="fumble") == [hers, late, early]
    assert found(bob, outcome="fumble", character=asbel.public_id) == [late, early]
    assert found(bob, outcome="fumble", session=first) == [early]
    assert found(bob, outcome="success") == [fine]
    assert found(bob, kind="note") == [word]


def test_days_begin_and_end_in_the_readers_time_zone(alice, campaign):
    for text, hour in (("evening", 20), ("night", 23)):
        event = campaign.events.filter(public_id=note(alice, text))
        event.update(created=datetime(2025, 3, 7, hour, 30, tzinfo=UTC))
    night, evening = found(alice)
    assert found(alice, until="2025-03-07") == [night, evening]
    assert found(alice, since="2025-03-08") == []
    alice.client.cookies["veillee_zone"] = "Europe/Paris"
    assert found(alice, until="2025-03-07") == [evening]
    assert found(alice, since="2025-03-08", until="2025-03-08") == [night]
    assert ">12:30 a.m.<" in alice.get("journal").text


def test_what_happens_outside_any_session_is_found(gm, alice):
    before = note(alice, "See you on Friday")
    gm.do("dice", notation="d6", visibility="hidden")
    hidden = gm.log[0].id
    alice.do("dice", notation="d6")
    assert found(gm, session="none") == [hidden, before]
    assert found(alice, session="none") == [before]


def test_a_session_too_old_for_the_list_can_still_be_searched(gm, alice, asbel, campaign):
    roll, oldest = check(alice, 4, 4), last_session(campaign).public_id
    for _ in range(RECENT_SESSIONS):
        gm.do("close-session")
        gm.do("open-session")
    assert oldest not in alice.get("journal").text.partition("</form>")[2].partition("</select>")[0]
    assert found(alice, session=oldest) == [roll]


def test_paging_neither_repeats_nor_skips_while_rolls_arrive(alice, bob):
    written = [note(alice, f"line {rank}") for rank in range(2 * PAGE + 5)]
    read, page, arrived = [], bob.get("journal", kind="note"), []
    while page:
        read, last = read + listed(page), page
        arrived.append(note(alice, "meanwhile"))
        alice.do("dice", notation="d6")
        page = follow(bob, page, "next")
    assert read == written[::-1]
    read = []
    while last:
        read = listed(last) + read
        last = follow(bob, last, "prev")
    assert read == (written + arrived)[::-1]


def test_paging_goes_on_from_an_entry_hidden_meanwhile(gm, alice, bob):
    written = [note(alice, f"line {rank}") for rank in range(PAGE + 2)]
    page = bob.get("journal")
    gm.do("hide", event=listed(page)[-1])
    assert listed(follow(bob, page, "next")) == written[1::-1]


@pytest.mark.parametrize("odd", ["\0", "x" * 101, "'\"<b>", "0001-01-01", "9999-12-31"])
def test_an_odd_address_never_breaks_a_page(alice, asbel, odd):
    wound(alice, asbel, 1)
    for name in (*Search.base_filters, "before", "after", "page", "value"):
        for route in (
            ["journal"],
            ["history"],
            ["luck"],
            ["export-csv"],
            ["story", asbel.public_id],
        ):
            assert alice.get(*route, **{name: odd}).status_code in {200, 302, 404}


def test_a_filter_that_is_not_understood_says_so_and_finds_nothing(alice):
    note(alice, "Hello")
    page = alice.get("journal", since="yesterday", q="hello")
    assert "Enter a valid date." in page.text
    assert 'value="hello"' in page.text
    assert listed(page) == []


def test_a_permanent_link_shows_the_entry_among_its_neighbours(gm, alice, bob):
    written = [note(alice, f"line {rank}") for rank in range(7)]
    secret = note(gm, "aside", hidden=True)
    written += [note(alice, f"line {rank}") for rank in range(7, 13)]
    assert listed(bob.get("entry", written[6])) == [written[6], *written[1:6], *written[7:12]]
    assert bob.get("entry", secret).status_code == 404
    assert listed(gm.get("entry", secret))[0] == secret


def test_last_sessions_fumble_is_two_taps_from_the_table(gm, alice, bob, asbel):
    check(alice, 1, 1)
    gm.do("close-session")
    fumble = check(alice, 1, 1)
    check(alice, 5, 5)
    gm.do("close-session")
    page = bob.get("table")
    for words in ("History", "1 fumble"):
        link = re.search(rf'href="([^"]*)"[^>]*>{words}<', page.text)[1]
        page = bob.client.get(html.unescape(link))
    assert listed(page) == [fumble]
