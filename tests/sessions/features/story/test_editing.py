import pytest

from campaigns.refusals import Refusal
from sessions.features.archive.importing import import_campaign
from sessions.features.story.goals import open_goals
from tests.cast import Person
from tests.factories import UserFactory
from tests.sessions.features.archive.files import exported, pack
from tests.sessions.features.history.playing import note, recap
from tests.sessions.features.notebook.lore.conftest import write
from tests.sessions.features.story.reading import DUSK, public_story, story, told

CHANGED = "The log has changed since"


def edit(person, session, text=None):
    person.do("edit-recap", session=session)
    page = story(person, session).pages[0].id
    return page if text is None else write(person, page, text=text)


def test_a_draft_holds_no_secret_whoever_starts_it(gm, alice, bob, evening):
    nest, mill = write(gm, title="The nest"), write(gm, title="The mill", everyone=True)
    note(gm, "Smoke rises over [[The nest|the hill]], behind [[The mill]].")
    gm.do("show-page", page=nest, readers=[alice.seat])
    gm.do("star", event=note(gm, "The miller lit the fire himself, of course.", hidden=True))
    gm.do("name-chronicler", seat=alice.seat)
    for editor in (gm, alice):
        page = edit(editor, evening)
        assert story(gm).pages[0].text == "*Smoke rises over the hill, behind [[The mill]].*"
        assert mill in story(bob).html
        gm.do("delete-page", page=page)
    assert not story(bob).written


def test_an_undo_or_a_reveal_leaves_the_words_and_tells_the_editors(gm, alice, bob, evening):
    dusk, secret = note(gm, DUSK), note(gm, "A light moves in the old mill tonight.", hidden=True)
    gm.do("name-chronicler", seat=alice.seat)
    edit(alice, evening, "We lit a fire.")
    assert CHANGED not in recap(alice).text
    for action, event in (("undo", dusk), ("reveal", secret)):
        gm.do(action, event=event)
        assert told(bob) == "We lit a fire."
        assert [CHANGED in recap(one).text for one in (gm, alice, bob)] == [True, True, False]
        alice.do("keep-recap", session=evening)
        assert CHANGED not in recap(gm).text


def test_editing_twice_opens_the_same_page_and_logs_nothing(gm, evening):
    before = gm.log
    assert gm.do("edit-recap", session=evening) == gm.do("edit-recap", session=evening)
    assert (len(gm.pages), len(gm.log)) == (1, len(before))


def test_only_the_present_chronicler_edits_and_only_recaps(gm, alice, bob, evening):
    other = write(gm, title="The mill", everyone=True)
    gm.do("name-chronicler", seat=alice.seat)
    page = edit(alice, evening)
    write(alice, page, private=True)
    assert story(bob).written
    with pytest.raises(Refusal):
        write(alice, other, text="Mine")
    with pytest.raises(Refusal):
        bob.do("edit-recap", session=evening)
    gm.do("name-chronicler", seat=bob.seat)
    write(bob, page, text="Mine now.")
    with pytest.raises(Refusal):
        write(alice, page, text="Mine")


def test_the_gms_secret_passage_survives_the_chronicler_unread(gm, alice, evening):
    gm.do("name-chronicler", seat=alice.seat)
    page = edit(gm, evening, "We slept.\n\n> [!secret]\n> The miller watched.")
    assert "miller" not in alice.get("page-edit", page).text + recap(alice).text
    write(alice, page, text="We slept badly.")
    assert public_story(gm).text == "We slept badly."
    assert "The miller watched." in story(gm).html
    assert "miller" not in gm.get("export-recap", evening.public_id).text


def test_merged_sessions_keep_both_stories_in_order(gm, alice, evening):
    first = gm.campaign.game_sessions.first()
    edit(gm, evening, "Second.")
    edit(gm, first, "First.")
    gm.do("merge-session", session=evening, into=first)
    assert told(alice) == "First.\n\nSecond."


def test_it_all_travels_in_the_archive(gm, alice, evening):
    note(gm, DUSK)
    gm.do("name-chronicler", seat=alice.seat)
    edit(alice, evening, "We lit a fire.")
    gm.do("achieve-goal", page=write(gm, title="Sleep", category="goal"))
    gm.do("show-previously")
    moved = Person(import_campaign(user=UserFactory(), file=pack(exported(gm.seat))))
    assert told(moved) == "We lit a fire."
    assert not story(moved).outdated
    assert "Chronicler: Alice" in recap(moved).text
    assert open_goals(moved.board) == []
    assert "previously-title" in moved.get("table").text


def test_a_recap_is_filed_beside_the_last_and_leads_back_to_its_session(gm, alice, evening):
    shelf = write(gm, title="Our story", everyone=True)
    write(gm, edit(gm, gm.campaign.game_sessions.first()), parent=shelf)
    page = edit(gm, evening)
    assert story(alice).pages[0].parent == shelf
    assert alice.url("recap", evening.public_id) in alice.get("page", page).text
