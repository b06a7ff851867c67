"""Who won, as far as the whole table could see."""

import re
from dataclasses import replace

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import translation

from rules import fukai
from tests.factories import make_character
from tests.sessions.features.history.playing import wound
from tests.sessions.features.story.reading import public_story, told
from tests.sessions.games.histoire_veritable.conftest import journalist, officer
from tests.sessions.games.reves.cast import ANA, BEN, answer, rival

ENDINGS = {
    "Victory goes to the party.": "won",
    "In the end, the party carries the day.": "won",
    "The fight is lost.": "lost",
    "It ends in defeat for the party.": "lost",
    "In the end, neither side is left standing.": "all down",
    "The outcome still hangs in the balance.": "open",
}


def endings(person, session=None):
    sentences = re.split(r"(?<=\.)\s+", told(person, session))
    return [ENDINGS[one] for one in sentences if one in ENDINGS]


def miss(person, striker, victim):
    person.do("attack", [1, 2], character=striker, target=victim, difficulty=30)


def fell(gm, *characters):
    """Returns the last entry."""
    return [wound(gm, character, 99) for character in characters][-1]


@pytest.fixture
def npc(gm):
    def make(name, **columns):
        return make_character(gm.board.seat, name, fukai.non_player(6), npc=True, **columns)

    return make


@pytest.fixture
def soldiers(gm, npc, asbel, evening):
    """In a fight under way, in which Asbel has struck at the first."""
    both = npc("Soldier 1"), npc("Soldier 2")
    gm.do("ask-initiative", others=both)
    miss(gm, asbel, both[0])
    return both


def test_the_party_wins_once_every_foe_is_seen_down(gm, alice, soldiers):
    fell(gm, soldiers[0])
    assert endings(alice) == ["open"]
    fell(gm, soldiers[1])
    assert endings(alice) == ["won"]
    gm.do("end-fight")
    assert told(alice).endswith("with Soldier ×2. In the end, the party carries the day.")
    assert told(gm) == told(alice) == public_story(gm).text.replace("\u00a0", " ")
    with translation.override("fr"):
        assert told(alice).endswith(" Au bout du compte, le groupe l’emporte.")


def test_the_party_loses_once_all_those_present_are_down(gm, alice, asbel, kushana, soldiers):
    fell(gm, asbel)
    assert endings(alice) == ["open"]
    fell(gm, kushana)
    assert endings(alice) == ["lost"]
    with translation.override("fr"):
        assert told(alice).endswith(" Pour le groupe, c’est la défaite.")
    fell(gm, *soldiers)
    assert endings(alice) == ["all down"]


def test_a_defeat_needs_no_tracker_and_outlasts_the_party_of_that_day(
    gm, alice, bob, npc, asbel, kushana, evening
):
    gm.do("presence", present=[asbel])
    miss(gm, npc("Wolf"), asbel)
    fell(gm, asbel)
    wound(gm, asbel, -5)
    gm.do("presence", present=[asbel, kushana])
    gm.do("npc", label="Yupa", die=6, shown=True)
    gm.do("hand-over", character=gm.board.cast[-1], seat=bob.seat)
    assert endings(alice) == ["lost"]


def test_one_who_got_up_again_is_not_down(gm, alice, asbel, kushana, soldiers):
    fell(gm, asbel, soldiers[0])
    wound(gm, asbel, -1)
    wound(gm, soldiers[0], -1)
    fell(gm, kushana, soldiers[1])
    gm.do("end-fight")
    assert endings(alice) == []


def test_undoing_the_last_fall_takes_the_victory_back(gm, alice, soldiers):
    last = fell(gm, *soldiers)
    gm.do("end-fight")
    gm.do("undo", event=last)
    assert endings(alice) == []


def test_outside_the_tracker_a_foes_fall_is_a_secret(gm, alice, npc, asbel, evening):
    wolf = npc("Wolf")
    miss(gm, asbel, wolf)
    before = told(alice)
    fell(gm, wolf)
    miss(gm, asbel, wolf)
    assert told(alice) == before


@pytest.mark.parametrize("whose", ["everyone's", "one's"])
def test_a_health_kept_from_players_tells_nothing_until_it_is_shown(gm, alice, soldiers, whose):
    who = {"character": soldiers[1]} if whose == "one's" else {}
    gm.do("disclose-health", disclosure="nothing", **who)
    before = told(alice)
    fell(gm, *soldiers)
    assert told(alice) == before
    gm.do("disclose-health", disclosure="gauge", **who)
    assert endings(alice) == ["won"]


def test_a_fall_out_of_sight_or_after_the_end_tells_nothing(gm, alice, soldiers):
    fell(gm, soldiers[0])
    gm.do("hide-character", character=soldiers[1])
    fell(gm, soldiers[1])
    assert endings(alice) == ["open"]
    gm.do("end-fight")
    gm.do("show-character", character=soldiers[1])
    assert endings(alice) == []


def test_a_hidden_fighter_changes_nothing_standing_or_down(gm, alice, npc, soldiers):
    fell(gm, *soldiers)
    before, lurker = told(alice), npc("Lurker", hidden=True)
    gm.do("ask-initiative", others=[lurker])
    assert (told(alice), endings(alice)) == (before, ["won"])
    last = fell(gm, lurker)
    assert told(alice) == before
    gm.do("undo", event=last)
    gm.do("show-character", character=lurker)
    assert endings(alice) == ["open"]


