import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaigns.refusals import Refusal
from sessions.features.fireside import commenting
from sessions.frame.requests.state import Request
from tests.sessions.features.fireside.talking import comment, heard, last_session


def pages(person):
    """All that may list a comment or count one."""
    session = last_session(person).public_id
    found = person.get("fireside"), person.get("fireside", session=session), person.get("journal")
    return "".join(page.text for page in (*found, person.get("recap", session)))


@pytest.fixture
def veiled(gm, alice, tess):
    """Everyone sees the dice, and only the GM the difficulty."""
    gm.do("ask", characters=[tess], common="notice", difficulty=9, secret=True)
    alice.do("check", [3, 4], request=gm.board.one(Request).id, character=tess)
    assert alice.log[0].partly_secret
    return alice.log[0]


def test_a_comment_stays_text_and_shows_under_its_entry_and_in_the_lists(gm, alice, bob, roll):
    comment(bob, roll, "<b>What</b> a\r\n**leap**")
    said = "&lt;b&gt;What&lt;/b&gt; a<br>**leap**"
    assert said in alice.get("entry", roll.id).text
    assert said in alice.get("recap", last_session(gm).public_id).text
    assert said in alice.get("fireside").text
    assert "1 comment" in alice.get("journal").text
    assert len(gm.log) == 1


def test_a_reaction_counts_once_and_can_be_taken_back(gm, alice, bob, roll):
    for person in (alice, alice, bob):
        person.do("react", event=roll.id, feeling="flame")
    assert heard(gm, roll) == ["flame", "flame"]
    alice.do("react", event=roll.id, feeling="flame", remove=True)
    with pytest.raises(Refusal):
        alice.do("react", event=roll.id, feeling="flame", remove=True, seat=bob.seat)
    assert heard(gm, roll) == ["flame"]
    gm.do("react", event=roll.id, feeling="flame", remove=True, seat=bob.seat)
    assert heard(gm, roll) == []


def test_its_author_and_the_gm_edit_and_remove_a_comment_and_nobody_else(gm, alice, bob, roll):
    hers, other = comment(alice, roll, "Nice"), comment(alice, roll, "Again")
    for action in ("edit-comment", "remove-comment"):
        with pytest.raises(Refusal, match="no longer there"):
            bob.do(action, comment=hers, text="Mine")
    alice.do("edit-comment", comment=hers, text="Very nice")
    assert "edited by the GM" not in bob.get("entry", roll.id).text
    gm.do("edit-comment", comment=hers, text="Fine")
    alice.do("remove-comment", comment=other)
    assert heard(bob, roll) == ["Fine"]
    assert "edited by the GM" in bob.get("entry", roll.id).text
    gm.do("remove-comment", comment=hers)
    assert heard(bob, roll) == []


def test_talk_goes_and_comes_back_with_an_entry_that_is_hidden_then_revealed(gm, alice, bob, note):
    his = comment(bob, note, "Splash")
    bob.do("react", event=note.id, feeling="skull")
    gm.do("hide", event=note.id)
    for person in (alice, bob):
        assert heard(person, note) == []
        assert not any(word in pages(person) for word in ("Splash", "1 comment", "thread-"))
    with pytest.raises(Refusal):
        bob.do("edit-comment", comment=his, text="Still here?")
    with pytest.raises(Refusal):
        bob.do("comment", event=note.id, text="Still here?")

    gm.do("reveal", event=note.id)
    reveal = gm.log[0]
    comment(bob, reveal, "Told you")
    assert heard(alice, note) == ["Splash", "skull"]
    gm.do("undo", event=reveal.id)
    assert heard(alice, note) == heard(alice, reveal) == []
    assert heard(gm, reveal) == ["Told you"]


def test_talk_on_a_private_entry_is_for_its_player_and_the_gm(gm, alice, bob, roll):
    bob.do("note", text="I pocket the gem", hidden=True)
    whisper = bob.log[0]
    screen = alice.screen("recap", last_session(gm).public_id)
    screen.receive()
    comment(gm, whisper, "Nobody saw")
    assert (heard(bob, whisper), heard(alice, whisper)) == (["Nobody saw"], [])
    assert screen.receive() == ""
    assert "Only its player and the GM read this" in bob.get("entry", whisper.id).text


def test_what_is_said_knowing_a_veiled_entry_s_secret_waits_for_the_reveal(gm, alice, bob, veiled):
    comment(gm, veiled, "Two short")
    gm.do("react", event=veiled.id, feeling="skull")
    assert "thread-" not in pages(bob)
    comment(alice, veiled, "Did I make it?")
    comment(gm, veiled, "Wait and see", at_once=True)
    assert heard(bob, veiled) == ["Did I make it?", "Wait and see"]

    gm.do("reveal", event=veiled.id)
    reveal = gm.log[0]
    comment(alice, veiled, "So it was 9")
    assert len(heard(bob, veiled)) == 5
    gm.do("undo", event=reveal.id)
    assert heard(bob, veiled) == ["Did I make it?", "Wait and see"]


def test_an_open_session_page_drops_the_talk_of_an_entry_as_it_is_hidden(gm, alice, bob, note):
    screen = alice.screen("recap", last_session(gm).public_id)
    screen.receive()
    comment(bob, note, "Splash")
    assert "Splash" in screen.receive()
    gm.do("hide", event=note.id)
    (panel,) = (one for one in screen.update()["panels"] if "panel-fireside" in one)
    assert "Splash" not in panel


def test_the_limit_on_comments_is_each_seat_s_own(alice, bob, roll, monkeypatch):
    monkeypatch.setattr(commenting, "MOST_COMMENTS", 1)
    comment(alice, roll, "One")
    comment(bob, roll, "Two")
    with pytest.raises(Refusal, match="1 comments on an entry at most"):
        comment(alice, roll, "Three")


def test_the_latest_talk_comes_first_a_page_at_a_time_and_in_as_many_queries(gm, alice, roll):
    def queries(route):
        with CaptureQueriesContext(connection) as made:
            alice.get(route)
        return [query["sql"] for query in made]

    comment(alice, roll, "First")
    before = len(queries("fireside"))
    for number in range(11):
        gm.do("note", text="Rain")
        comment(gm, gm.log[0], f"Remark {number}.")
    comment(gm, roll, "Last")
    assert len(queries("fireside")) <= before
    first, second = (alice.get("fireside", page=page).text for page in (1, 2))
    assert first.index("First") < first.index("Last") < first.index("Remark 10.")
    assert "Remark 0." in second
    assert "Remark 0." not in first
    assert not any("_comment" in sql or "_reaction" in sql for sql in queries("table"))
