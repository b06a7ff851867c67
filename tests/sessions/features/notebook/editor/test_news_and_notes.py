import re
from html import unescape

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaigns.refusals import Refusal
from sessions.features.notebook.editor.news import latest_news
from sessions.features.notebook.pages import notes_under
from tests.sessions.features.notebook.editor.typing_in import Sheet, read, write


def news(person):
    return [(one.page.title, one.label) for one in latest_news(person.board, 10)]


def say_read(person, html):
    for address in re.findall(r'hx-post="([^"]*/read/\?[^"]*)"', html):
        person.client.post(unescape(address), headers={"HX-Request": "true"})


def visit(person, page):
    html = person.get("page", page.id).text
    say_read(person, html)
    return html


@pytest.fixture
def page(gm, alice):
    page = write(gm, title="Mill", text="A red mill. ||A ghost.||", readership="party")
    assert news(alice) == [("Mill", "New")]
    assert "This page is new to you." in visit(alice, page)
    assert news(alice) == []
    return page


def test_a_change_is_new_until_it_is_read_and_never_to_its_writer(gm, alice, bob, page):
    Sheet(bob, page.id).save(text="A red mill. It burns.")
    assert news(alice) == news(gm) == [("Mill", "Changed")]
    assert news(bob) == []
    assert "New to you" in alice.get("notebook").text
    assert re.search("<ins>[. ]*It burns", visit(alice, page))
    assert "Since your last visit" not in visit(alice, page)


@pytest.mark.parametrize(
    "text",
    ["A red mill. ||Two ghosts.||", "A red mill.", "A ||red|| mill.", "A red mill. %%More.%%"],
)
def test_a_change_to_secrets_is_no_news(gm, alice, page, text):
    Sheet(gm, page.id).save(text=text)
    assert news(alice) == []


def test_a_revealed_passage_is_new_to_its_reader_alone_until_it_is_undone(gm, alice, bob, page):
    visit(bob, page)
    gm.do("reveal-passage", page=page.id, passage=page.passages[0].id, readers=[alice.seat])
    assert (news(alice), news(bob), news(gm)) == ([("Mill", "Newly revealed")], [], [])
    assert f'href="#passage-{page.passages[0].id}"' in alice.get("page", page.id).text
    gm.do("undo", event=gm.log[0].id)
    assert news(alice) == []


def test_the_notice_never_quotes_what_was_since_made_secret(gm, alice, page):
    Sheet(gm, page.id).save(text="A ||red|| mill. It burns.")
    assert "red mill" not in visit(alice, page)


def test_what_changed_after_a_page_was_drawn_stays_new(gm, alice, page):
    drawn = alice.get("page", page.id).text
    Sheet(gm, page.id).save(text="A blue mill.")
    say_read(alice, drawn)
    assert news(alice) == [("Mill", "Changed")]


def test_the_notebook_s_lists_mark_what_is_new(gm, alice, page):
    write(gm, title="Mill pond", readership="all")
    assert alice.get("notebook", q="mill").text.count('accent">New<') == 1


def test_all_is_marked_as_read_at_once_and_the_queries_do_not_grow(gm, alice):
    counts = []
    for size in (2, 6):
        for number in range(size):
            write(gm, title=f"Page {number}", readership="all")
        with CaptureQueriesContext(connection) as queries:
            assert len(news(alice)) == size
        counts.append(len(queries))
        alice.post("pages-read")
        assert news(alice) == []
    assert counts[0] == counts[1]


@pytest.mark.parametrize(
    ("readership", "readers"), [("private", "A"), ("gm", "AG"), ("all", "AGB")]
)
def test_a_note_has_its_own_readers(gm, alice, bob, page, readership, readers):
    visit(bob, page)
    alice.do("write-note", page=page.id, text="I smell **smoke**.", readership=readership)
    for letter, person in zip("AGB", (alice, gm, bob), strict=True):
        assert bool(news(person)) == (letter in readers[1:])
        assert ("<strong>smoke</strong>" in visit(person, page)) == (letter in readers)
        assert news(person) == []


def test_a_note_is_edited_in_the_editor_and_leads_back_to_its_page(alice, page):
    alice.do("write-note", page=page.id, text="Smoke.", readership="private")
    (note,) = notes_under(alice.board, page.id)
    assert Sheet(alice, note.id).save(text="Fire.").id == page.id
    assert (read(alice, note).text, read(alice, note).about) == ("Fire.", page.id)


def test_a_note_stays_its_author_s_when_its_page_is_taken_back(gm, alice, bob, page):
    alice.do("write-note", page=page.id, text="Smoke.", readership="all")
    (note,) = notes_under(bob.board, page.id)
    gm.do("show-page", page=page.id, readers=[])
    assert read(bob, note) is None
    notebook = alice.get("notebook").text
    assert "pages that you can no longer read" in notebook
    assert page.id not in notebook + alice.get("page", note.id).text
    with pytest.raises(Refusal):
        alice.do("write-note", page=page.id, text="More.", readership="all")
    gm.do("show-page", page=page.id, readers=["everyone"])
    assert [one.text for one in notes_under(bob.board, page.id)] == ["Smoke."]