def test_an_ally_may_stand_but_not_one_whose_side_is_unknown(gm, alice, npc, soldiers):
    yupa = npc("Yupa")
    gm.do("ask-initiative", others=[yupa])
    fell(gm, *soldiers)
    assert endings(alice) == ["open"]
    miss(gm, yupa, soldiers[0])
    assert endings(alice) == ["won"]


def test_a_foe_taken_out_stays_as_last_seen_until_it_strikes(gm, alice, asbel, soldiers):
    fell(gm, *soldiers)
    gm.do("remove-fighter", character=soldiers[0])
    wound(gm, soldiers[0], -3)
    assert endings(alice) == ["won"]
    miss(gm, soldiers[0], asbel)
    assert endings(alice) == ["open"]


def test_a_last_blow_from_the_ground_spoils_no_victory(gm, alice, asbel, soldiers):
    fell(gm, *soldiers)
    miss(gm, soldiers[0], asbel)
    gm.do("end-fight")
    assert endings(alice) == ["won"]


def test_a_victory_stands_whatever_becomes_of_the_foes(gm, alice, soldiers):
    fell(gm, *soldiers)
    gm.do("clear-stage")
    wound(gm, soldiers[0], -5)
    gm.do("weed-reserve", characters=[soldiers[1]])
    assert endings(alice) == ["won"]


def test_a_fight_over_two_evenings_is_won_on_the_second(gm, alice, asbel, soldiers, evening):
    fell(gm, soldiers[0])
    gm.do("close-session")
    gm.do("open-session")
    miss(gm, asbel, soldiers[1])
    fell(gm, soldiers[1])
    gm.do("end-fight")
    assert (endings(alice, evening), endings(alice)) == (["open"], ["won"])


def test_each_fight_has_its_own_ending_for_no_more_queries(gm, alice, asbel, soldiers):
    def queries():
        with CaptureQueriesContext(connection) as captured:
            told(alice)
        return len(captured)

    fell(gm, *soldiers)
    gm.do("end-fight")
    few = queries()
    gm.do("ask-initiative", others=soldiers)
    gm.do("disclose-health", disclosure="nothing")
    wound(gm, soldiers[0], -5)
    miss(gm, soldiers[0], asbel)
    gm.do("end-fight")
    assert (endings(alice), queries()) == (["won"], few)


@pytest.mark.parametrize("game", ["reves"])
def test_a_victory_in_reves(gm, alice):
    ana = make_character(alice.board.seat, "Ana", ANA)
    rex = make_character(gm.board.seat, "Rex", rival(), npc=True)
    gm.do("ask-initiative", others=[rex])
    gm.do("shoot", character=ana, opponent=rex, target="point_blank")
    assert endings(alice) == ["won"]


@pytest.mark.parametrize("game", ["histoire_veritable"])
def test_a_later_death_wins_no_earlier_fight_in_histoire_veritable(gm, alice):
    nora = make_character(alice.board.seat, "Nora", journalist())
    thug = make_character(gm.board.seat, "Thug", officer(), npc=True)
    gm.do("open-session")
    gm.do("ask-initiative", characters=[nora], others=[thug])
    gm.do("end-fight")
    gm.do("ask-initiative", characters=[nora], others=[thug])
    gm.do("health", characters=[thug], effect="damage", amount=99)
    assert endings(alice) == ["won"]
    assert told(alice).endswith(" Victory goes to the party.")


@pytest.mark.parametrize("game", ["reves"])
@pytest.mark.parametrize(("victim", "deed"), [(ANA, "Rook takes a hit"), (BEN, "through unhurt")])
def test_a_blow_that_protection_stops_is_no_hit_in_reves(gm, alice, victim, deed):
    rook = make_character(alice.board.seat, "Rook", victim)
    rex = make_character(gm.board.seat, "Rex", rival(), npc=True)
    gm.do("strike", character=rex, opponent=rook)
    answer(alice, rook, dice=[1, 1, 6, 6])
    assert deed in told(alice)


def test_a_foe_revealed_during_a_fight_is_not_introduced_after_it(gm, alice, npc, asbel, soldiers):
    lurker = npc("Lurker", hidden=True)
    gm.do("show-character", character=lurker)
    miss(gm, lurker, asbel)
    gm.do("end-fight")
    assert told(alice).endswith(" and Lurker: the party comes through unhurt.")


def test_an_ally_who_arrives_during_a_fight_does_so_before_it_is_told(gm, alice, soldiers):
    gm.do("npc", label="Yupa", shown=True)
    yupa = gm.board.cast[-1]
    miss(gm, yupa, soldiers[0])
    assert told(alice).index("Yupa") < told(alice).index("Soldier")


@pytest.mark.parametrize("game", ["histoire_veritable"])
def test_a_blow_that_armour_stops_is_no_hit_in_histoire_veritable(gm, alice):
    nora = make_character(
        alice.board.seat, "Nora", replace(journalist(), armour="bulletproof_vest")
    )
    thug = make_character(gm.board.seat, "Thug", officer(), npc=True)
    gm.do("attack", character=thug, weapon="handgun", target=nora, dice=[3])
    assert "loses no HP" in alice.get("table").text
    assert told(alice).endswith("the party comes through unhurt.")
