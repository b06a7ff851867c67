import pytest

from campaigns.refusals import Refusal
from sessions.features.story.goals import open_goals
from sessions.frame.screens.panels import SHARED_SCREEN
from tests.sessions.features.history.playing import check, days_pass, note, wound
from tests.sessions.features.notebook.lore.conftest import write
from tests.sessions.features.story.reading import DUSK, told

SCENE = "previously-title"


def opens_on(person, route):
    return f'campaign-card" href="{person.url(route)}"' in person.client.get("/").text


def test_a_campaign_opens_on_previously_only_between_sessions(gm, alice, asbel):
    assert opens_on(alice, "table")
    assert alice.get("previously").status_code == 200
    check(alice, 4, 5)
    assert opens_on(alice, "table")
    days_pass(gm.campaign, 1)
    assert opens_on(alice, "previously")
    assert f'href="{alice.url("table")}"' in alice.get("previously").text
    assert alice.url("previously") in alice.get("table").text


def test_it_holds_the_last_story_and_what_this_reader_may_know(gm, alice, bob, evening):
    note(gm, DUSK)
    gm.do("close-session")
    write(gm, title="Find the mill", category="goal", everyone=True)
    write(gm, title="Betray them", category="goal", readers=[bob.seat.public_id])
    check(alice, 4, 5)
    days_pass(gm.campaign, 1)
    hers, his = alice.get("previously").text, bob.get("previously").text
    assert DUSK in hers
    assert "Find the mill" in hers
    assert "New for you" in hers
    assert ("Betray them" in hers, "Betray them" in his) == (False, True)


def test_a_goal_is_open_until_achieved_which_is_told_and_can_be_undone(gm, alice, evening):
    goal = write(gm, title="Find the mill", category="goal", everyone=True)
    with pytest.raises(Refusal):
        alice.do("achieve-goal", page=goal)
    for _twice in range(2):
        gm.do("achieve-goal", page=goal)
    assert open_goals(alice.board) == []
    assert told(alice) == "One goal is achieved: Find the mill."
    gm.do("undo", event=gm.log[0].id)
    assert [page.id for page in open_goals(alice.board)] == [goal]
    gm.do("achieve-goal", page=goal)
    gm.do("achieve-goal", page=goal, reopen=True)
    assert [page.id for page in open_goals(alice.board)] == [goal]


def test_the_gm_puts_it_on_every_screen_and_takes_it_off(gm, alice, evening):
    dusk = note(gm, DUSK)
    write(gm, title="A secret aim", category="goal")
    gm.do("close-session")
    screens = [alice.screen(), gm.screen(SHARED_SCREEN), gm.screen()]
    for screen in screens:
        screen.receive()
    gm.do("open-session", previously=True)
    for sent in (screen.receive() for screen in screens):
        assert SCENE in sent
        assert DUSK in sent
        assert "secret aim" not in sent
    gm.do("undo", event=dusk)
    assert "panel-previously-told" in screens[0].receive()
    gm.do("put-previously-away")
    assert SCENE not in alice.get("table").text
    gm.do("undo", event=gm.log[0].id)
    assert SCENE in alice.get("table").text
    gm.do("close-session")
    gm.do("open-session")
    assert SCENE not in alice.get("table").text


def test_there_is_nothing_to_recall_in_the_first_session(gm):
    gm.do("open-session", previously=True)
    with pytest.raises(Refusal):
        gm.do("show-previously")
    assert SCENE not in gm.get("table").text


def test_a_timeline_holds_one_characters_part(gm, alice, asbel, kushana, ohmu, evening):
    wound(gm, kushana, 99)
    his, hers = (alice.get("timeline", one.public_id).text for one in (asbel, kushana))
    assert "join the adventure" in his
    assert ("can take no more" in his, "can take no more" in hers) == (False, True)
    assert alice.get("timeline", ohmu.public_id).status_code == 404


def test_a_roll_made_for_fun_between_two_evenings_is_no_evening(gm, alice, evening):
    note(gm, DUSK)
    gm.do("close-session")
    alice.do("skip-card", session=evening)
    gm.do("achieve-goal", page=write(gm, title="Sleep", category="goal", everyone=True))
    alice.do("dice", notation="d6")
    days_pass(gm.campaign, 3)
    page = alice.get("previously").text
    assert (DUSK in page, "Fill in my card" in page) == (True, False)


def test_it_makes_way_at_the_first_roll_that_everyone_sees(gm, alice, evening):
    gm.do("close-session")
    gm.do("open-session", previously=True)
    screen = alice.screen()
    screen.receive()
    note(gm, DUSK)
    gm.do("dice", notation="d6", visibility="hidden")
    assert SCENE in alice.get("table").text
    screen.receive()
    alice.do("dice", notation="d6")
    assert "panel-previously" in screen.receive()
    assert SCENE not in alice.get("table").text
    gm.do("show-previously")
    assert SCENE in alice.get("table").text
