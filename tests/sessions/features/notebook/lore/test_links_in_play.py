import re
from io import BytesIO

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaigns.refusals import Refusal
from sessions.features.archive.exporting import export_campaign
from sessions.features.archive.importing import import_campaign
from sessions.features.notebook.lore.appearances import appearances
from sessions.features.notebook.lore.graph import MOST, graph
from sessions.features.notebook.pages import find_page
from sessions.frame.journal.recounting import rebuild
from sessions.frame.requests.state import Request
from sessions.models.mention import Mention
from tests.cast import Person
from tests.factories import UserFactory
from tests.guards.groups import body
from tests.sessions.features.notebook.lore.conftest import undo, write
from tests.sessions.games.histoire_veritable.conftest import file_lead

in_the_case_file = pytest.mark.parametrize("game", ["histoire_veritable"])


def said(person):
    return re.search(r'<p class="said".*?</p>', person.get("table").text, re.DOTALL)[0]


def came_up(person, page):
    found = appearances.context(person.board, page)
    return [row.how for _, rows in found["latest"] + found["earlier"] for row in rows]


def around(person, page):
    found = graph.context(person.board, page)
    return {node.neighbour.page.title for node in found["nodes"]} if found else set()


def test_a_link_to_a_hidden_page_is_a_link_to_no_page_until_it_is_shown(gm, alice, bob):
    gm.do("note", text="Meet [[Vampire lord|the count]] <b>")
    before = said(alice)
    page = write(gm, title="Vampire lord")
    assert said(alice) == before
    assert "the count</a> &lt;b&gt;" in before
    assert f'data-beside="page:{page}"' in said(gm)
    hers, his = alice.screen(), bob.screen()
    assert "Vampire" not in hers.receive() + his.receive()
    files = [body(alice.get(route)) for route in ("journal", "export-json", "export-csv")]
    assert all("the count" in text and "Vampire" not in text for text in files)
    assert "the count" not in alice.get("journal", q="vampire").text
    gm.do("show-page", page=page, readers=[alice.seat])
    assert any(f'page:{page}">the count' in entry for entry in hers.update()["log"])
    assert his.receive() == ""
    write(gm, page, title="Count Orlo")
    assert f"page:{page}" in said(alice)


def test_two_players_get_their_own_copy_of_a_live_entry(gm, alice, bob):
    page = write(gm, title="Mill", readers=[alice.seat.public_id])
    screens = [alice.screen(), bob.screen()]
    for screen in screens:
        screen.receive()
    gm.do("note", text="At the [[mill]]")
    assert [page in screen.receive() for screen in screens] == [True, False]


def test_a_roll_pays_nothing_for_links(gm, alice):
    gm.do("note", text="[[Mill]]")
    screen = alice.screen()
    gm.do("dice", notation="d6")
    screen.receive()
    with CaptureQueriesContext(connection) as queries:
        gm.do("dice", notation="d6")
        assert screen.receive()
    assert not [one for one in queries if re.search("_mention|_page", one["sql"])]


def test_a_character_s_notes_link(gm, alice, ada):
    page = write(gm, title="Mill")
    alice.do("identity", character=ada, label="Ada", notes="Born at the [[Mill]]")
    screen = alice.screen("sheet", ada.public_id)
    assert page not in screen.receive()
    write(gm, page, everyone=True)
    assert f"page:{page}" in screen.receive()


@in_the_case_file
def test_a_lead_s_links_tell_no_target(gm, alice, ada):
    page = write(gm, title="Forger")
    lead = file_lead(gm, shown=True, summary="[[Forger|A man]]", margin_0="**[[Forger|He]]** lied")
    alice.do("check", [1], character=ada, basis="PER", lead=lead)
    assert "Forger" not in alice.get("case-file").text + alice.get("table").text
    assert "The computer</bdi></h2>" not in alice.get("case-file", q="forger").text
    write(gm, page, everyone=True)
    assert f'page:{page}">He</a></strong>' in alice.get("table").text
    assert f'page:{page}">A man' in alice.get("case-file").text
    assert came_up(alice, page) == ["Linked"]


def test_a_page_lists_the_entries_that_each_reader_may_see(gm, alice, ada, seal):
    gm.do("note", text="[[the SEAL]]", hidden=True)
    note = gm.log[0]
    seal.ask(ada)
    seal.roll(alice, ada, 0)
    assert came_up(gm, seal.id) == ["Shown", "Asked about", "Linked"]
    assert came_up(alice, seal.id) == ["Shown"]
    screen = alice.screen("page", seal.id)
    screen.receive()
    gm.do("reveal", event=note.id)
    assert came_up(alice, seal.id) == ["Shown", "Linked"]
    assert "panel-appearances" in screen.receive()
    gm.do("hide", event=note.id)
    undo(gm, next(entry for entry in gm.log if entry.kind == "fukai.check"))
    assert came_up(alice, seal.id) == []


