from dataclasses import replace

import pytest

from rules import reves
from sessions.features.characters.roster import record_edit
from sessions.features.history.paging import PAGE
from sessions.frame.journal.storage import playing
from tests.factories import make_character
from tests.sessions.features.history.playing import check, listed, recap, wound


def story(person, character, **query):
    return person.get("story", character.public_id, **query)


def charted(response):
    return [[y for _, y in chart.series[0].points] for chart in response.context["charts"]]


def test_a_value_leads_to_the_events_that_changed_it(alice, bob, asbel, kushana):
    first = wound(alice, asbel, 10)
    alice.do("adjust", character=asbel, what="lose_pe", amount=1)
    wound(bob, kushana, 1)
    second = wound(alice, asbel, 7)
    assert listed(story(bob, asbel, value="pv")) == [second, first]
    assert len(listed(story(bob, asbel))) == 3


def test_a_sheet_links_its_vital_signs_to_their_story(alice, asbel):
    link = alice.url("story", asbel.public_id) + "?value=pv"
    assert link in alice.get("sheet", asbel.public_id).text


def test_someone_elses_roll_is_in_the_story_of_the_sheet_that_it_changed(bob, asbel, kushana):
    fumble = check(bob, 1, 1)
    assert listed(story(bob, asbel, value="fumble_points")) == [fumble]


def test_a_value_takes_in_its_parts_and_the_whole_that_holds_it(alice, asbel):
    alice.do("write-item", character=asbel, label="Rope")
    gained, (rope,) = alice.log[0].id, alice.sheet(asbel).items
    worn = check(alice, 1, 1, item_in_use=rope)
    alice.do("write-item", character=asbel, label="Lamp")
    for value in (f"items/{rope}", f"items/{rope}/resistance"):
        assert listed(story(alice, asbel, value=value)) == [worn, gained]
    assert len(listed(story(alice, asbel, value="items"))) == 3


def test_pv_and_pe_are_charted_without_what_was_undone(gm, alice, asbel):
    wound(alice, asbel, 10)
    gm.do("undo", event=wound(alice, asbel, 9))
    wound(alice, asbel, 7)
    alice.do("adjust", character=asbel, what="lose_pe", amount=3)
    page = story(alice, asbel)
    assert charted(page) == [[20, 10, 3], [8, 5]]
    assert page.text.count("The figures, as a table") == 2


def test_the_chart_follows_the_story_back_in_time(alice, asbel):
    steps = [wound(alice, asbel, 1 if rank < 15 else -1) for rank in range(PAGE + 2)]
    newest = story(alice, asbel, value="pv").context["page"]
    older = story(alice, asbel, value="pv", before=newest.older)
    assert listed(older) == steps[1::-1]
    assert charted(older) == [[20, 19, 18]]


def test_a_non_player_character_has_a_story_for_the_gm_alone(gm, alice, ohmu):
    gm.do("show-character", character=ohmu)
    wound(gm, ohmu, 5)
    assert charted(story(gm, ohmu)) == [[16, 11]]
    assert story(alice, ohmu).status_code == 404


@pytest.mark.parametrize("game", ["reves"])
def test_being_put_out_of_action_is_charted_and_recapped(gm, alice):
    sheet = reves.Sheet(ratings=dict.fromkeys(reves.Characteristic, "good"), health="good")
    isaure = make_character(alice.board.seat, "Isaure", sheet)
    gm.do("open-session")
    for health in (None, reves.Rating.AVERAGE):
        with playing(gm.board.seat) as play:
            character = play.find(isaure.public_id)
            character.sheet = replace(character.sheet, health=health)
            record_edit(play, character)
    assert charted(story(alice, isaure)) == [[3, 0, 2]]
    (course,) = recap(alice).context["recap"].arcs[0].courses
    assert (course.start, course.end, course.dipped) == ("Good", "Average", True)
