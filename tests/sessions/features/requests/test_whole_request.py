"""What the GM does with a whole request: rolling for all who remain, and revealing it."""

from dataclasses import replace

import pytest

from campaigns.refusals import Refusal
from sessions.frame.journal.secrecy import Concealed
from sessions.frame.journal.storage import playing
from sessions.frame.requests.state import Request
from tests.factories import make_character
from tests.sessions.features.fights.tracking import set_pv
from tests.sessions.features.requests.reading import ask, card
from tests.sessions.games.fukai.pending import answer
from tests.sessions.games.fukai.travel.conftest import road  # noqa: F401
from tests.sessions.games.histoire_veritable.conftest import journalist, officer

SNEAK = {"common": "sneak", "difficulty": 7}


def rolls(person):
    """Oldest first."""
    checks = (e.facts for e in person.log[::-1] if e.kind == "fukai.check" and not e.undone)
    return [(facts.who.name, facts.throw.result.total) for facts in checks]


def undo(gm, entry):
    form = gm.get("act", "undo", event=entry.id).context["form"]
    gm.do("undo", event=entry.id, also=form.fingerprint())


def entry_of(gm, kind):
    return next(entry for entry in gm.log[::-1] if entry.kind == kind)


class TestRollingForAll:
    def test_leaves_out_whoever_has_just_rolled(self, gm, alice, asbel, kushana):
        request = ask(gm, asbel, kushana, **SNEAK)
        answer(alice, asbel, dice=[3, 4])
        gm.do("roll-for-all", dice=[2, 3], request=request)
        assert rolls(alice) == [("Asbel", 7), ("Kushana", 5)]

    def test_refuses_a_second_click_and_a_late_player(self, gm, alice, asbel, kushana):
        request = ask(gm, asbel, kushana, **SNEAK)
        gm.do("roll-for-all", dice=[3, 4, 2, 3], request=request)
        with pytest.raises(Refusal):
            gm.do("roll-for-all", request=request)
        with pytest.raises(Refusal):
            alice.do("check", request=request, character=asbel)
        assert len(rolls(gm)) == 2

    @pytest.mark.parametrize("mishap", ["away", "deleted"])
    def test_skips_those_who_cannot_roll(self, gm, asbel, kushana, mishap):
        request = ask(gm, asbel, kushana, **SNEAK)
        if mishap == "away":
            gm.do("presence", present=[kushana])
        else:
            gm.do("delete-character", character=asbel)
        gm.do("roll-for-all", dice=[2, 3], request=request)
        assert rolls(gm) == [("Kushana", 5)]

    @pytest.mark.parametrize("game", ["histoire_veritable"])
    def test_skips_the_fallen_in_a_game_where_they_cannot_act(self, gm, alice, bob):
        leo = make_character(alice.seat, "Léo", journalist())
        nora = make_character(bob.seat, "Nora", officer())
        request = ask(gm, leo, nora, basis="law")
        with playing(gm.board.seat) as play:
            play.find(leo.public_id).sheet = replace(journalist(), pv=0, conscious=False)
            play.record(Concealed())
        gm.do("roll-for-all", dice=[2], request=request)
        assert list(gm.board.one(Request).answered) == [nora.public_id]

    def test_leaves_the_fallen_of_fukai_to_the_gm(self, gm, asbel, kushana):
        request = ask(gm, asbel, kushana, **SNEAK)
        set_pv(gm, asbel, 0)
        gm.do("roll-for-all", dice=[2, 3], request=request)
        assert rolls(gm) == [("Kushana", 5)]
        assert "No PV left" in card(gm)
        answer(gm, asbel, dice=[3, 4])
        assert rolls(gm)[-1] == ("Asbel", 7)

    def test_gives_the_fallen_their_morning_condition(self, gm, asbel, kushana):
        set_pv(gm, asbel, 0)
        gm.do("ask-condition")
        gm.do("roll-for-all", dice=[3, 4, 2, 3], request=gm.board.one(Request).id)
        assert [gm.sheet(one).condition for one in (asbel, kushana)] == [7, 5]

    def test_settles_an_opposed_check_without_naming_a_hidden_side(self, gm, alice, asbel, ohmu):
        gm.do("oppose", character=asbel, opponent=ohmu, common="sneak")
        gm.do("roll-for-all", dice=[3, 4, 2, 3], request=gm.board.one(Request).id)
        assert (gm.log[0].facts.winner, gm.board.all(Request)) == (0, [])
        assert "Ohmu" not in alice.get("table").text

    def test_makes_nobodys_choice(self, gm, asbel, kushana):
        request = ask(gm, asbel, kushana, first="ESP", second="free", difficulty=7)
        assert "roll-for-all" not in card(gm)
        with pytest.raises(Refusal, match="without making a choice"):
            gm.do("roll-for-all", request=request)

    def test_one_of_its_rolls_is_undone_alone(self, gm, alice, asbel, kushana):
        gm.do("roll-for-all", dice=[3, 4, 2, 3], request=ask(gm, asbel, kushana, **SNEAK))
        gm.do("undo", event=entry_of(gm, "fukai.check").id)
        assert rolls(gm) == [("Kushana", 5)]
        assert "data-calls" in card(alice)

    def test_is_undone_whole_from_its_own_entry(self, gm, asbel, kushana):
        gm.do("roll-for-all", dice=[1, 1, 2, 3], request=ask(gm, asbel, kushana, **SNEAK))
        undo(gm, entry_of(gm, "rolled-for-all"))
        assert (rolls(gm), gm.board.one(Request).answered) == ([], {})
        assert gm.sheet(kushana).fumble_points == 0

    def test_takes_a_travel_morning_to_its_next_step_and_no_further(self, road):  # noqa: F811
        road.set_out()
        road.gm.do("begin-day")
        road.gm.do("roll-for-all", dice=[4, 3, 2, 3], request=road.request.id)
        assert [sheet.condition for sheet in road.sheets] == [7, 5]
        assert road.journey.step == "orientation"
        undo(road.gm, entry_of(road.gm, "rolled-for-all"))
        assert (road.journey.step, road.request.answered) == ("condition", {})


