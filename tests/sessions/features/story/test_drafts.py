import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import translation

from rules import fukai
from sessions.games.fukai.travel import demo as travel
from tests.guards.groups import Group
from tests.sessions.features.history.playing import check, days_pass, note, wound
from tests.sessions.features.maps.charting import new_map, new_pin
from tests.sessions.features.notebook.lore.conftest import write
from tests.sessions.features.story.reading import DUSK, public_story, story, told


def test_days_on_the_road_are_one_sentence(gm, alice, bob, evening):
    travel.play(gm.board.seat, [alice.board.seat, bob.board.seat])
    text = told(alice)
    assert "“The road to Highmill”" in text
    assert text.count(" km") == 2
    assert text.index("sandstorm") < text.index("diary")
    assert "km behind it." in alice.get("previously").text


def test_a_fight_is_one_line_that_names_its_foes_once(gm, alice, asbel, kushana, evening):
    gm.do("npc", label="Soldier", count=2, die=6, pv=20, shown=True)
    first, second = gm.board.cast
    gm.do("attack", [6, 5, 3], character=first, target=kushana, difficulty=4)
    gm.do("attack", [1, 2], character=second, target=asbel, difficulty=9)
    alice.do("attack", [7, 6, 3], character=asbel, target=first, difficulty=4)
    wound(gm, kushana, 99)
    expected = "A fight breaks out with Soldier ×2: Asbel strikes home, and Kushana goes down."
    assert told(alice) == expected


def test_a_band_fights_as_one_and_a_harmless_blow_is_no_hit(gm, alice, hero, evening):
    knight = hero(alice, "Yupa", items={"plate": fukai.Item(name="Plate", armour=3)})
    gm.do("npc", label="Soldier", count=2, die=6, pv=20, shown=True)
    first, second = gm.board.cast
    gm.do("ask-initiative", others=[first, second], together=True)
    gm.do("attack", [6, 5, 1], character=first, target=knight, difficulty=4)
    gm.do("end-fight")
    assert told(alice).endswith(" out with Soldier ×2: the party comes through unhurt.")


def test_gains_are_gathered_unless_undone(gm, alice, bob, asbel, kushana, evening):
    gm.do("loot", loot="30 coins, 2 silver locket")
    gm.do("loot", loot="a forgery")
    gm.do("undo", event=gm.log[0].id)
    gm.do("grant-level", characters=[asbel, kushana])
    alice.do("level-up", character=asbel, pv=3, attribute="VIG")
    bob.do("level-up", character=kushana, pv=3, attribute="VIG")
    assert told(bob) == (
        "The party does not leave empty-handed: silver locket ×2 and 30 coins. "
        "Asbel and Kushana gain level 2."
    )


def test_the_same_find_twice_adds_up(gm, alice, evening):
    gm.do("loot", loot="30 coins, silver locket")
    gm.do("loot", loot="30 coins, silver locket, 2 pearl")
    assert told(alice).endswith(": silver locket ×2, pearl ×2 and 60 coins.")


def test_loot_that_comes_to_nothing_is_not_told(gm, alice, evening):
    gm.do("loot", [1], loot="d6-1 coins")
    assert told(alice) == ""


def test_the_gm_narrates_and_a_player_is_quoted_once_starred(gm, alice, bob, evening):
    note(gm, "Pizza is here")
    note(gm, DUSK)
    quip = note(alice, "I never liked orchards anyway, you know")
    assert told(bob) == DUSK
    bob.do("star", event=quip)
    assert told(bob).endswith(": “I never liked orchards anyway, you know.”")
    assert bob.url("entry", quip) in story(bob).html


def test_a_starred_roll_says_how_it_went(alice, asbel, evening):
    alice.do("star", event=check(alice, 1, 1, purpose="Jump the gap"))
    assert told(alice).startswith("Asbel ")
    assert told(alice).endswith("(Jump the gap), and it all goes wrong.")


def test_what_came_before_the_first_roll_opens_the_evening(gm, alice, asbel, evening):
    gm.do("close-session")
    note(gm, DUSK)
    check(alice, 4, 5)
    assert (told(alice, evening), told(alice)) == ("", DUSK)


