import pytest

from sessions.features.fights.health import signs
from tests.sessions.features.fights.tracking import (
    entry,
    lines,
    order,
    play_turns,
    set_pv,
    turn,
    watching,
)

pytestmark = pytest.mark.usefixtures("fight")


def seen(person, character):
    board = person.board
    gauges, badges = signs(board, board.find(character.public_id))
    return [f"{gauge.value}/{gauge.maximum}" for gauge in gauges] + [b.text for b in badges]


def default_target(person):
    return person.get("act", "attack").context["form"].initial["target"]


class TestHiddenFighters:
    def test_a_player_who_ends_their_turn_sees_the_next_in_sight(self, gm, alice, lurker, enter):
        enter(lurker, 18)
        gm.do("next-turn")
        alice.do("end-turn")
        assert (turn(alice), turn(gm)) == ((1, "Guard", "Bo"), (1, "Lurker", "Guard"))
        screen = watching(alice)
        assert play_turns(gm, 1) == ["1 Guard"]
        assert screen.receive() == ""

    def test_the_gm_misses_no_hidden_turn(self, gm, alice, bob, guard, lurker, enter):
        gm.do("remove-fighter", character=guard)
        enter(lurker, 18)
        gm.do("next-turn")
        alice.do("end-turn")
        bob.do("end-turn")
        assert (turn(alice)[:2], turn(gm)[:2]) == ((2, "Ann"), (1, "Lurker"))
        assert play_turns(gm, 2) == ["2 Ann", "2 Lurker"]

    def test_nothing_that_the_gm_does_to_them_is_sent(self, gm, alice, ann, lurker, enter):
        play_turns(gm, 3)
        screen = watching(alice)
        enter(lurker, 3)
        gm.do("next-turn")
        gm.do("add-timed-effect", character=lurker, label="Coiled", rounds=1)
        gm.do("move-fighter", character=lurker, before=ann)
        gm.do("undo-turn")
        set_pv(gm, lurker, 0)
        gm.do("remove-fighter", character=lurker)
        assert screen.receive() == ""

    def test_one_shown_on_their_turn_has_it(self, gm, alice, lurker, enter):
        enter(lurker, 18)
        gm.do("next-turn")
        alice.do("end-turn")
        gm.do("show-character", character=lurker)
        assert turn(alice) == (1, "Lurker", "Guard")
        gm.do("next-turn")
        assert turn(alice) == (1, "Guard", "Bo")

    def test_one_hidden_on_their_turn_is_simply_gone(self, gm, alice, guard):
        play_turns(gm, 2)
        gm.do("hide-character", character=guard)
        assert (order(alice), turn(alice)) == (["Ann", "Bo"], (1, None, "Bo"))

    def test_an_undone_initiative_does_not_name_them(self, gm, alice, lurker, enter):
        enter(lurker, 18)
        play_turns(gm, 2)
        screen = watching(alice)
        gm.do("undo", event=entry(gm, "fukai.initiative", "Lurker").id)
        assert screen.receive() == ""


class TestRoundsOutOfSight:
    @pytest.fixture
    def fight(self, gm, lurker, enter):
        enter(lurker, 18)
        gm.do("next-turn")

    def test_the_party_joins_in_round_one(self, gm, alice, ann, enter):
        play_turns(gm, 3)
        enter(ann, 20)
        assert play_turns(gm, 2) == ["1 Ann", "2 Ann"]
        assert [one.facts.round for one in alice.log if one.kind == "fight-turn"] == [2, 1]

    def test_one_who_is_shown_at_last_acts_in_round_one(self, gm, alice, lurker):
        play_turns(gm, 3)
        gm.do("show-character", character=lurker)
        assert turn(alice)[:2] == (1, "Lurker")

    def test_none_is_counted_while_all_in_sight_are_down(self, gm, alice, ann, enter):
        enter(ann, 10)
        gm.do("next-turn")
        gm.do("add-timed-effect", character=ann, label="Dazed", rounds=1)
        set_pv(gm, ann, 0)
        screen = watching(alice)
        play_turns(gm, 4)
        assert screen.receive() == ""
        set_pv(gm, ann, 5)
        gm.do("next-turn")
        assert turn(alice)[:2] == (2, "Ann")

    def test_a_hidden_effect_still_runs_out(self, gm, lurker):
        gm.do("add-timed-effect", character=lurker, label="Coiled", rounds=2)
        held = []
        for action in ("next-turn", "next-turn", "undo-turn"):
            gm.do(action)
            held.append(bool(lines(gm)[0]["effects"]))
        assert held == [True, False, True]


class TestHealth:
    def test_players_get_one_word(self, gm, alice, guard):
        words = seen(alice, guard)
        for pv in (23, 0):
            set_pv(gm, guard, pv)
            words += seen(alice, guard)
        assert words == ["Unhurt", "Hurt", "Down"]

    def test_a_wound_that_leaves_the_word_sends_nothing(self, gm, alice, guard):
        set_pv(gm, guard, 23)
        screen = watching(alice)
        set_pv(gm, guard, 1)
        assert screen.receive() == ""
        set_pv(gm, guard, 0)
        assert "Down" in screen.receive()

    def test_the_gm_may_allow_the_gauge_of_one_or_nothing_of_any(self, gm, alice, guard):
        set_pv(gm, guard, 7)
        gm.do("disclose-health", character=guard, disclosure="gauge")
        assert seen(alice, guard) == ["7/24"]
        gm.do("disclose-health", disclosure="nothing")
        assert seen(alice, guard) == []

    def test_outside_a_fight_they_get_nothing(self, gm, alice, guard):
        gm.do("end-fight")
        assert seen(alice, guard) == []

    def test_the_fallen_are_no_default_target(self, gm, alice, guard, npc, enter):
        enter(other := npc("Other"), 5)
        assert default_target(alice) == guard.public_id
        set_pv(gm, guard, 0)
        assert default_target(alice) == other.public_id

    def test_a_fall_that_the_gm_hides_shows_nowhere(self, gm, alice, guard):
        gm.do("disclose-health", disclosure="nothing")
        gm.do("next-turn")
        screen, before = watching(alice), default_target(alice)
        set_pv(gm, guard, 0)
        assert screen.receive() == ""
        assert default_target(alice) == before == ""
        assert not any(line["down"] for line in lines(alice))