class TestRevealing:
    @pytest.fixture
    def blind(self, gm, asbel, kushana):
        """Asbel fumbles, which gives everyone a point once it is revealed."""
        request = ask(gm, asbel, kushana, **SNEAK, visibility="blind")
        gm.do("roll-for-all", dice=[1, 1, 2, 3], request=request)
        return request

    def test_the_card_waits_for_it_after_the_last_answer(self, gm, alice, blind, kushana):
        assert ("Reveal all" in card(gm), card(alice), rolls(alice)) == (True, "", [])
        assert gm.sheet(kushana).fumble_points == 0
        gm.do("reveal-request", request=blind)
        assert (card(gm), rolls(alice)) == ("", [("Asbel", 2), ("Kushana", 5)])
        assert gm.sheet(kushana).fumble_points == 1

    def test_happens_once_until_it_is_undone(self, gm, alice, kushana, blind):
        gm.do("reveal-request", request=blind)
        with pytest.raises(Refusal, match="nothing left"):
            gm.do("reveal-request", request=blind)
        gm.do("undo", event=gm.log[0].id)
        assert (rolls(alice), gm.sheet(kushana).fumble_points) == ([], 0)
        assert "Reveal all" in card(gm)

    def test_consequences_may_land_while_the_rolls_stay_hidden(self, gm, alice, kushana, blind):
        gm.do("reveal-request", request=blind, how="apply")
        assert (rolls(alice), gm.sheet(kushana).fumble_points) == ([], 1)
        gm.do("reveal-request", request=blind)
        assert gm.sheet(kushana).fumble_points == 1

    def test_a_card_put_away_is_still_revealed_from_the_log(self, gm, alice, blind):
        screen = alice.screen()
        screen.receive()
        gm.do("put-request-away", request=blind)
        assert (card(gm), screen.receive()) == ("", "")
        gm.do("reveal", event=entry_of(gm, "asked").id)
        assert len(rolls(alice)) == 2

    def test_undoing_an_answer_brings_back_a_card_put_away(self, gm, alice, blind):
        gm.do("put-request-away", request=blind)
        undo(gm, entry_of(gm, "fukai.check"))
        assert "data-calls" in card(alice)

    def test_opens_private_rolls_made_and_to_come(self, gm, alice, bob, asbel, kushana):
        request = ask(gm, asbel, kushana, **SNEAK, visibility="private")
        answer(alice, asbel, dice=[3, 4])
        gm.do("reveal-request", request=request)
        answer(bob, kushana, dice=[2, 3])
        assert rolls(alice) == rolls(bob) == [("Asbel", 7), ("Kushana", 5)]

    def test_an_open_request_leaves_no_card(self, gm, asbel, kushana):
        gm.do("roll-for-all", dice=[3, 4, 2, 3], request=ask(gm, asbel, kushana, **SNEAK))
        assert card(gm) == ""
