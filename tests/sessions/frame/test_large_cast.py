"""A campaign with more non-player characters than any list shows."""

import re

import pytest

from rules import fukai
from sessions.frame.journal.rows import AT_HAND
from tests.factories import make_character


@pytest.fixture
def elder(gm, tess):
    """The first of sixty, long gone from the lists."""
    seat, sheet = gm.board.seat, fukai.non_player(6)
    elder = make_character(seat, "Épée rouillée", sheet, npc=True)
    for number in range(59):
        make_character(seat, f"Guard {number}", sheet, npc=True, hidden=number % 2 == 0)
    return elder


def sent(screen):
    return re.findall(
        r'id="panel-([a-z-]+?)-?(?:[0-9a-f]{16}|")', "".join(screen.update()["panels"])
    )


def test_a_form_lists_the_newest_and_finds_the_others_whatever_the_accents(gm, elder):
    form = gm.get("act", "affect").text
    assert (form.count("Guard "), elder.name in form) == (AT_HAND, False)
    found = gm.post("act", "affect", preview=1, find="epee").text
    assert "Guard " not in found
    assert f'value="{elder.public_id}"' in found


def test_a_character_once_ticked_stays_in_the_form_through_another_search(gm, elder):
    form = gm.post("act", "affect", preview=1, find="guard 7", characters=elder.public_id).text
    assert re.search(f'value="{elder.public_id}"[^>]*checked', form)


def test_an_action_reaches_a_character_who_is_in_no_list(gm, elder):
    gm.do("affect", characters=[elder], what="harm", pv=5)
    assert gm.sheet(elder).pv == 7
    gm.do("undo", event=gm.log[0].id)
    assert gm.sheet(elder).pv == 12


def test_a_player_finds_no_hidden_character_by_name_or_by_id(gm, alice, elder):
    hidden = gm.campaign.characters.get(name="Guard 10")
    form = alice.post("act", "attack", preview=1, find="guard 1", target=hidden.public_id).text
    page = alice.get("characters", q="guard 1").text
    for text in (form, page):
        assert "Guard 11" in text
        assert "Guard 10" not in text


def test_the_characters_page_holds_everyone_over_its_pages(gm, elder):
    pages = [gm.get("characters", page=number).text for number in (1, 2)]
    assert [page.count("<bdi>Guard ") for page in pages] == [48, 11]


def test_a_point_of_damage_sends_a_card_and_not_the_party(gm, alice, bob, tess, elder):
    theirs, hers = bob.screen(), alice.screen()
    theirs.receive(), hers.receive()
    gm.do("affect", characters=[tess], what="harm", pv=1)
    assert sent(theirs) == ["card"]
    assert sent(hers) == ["card", "signs"]


def test_a_screen_left_far_behind_catches_up(gm, alice, tess, stranger):
    screen = alice.screen()
    screen.receive()
    gm.do("affect", characters=[tess], what="harm", pv=5)
    for _ in range(9):
        gm.do("affect", characters=[stranger], what="harm", pv=1)
    assert "7/12" in "".join(screen.update()["panels"])


def test_a_hidden_reserve_does_not_push_out_those_on_stage(gm, tess):
    seat, sheet = gm.board.seat, fukai.non_player(6)
    foe = make_character(seat, "Foe", sheet, npc=True)
    for number in range(30):
        make_character(seat, f"Guard {number}", sheet, npc=True, hidden=True)
    assert f'id="card-{foe.public_id}"' in gm.get("table").text
    assert "Guard 29" in gm.get("table").text
    assert f'value="{foe.public_id}" selected' in gm.get("act", "ask-attack").text


def test_a_search_that_finds_nobody_says_so_and_keeps_the_list(gm, elder):
    form = gm.post("act", "affect", preview=1, find="zzz").text
    assert "No other character has such a name." in form
    assert form.count("Guard ") == AT_HAND


def test_someone_prepared_long_ago_is_on_the_table_once_shown(gm, alice, elder):
    lurker = gm.campaign.characters.get(name="Guard 0")
    gm.do("show-character", character=lurker)
    for person in (gm, alice):
        assert f'id="card-{lurker.public_id}"' in person.get("table").text
