import pytest

from tests.sessions.features.test_roster import picture


@pytest.fixture
def letter(gm):
    gm.post("act", "write-page", heading="A letter", text="Meet at **dawn**", picture=picture())
    return gm.pages[-1]


def all_that_reaches(person):
    pages = [person.get(route).text for route in ("table", "notebook")]
    return "".join([*pages, person.screen().receive(), person.screen("notebook").receive()])


def test_a_page_is_the_gms_alone_until_shown(gm, alice, letter):
    assert "Meet at <strong>dawn</strong>" in gm.get("notebook").text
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


def test_a_deleted_page_comes_back_by_undo(gm, letter):
    gm.do("delete-page", page=letter.id)
    assert gm.pages == []
    gm.do("undo", event=gm.log[0].id)
    assert gm.pages == [letter]


def test_revealing_an_old_showing_warns_if_the_page_was_taken_back(gm, alice, letter):
    gm.do("show-page", page=letter.id, readers=[alice.seat])
    showing = gm.log[0].id
    assert "taken back" not in gm.get("act", "reveal", event=showing).text
    gm.do("show-page", page=letter.id, readers=[])
    assert "taken back" in gm.get("act", "reveal", event=showing).text
