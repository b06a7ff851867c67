import pytest

from campaigns.refusals import Refusal
from tests.sessions.features.test_roster import picture


@pytest.fixture
def letter(gm):
    gm.post("act", "write-page", heading="A letter", text="Meet at **dawn**", picture=picture())
    return gm.pages[-1]


def all_that_reaches(person):
    pages = [person.get(route).text for route in ("table", "notebook")]
    return "".join([*pages, person.screen().receive(), person.screen("notebook").receive()])


def test_a_page_is_the_gms_alone_until_shown(gm, alice, letter):
    assert "Meet at <strong>dawn</strong>" in gm.get("page", letter.id).text
    assert "A letter" not in all_that_reaches(alice)
    assert alice.get("handout", letter.picture).status_code == 404


def test_a_page_shown_to_one_player_reaches_that_player_live_and_no_other(gm, alice, bob, letter):
    screens = [alice.screen(), bob.screen()]
    for screen in screens:
        screen.receive()
    gm.do("show-page", page=letter.id, readers=[alice.seat])
    assert "dawn" in screens[0].receive()
    assert screens[1].receive() == ""
    assert "A letter" not in all_that_reaches(bob)
    assert [p.get("handout", letter.picture).status_code for p in (alice, bob)] == [200, 404]


def test_a_page_put_away_stays_in_the_notebook(gm, alice, letter):
    gm.do("show-page", page=letter.id, readers=["everyone"])
    gm.do("put-page-away", page=letter.id)
    assert "dawn" not in alice.get("table").text
    assert "dawn" in alice.get("notebook").text


def test_a_page_can_be_taken_back(gm, alice, letter):
    gm.do("show-page", page=letter.id, readers=["everyone"])
    gm.do("show-page", page=letter.id, readers=[])
    assert "dawn" not in all_that_reaches(alice)


def test_writing_and_deleting_take_no_place_in_the_log(gm, letter):
    gm.do("write-page", page=letter.id, heading="A note")
    gm.do("pin-page", page=letter.id, pinned="on")
    assert (gm.pages[0].title, gm.pages[0].pinned) == ("A note", True)
    gm.do("delete-page", page=letter.id)
    assert gm.log == []


def test_a_player_deletes_and_brings_back_no_page_but_their_own(gm, alice, letter):
    gm.do("show-page", page=letter.id, readers=["everyone"])
    with pytest.raises(Refusal, match="Only its author"):
        alice.do("delete-page", page=letter.id)
    gm.do("delete-page", page=letter.id)
    assert alice.get("page", letter.id).status_code == 404
    with pytest.raises(Refusal):
        alice.do("restore-page", page=letter.id)


def test_a_deleted_page_can_be_brought_back(gm, letter):
    gm.do("delete-page", page=letter.id)
    assert gm.pages == []
    assert "Bring the page back" in gm.get("page", letter.id).text
    gm.do("restore-page", page=letter.id)
    assert gm.pages == [letter]


def test_revealing_an_old_showing_warns_if_the_page_was_taken_back(gm, alice, letter):
    gm.do("show-page", page=letter.id, readers=[alice.seat])
    showing = gm.log[0].id
    assert "taken back" not in gm.get("act", "reveal", event=showing).text
    gm.do("show-page", page=letter.id, readers=[])
    assert "taken back" in gm.get("act", "reveal", event=showing).text
