"""Each game's own rule of order, and its attack."""

import pytest

from sessions.frame.requests.state import Request
from tests.factories import make_character
from tests.sessions.features.fights.tracking import order, panel, play_turns
from tests.sessions.games.histoire_veritable.conftest import journalist, officer
from tests.sessions.games.reves.cast import ANA, answer, rival


def make_npcs(gm, sheet, *names, **columns):
    return [make_character(gm.board.seat, name, sheet, npc=True, **columns) for name in names]


def default(person, action, field):
    return person.get("act", action).context["form"].initial[field]


class TestReves:
    @pytest.fixture
    def game(self):
        return "reves"

    @pytest.fixture
    def ana(self, alice):
        return make_character(alice.board.seat, "Ana", ANA)

    def test_the_better_margin_goes_first_then_the_higher_rating(self, gm, alice, ana):
        """Ana's threshold is 9, and the others' 7."""
        others = make_npcs(gm, rival(), "Rex", "Max", "Lex")
        gm.do("ask-initiative", characters=[ana], others=others, dice=[3, 3, 1, 2, 2, 4])
        answer(alice, ana, dice=[4, 4])
        assert order(alice) == ["Max", "Ana", "Rex", "Lex"]
        shown = [(place.total, place.tied) for place in panel(alice)["places"]]
        assert shown == [(None, False), (None, False), (None, True), (None, True)]

    def test_a_group_leaves_the_target_to_answer_each_blow(self, gm, alice, ana):
        thugs = make_npcs(gm, rival(), "Thug 1", "Thug 2")
        gm.do("ask-initiative", characters=[ana], others=thugs, together=True)
        answer(alice, ana)
        gm.do("group-attack", character=thugs[0], target=ana)
        assert [request.action for request in alice.board.all(Request)] == ["answer-strike"] * 2

    def test_the_default_opponent_is_one_known_to_stand(self, gm, alice, ana):
        rex, max_ = make_npcs(gm, rival(), "Rex", "Max")
        assert default(alice, "strike", "opponent") == ""
        gm.do("ask-initiative", others=[rex, max_])
        gm.do("shoot", character=ana, opponent=rex, target="point_blank")
        assert gm.sheet(rex).out_of_action
        assert default(alice, "strike", "opponent") == max_.public_id


class TestHistoireVeritable:
    @pytest.fixture
    def game(self):
        return "histoire_veritable"

    @pytest.fixture
    def nora(self, alice):
        return make_character(alice.board.seat, "Nora", journalist())

    def test_the_gm_sets_the_order_and_latecomers_go_last(self, gm, alice, nora):
        late, one, two = make_npcs(gm, officer(), "Late", "One", "Two")
        gm.do("ask-initiative", characters=[nora], others=[one, two], enemies_first=True, dice=[])
        gm.do("move-fighter", character=one)
        gm.do("ask-initiative", others=[late])
        assert play_turns(gm, 5) == ["1 Two", "1 Nora", "1 One", "1 Late", "2 Two"]
        assert not any(place.tied for place in panel(alice)["places"])

    def test_the_entry_names_no_hidden_fighter(self, gm, alice, nora):
        unseen = make_npcs(gm, officer(), "Sniper", hidden=True)
        gm.do("ask-initiative", characters=[nora], others=unseen)
        assert [who.name for who in alice.log[0].facts.targets] == order(alice) == ["Nora"]

    def test_a_group_attacks_in_one_click(self, gm, alice, nora):
        thugs = make_npcs(gm, officer(), "Thug 1", "Thug 2")
        gm.do("ask-initiative", characters=[nora], others=thugs, together=True)
        assert default(alice, "attack", "target") == thugs[0].public_id
        gm.do("group-attack", character=thugs[1], target=nora, dice=[6, 6])
        blows = [(one.facts.who.name, one.facts.target.name) for one in alice.log[:2]]
        assert blows == [("Thug 2", "Nora"), ("Thug 1", "Nora")]