def test_mentions_follow_a_renaming_and_are_counted_again(gm, alice):
    gm.do("note", text="[[Mill]]")
    page = write(gm, title="Mill", everyone=True)
    write(gm, page, title="Old mill")
    Mention.objects.all().delete()
    rebuild(gm.campaign)
    assert came_up(alice, page) == ["Linked"]


def test_a_hidden_character_is_not_told_by_its_page(gm, alice, stranger):
    page = write(gm, title="A legend", everyone=True)
    before = alice.screen("page", page)
    before.receive()
    gm.do("character-page", character=stranger, heading="a LEGEND")
    gm.do("check", character=stranger, common="notice")
    assert (before.receive(), came_up(alice, page)) == ("", [])
    assert set(came_up(gm, page)) == {"Character"}
    assert f"sheet:{stranger.public_id}" in gm.get("page", page).text
    assert "Stranger" not in alice.get("page", page).text


def test_a_character_s_page_is_created_replaced_and_unlinked(gm, alice, bob, ada):
    hidden = write(gm, title="Ada", character=ada.public_id)
    assert hidden not in alice.get("sheet", ada.public_id).text
    location = alice.do("character-page", character=ada, heading="Ada")
    (own,) = alice.pages
    assert (location, own.character) == (alice.url("page-edit", own.id), ada.public_id)
    assert own.id in alice.get("sheet", ada.public_id).text
    assert own.id not in bob.get("sheet", ada.public_id).text
    write(gm, title="Mill", everyone=True)
    with pytest.raises(Refusal, match="not change it"):
        alice.do("character-page", character=ada, heading="Mill")
    alice.do("character-page", character=ada, heading="")
    linked = [find_page(gm.board, page).character for page in (own.id, hidden)]
    assert linked == ["", ada.public_id]


@in_the_case_file
def test_a_lead_and_its_page_name_each_other_to_those_who_know_both(gm, alice):
    lead = file_lead(gm, shown=True)
    gm.do("lead-page", lead=lead, heading="The office")
    page = gm.pages[-1].id
    assert page in gm.get("case-file").text
    assert page not in alice.get("case-file").text
    write(gm, page, everyone=True)
    assert page in alice.get("case-file").text
    assert "page-subject" in alice.get("page", page).text.replace("page-subjects", "")
    gm.do("hide-lead", lead=lead)
    assert "page-subject" not in alice.get("page", page).text.replace("page-subjects", "")


def test_the_graph_holds_what_its_reader_knows_alone(gm, alice):
    for title in ("Mill", "Well"):
        write(gm, title=title, everyone=True)
    write(gm, title="Inn", text="||[[Town]]||", everyone=True)
    write(gm, title="Crypt", text="[[Town]]")
    realm = write(gm, title="Realm")
    town = write(gm, title="Town", text="[[Mill]] ||[[Well]]||", parent=realm, everyone=True)
    assert around(alice, town) == {"Mill"}
    assert around(gm, town) == {"Mill", "Well", "Inn", "Crypt", "Realm"}


def test_the_graph_is_capped(gm):
    town = write(gm, title="Town")
    for number in range(MOST + 1):
        write(gm, title=f"House {number}", text="[[Town]]")
    assert len(around(gm, town)) == MOST
    assert "Only the closest" in gm.get("page", town).text


def test_mentions_and_a_waiting_lock_travel_in_an_archive(gm, ada, seal):
    gm.do("note", text="[[The seal]]")
    seal.ask(ada)
    archive = BytesIO(b"".join(export_campaign(gm.board.seat)))
    heir = Person(import_campaign(user=UserFactory(), file=archive))
    assert came_up(heir, seal.id) == ["Asked about", "Linked"]
    heir.do("check", [4, 5], character=ada, request=heir.board.one(Request).id)
    assert heir.log[0].kind == "passages-learnt"


def test_a_player_edits_and_exports_their_notes_without_a_links_secret_target(gm, alice, ada):
    write(gm, title="Forger")
    gm.do("identity", character=ada, label="Ada", notes="Owes [[Forger|a man]]")
    form = alice.get("act", "identity", character=ada.public_id).text
    file = alice.get("export-character", ada.public_id).text
    assert all("Owes [[a man]]" in got and "Forger" not in got for got in (form, file))
    alice.do("identity", character=ada, label="Ada", notes="Owes [[a man]] dearly")
    assert gm.board.find(ada.public_id).notes == "Owes [[Forger|a man]] dearly"
