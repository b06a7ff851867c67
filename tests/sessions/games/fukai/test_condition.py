from fractions import Fraction

import pytest

from campaigns.refusals import Refusal
from rules import fukai
from sessions.frame.requests.state import Request
from sessions.games.fukai.travel.leg_fields import as_fields
from tests.sessions.games.fukai.pending import answer
from tests.sessions.games.fukai.tables import edit


@pytest.mark.parametrize(
    ("dice", "brings"),
    [([8, 3], (11, True, False)), ([7, 3], (10, False, False)), ([1, 2], (3, False, False))],
)
def test_the_total_is_the_days_condition(alice, asbel, dice, brings):
    alice.do("condition", dice=dice)
    sheet = alice.sheet(asbel)
    assert (sheet.condition, sheet.may_raise, sheet.must_suffer) == brings


def test_two_ones_bring_a_status_to_pick_and_a_fumbles_points(alice, asbel, kushana):
    alice.do("condition", dice=[1, 1])
    assert alice.sheet(asbel).must_suffer
    assert alice.sheet(kushana).fumble_points == 1
    assert "Worn out" in alice.get("table").text


def test_last_nights_camp_counts_once(alice, hero):
    asbel = hero(alice, next_condition=-1)
    alice.do("condition", dice=[1, 2])
    sheet = alice.sheet(asbel)
    assert (sheet.condition, sheet.must_suffer, sheet.next_condition) == (2, True, 0)


def test_yesterdays_raise_ends_before_the_roll_but_statuses_apply(alice, hero):
    asbel = hero(alice, raised="ESP", statuses={"poisoned": fukai.Status(None)})
    alice.do("condition", dice=[6, 3])
    assert alice.log[0].facts.throw.result.dice == (6, 4)
    assert (alice.sheet(asbel).raised, list(alice.sheet(asbel).statuses)) == (None, ["poisoned"])


@pytest.mark.parametrize(("exceed", "left"), [(False, []), (True, ["injured"])])
def test_reaching_a_difficulty_cures_unless_the_campaign_asks_more(
    campaign, alice, hero, exceed, left
):
    edit(campaign, "FukaiOptions", exceed_to_cure=exceed)
    asbel = hero(alice, statuses={"injured": fukai.Status(6)})
    alice.do("condition", dice=[3, 3])
    assert list(alice.sheet(asbel).statuses) == left


def test_nobody_concentrates_on_condition(alice, asbel):
    with pytest.raises(Refusal):
        alice.do("condition", concentration="energy")


def test_the_form_gives_the_chances_of_the_mornings_two_ends(alice, asbel):
    # A d8 and a d4 pass 10 in 3 throws of 32.
    tiles = alice.get("act", "condition").context["form"].tiles()
    assert [chance * 32 for _label, chance, _tone in tiles] == [3, 1, 1]


def test_the_gm_asks_everyone_present_once(gm, alice, bob, asbel, kushana):
    gm.do("ask-condition")
    with pytest.raises(Refusal, match="nobody left"):
        gm.do("ask-condition")
    answer(alice, asbel, dice=[4, 3])
    bob.do("condition", dice=[2, 3])
    assert [gm.sheet(c).condition for c in (asbel, kushana)] == [7, 5]
    assert gm.board.all(Request) == []


def test_on_the_road_the_check_goes_through_the_journeys_request(gm, alice, asbel):
    gm.do("plan-journey", transport="on_foot", **as_fields([fukai.Leg("plain", Fraction(40))]))
    gm.do("begin-day")
    assert "ask-condition" not in gm.get("table").text
    with pytest.raises(Refusal, match="journey is waiting"):
        alice.do("condition")


def test_undone_it_gives_back_the_status_that_it_ended(gm, alice, hero):
    asbel = hero(alice, statuses={"injured": fukai.Status(6)}, condition=4)
    before = alice.sheet(asbel)
    alice.do("condition", dice=[8, 4])
    gm.do("undo", event=gm.log[0].id)
    assert alice.sheet(asbel) == before
