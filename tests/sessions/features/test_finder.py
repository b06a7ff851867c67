"""The search box, and the pane beside the table."""

import re
from html import unescape

import pytest

from rules import fukai
from tests.factories import make_character


def found(person, words):
    """Each find's words, and its address."""
    page = person.client.get(person.url("find"), {"q": words}, headers={"HX-Request": "true"})
    links = re.findall(r'<a href="([^"]*)"[^>]*>(.*?)</a>', page.text, re.DOTALL)
    return {" ".join(unescape(re.sub("<[^>]*>", " ", text)).split()): url for url, text in links}


@pytest.fixture
def hero(alice):
    return make_character(alice.board.seat, "Éloïse", fukai.non_player(6))


@pytest.fixture
def lurker(gm):
    gm.do("npc", label="Lurker", die=6)
    return gm.board.cast[-1]


def test_a_character_is_found_whatever_the_accents_and_case(gm, alice, hero):
    assert found(gm, "ELOI")[f"Éloïse {alice.seat.name}"] == gm.url("sheet", hero.public_id)
    assert 'data-initials="É"' in gm.get("find", q="eloi").text


def test_an_action_is_found_by_its_title_and_aimed_by_a_name(gm, hero, bob):
    make_character(bob.board.seat, "Marc", fukai.non_player(6))
    (label, url), *_ = found(gm, "retire eloise").items()
    assert (label, url) == (
        "Retire this character Éloïse",
        f"{gm.url('act', 'retire')}?character={hero.public_id}",
    )
    assert sum("Retire" in label for label in found(gm, "retire")) == 2


def test_every_form_that_is_found_opens(gm, alice, hero, lurker):
    for person in (gm, alice):
        typed = ("", "a", "e eloise", "roll")
        urls = {url for words in typed for url in found(person, words).values()}
        assert len(urls) > 10
        assert {person.client.get(url).status_code for url in urls} == {200}


def test_a_player_finds_no_secret_and_no_action_of_the_gm(gm, alice, hero, lurker):
    gm.do("write-page", heading="Lurking", text="A lair")
    assert {"Lurker", "Lurking A lair"} <= found(gm, "lurk").keys()
    assert gm.url("act", "npc") in found(gm, "non-player").values()
    for words in ("lurk", "retire lurker", "non-player", "settings"):
        assert found(alice, words) == {}


def test_it_is_a_whole_page_without_javascript_and_what_was_typed_stays_text(gm):
    page = gm.get("find", q='"><b>').text
    assert "<h1>" in page
    assert '"><b>' not in page


def test_a_sheet_beside_the_table_follows_the_board(gm, alice, hero):
    stream = gm.screen(beside=f"sheet:{hero.public_id}")
    assert f'id="sheet-{hero.public_id}"' in stream.update()["panels"][-1]
    alice.do("identity", character=hero, label="Éloïse", notes="Owes ten coins")
    assert "Owes ten coins" in stream.receive()


def test_a_page_beside_the_table_comes_once_it_is_shown(gm, alice):
    gm.do("write-page", heading="The letter", text="Come at dusk")
    page = gm.pages[-1]
    stream = alice.screen(beside=f"page:{page.id}")
    assert "dusk" not in stream.receive()
    gm.do("show-page", page=page.id, readers=[alice.seat])
    (part,) = (p for p in stream.update()["panels"] if f'id="panel-page-{page.id}"' in p)
    assert "Come at dusk" in part


def test_what_a_player_may_not_read_is_the_same_as_nothing(gm, alice, lurker):
    def pane(opened):
        return alice.screen(beside=f"sheet:{opened}").update()["panels"][-1].replace(opened, "")

    assert pane(lurker.public_id) == pane("0" * 16)
    for nonsense in ("sheet", "corner:x", "page:<b>", "sheet:a b"):
        assert alice.screen(beside=nonsense).update()["panels"][-1].endswith('"></div>')


def test_the_word_on_the_roll_button_finds_the_check_first(alice, hero):
    assert next(iter(found(alice, "roll").values())) == alice.url("act", "check")
    assert alice.url("act", "dice") in found(alice, "roll").values()


def test_notation_opens_the_free_dice_filled_in(alice):
    (url,) = found(alice, "2d6 + 1").values()
    assert 'value="2d6 + 1"' in alice.client.get(url).text
    for typed in ("12", "2d", "9999d6", "(((("):
        assert not found(alice, typed)


def test_a_tab_comes_before_the_actions_that_share_its_name(gm, hero):
    assert next(iter(found(gm, "notebook").values())) == gm.url("notebook")