def test_each_reader_gets_their_own_asides_and_links(gm, alice, bob, evening):
    nest = write(gm, title="The nest")
    note(gm, "Smoke rises over [[The nest|the hill]], far to the east.")
    gm.do("show-page", page=nest, readers=[alice.seat])
    assert told(alice) == told(bob) == told(gm) == public_story(gm).text
    assert nest in story(gm).html
    assert nest in story(alice).html
    assert "Alice learns of" in story(alice).asides
    for other in (story(bob), public_story(gm)):
        assert not other.asides
        assert nest not in other.html
        assert "nest" not in other.html + other.text


def test_a_hidden_character_enters_the_story_when_shown(gm, alice, ohmu, evening):
    assert "Ohmu" not in told(gm)
    gm.do("show-character", character=ohmu)
    assert told(alice) == "The party crosses paths with the ohmu."
    gm.do("undo", event=gm.log[0].id)
    assert told(alice) == ""


def test_places_found_on_a_map_are_one_sentence(gm, alice, evening):
    sheet = new_map(gm)
    for name in ("The ford", "Highmill"):
        gm.do("show-pin", pin=new_pin(gm, sheet, name).id, readers=["everyone"])
    assert told(alice).endswith("The party locates the ford and Highmill on the map.")


def test_names_stay_text(gm, alice, evening):
    gm.do("npc", label="<i>*x*</i> {dice: d6}", die=6, shown=True)
    draft = story(alice).html
    gm.do("edit-recap", session=evening)
    for html in (draft, story(alice).html):
        assert "&lt;i&gt;*x*&lt;/i&gt; {dice: d6}" in html


def test_a_story_takes_no_more_queries_for_a_longer_evening(gm, alice, evening):
    def queries():
        read = story(alice)
        with CaptureQueriesContext(connection) as captured:
            assert read.html
        return len(captured)

    def play(numbers):
        for number in numbers:
            gm.do("npc", label=f"Guest {'x' * number}", die=6, shown=True)
            gm.do("show-page", page=write(gm, title=f"Page {number}"), readers=["everyone"])
            alice.do("star", event=check(alice, 4, 5))

    play([1, 2])
    few = queries()
    play(range(3, 9))
    assert queries() == few


SAID = {
    "fukai": ["Sélène prend le dessus sur le ver ailé blessé.", "en trois jours", "Puits-de-Sel"],
    "histoire_veritable": ["Orphée Conseil", "perdue pour de bon", "contre l’homme du parking"],
    "reves": ["Le sergent Brac entre en scène.", "Frelon des douanes", "Rien n’est encore joué."],
}


@pytest.mark.parametrize("game", SAID)
def test_each_game_tells_its_demo_in_french(db, game):
    with translation.override("fr"):
        gm = Group(game).play_demo().gm
        whole = " ".join(told(gm, session) for session in gm.campaign.game_sessions.all())
    assert [words for words in SAID[game] if words not in whole] == []
    assert "œufs" not in whole


def test_loose_ends_settled_on_closing_belong_to_that_evening(gm, alice, asbel, evening):
    gm.do("close-session")
    gm.do("achieve-goal", page=write(gm, title="Sleep", category="goal", everyone=True))
    days_pass(gm.campaign, 3)
    note(gm, DUSK)
    check(alice, 4, 5)
    evening.refresh_from_db()
    assert (told(alice, evening), told(alice)) == ("One goal is achieved: Sleep.", DUSK)


def test_a_merger_keeps_what_was_told_between_the_two_halves(gm, alice, asbel, evening):
    first, last = "The mill is silent, and its door ajar.", "A light moves in the mill tonight."
    note(gm, first)
    gm.do("close-session")
    note(gm, DUSK)
    check(alice, 4, 5)
    note(gm, last)
    gm.do("merge-session", session=gm.board.session, into=evening)
    assert told(alice).split() == f"{first} {DUSK} {last}".split()


def test_the_list_of_sessions_opens_each_story_as_everyone_reads_it(gm, alice, evening):
    note(gm, DUSK)
    gm.do("edit-recap", session=evening)
    write(gm, story(gm).pages[0].id, text="We <slept>.\n\n> [!secret]\n> The miller watched.")
    assert alice.url("story-opening", evening.public_id) in alice.get("history").text
    assert ">We &lt;slept&gt;.</p>" in gm.get("story-opening", evening.public_id).text
