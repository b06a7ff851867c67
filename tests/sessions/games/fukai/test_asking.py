import pytest

from campaigns.refusals import Refusal
from rules import fukai
from sessions.frame.requests.state import Request
from tests.sessions.games.fukai.pending import answer, request_id

ROPE = fukai.Item(name="Rope", bonus=1, checks=("climb",))


def test_one_tap_answers_with_what_fits_the_check(gm, alice, hero):
    asbel = hero(alice, items={"rope": ROPE})
    gm.do("ask", characters=[asbel], common="climb", level="hard", circumstance=-2)
    assert "Climb or run (VIG + AGI) · Hard 9 · Circumstances −2" in alice.get("table").text
    answer(alice, asbel, dice=[5, 5])
    result = alice.log[0].facts.throw.result
    assert (result.total, result.outcome) == (9, "narrow")


def test_a_player_cannot_change_what_the_gm_fixed(gm, alice, asbel):
    gm.do("ask", characters=[asbel], common="recall", difficulty=11, circumstance=-1)
    cheat = {"common": "climb", "second": "VIG", "level": "easy", "difficulty": 2}
    answer(alice, asbel, circumstance=5, visibility="private", **cheat)
    result = gm.log[0].facts.throw.result
    assert (result.dice, result.difficulty, result.bonus) == ((4, 4), 11, -1)
    assert gm.log[0].audience == "all"


def test_a_request_is_answered_once_by_each(gm, alice, bob, asbel, kushana):
    gm.do("ask", characters=[asbel, kushana], common="notice")
    request = request_id(gm)
    answer(alice, asbel)
    with pytest.raises(Refusal, match="already been answered"):
        alice.do("check", request=request, character=asbel)
    answer(gm, kushana)
    assert gm.board.all(Request) == []


def test_the_gm_may_leave_the_second_attribute_to_the_player(gm, alice, asbel):
    gm.do("ask", characters=[asbel], first="ESP", second="free", difficulty=7)
    assert 'name="second" value="VIG"' in alice.get("table").text
    with pytest.raises(Refusal):
        answer(alice, asbel)
    answer(alice, asbel, second="VIG")
    assert alice.log[0].facts.throw.result.dice == (4, 8)


def test_the_gm_may_call_for_one_die_alone(gm, alice, asbel):
    gm.do("ask", characters=[asbel], first="INS", difficulty=7)
    answer(alice, asbel, dice=[6])
    assert alice.log[0].facts.throw.result.outcome == "failure"


def test_under_a_secret_difficulty_a_narrow_success_reads_as_a_success(gm, alice, asbel):
    gm.do("ask", characters=[asbel], common="climb", level="hard", secret=True)
    form = alice.get("act", "check", request=request_id(gm), character=asbel.public_id).text
    assert 'class="odds"' not in form
    assert "to succeed" not in form
    answer(alice, asbel, dice=[4, 5])
    seen = alice.log[0].facts
    assert (seen.throw.result.outcome, seen.throw.result.margin) == ("success", None)
    assert seen.luck()[0].odds is None
    assert gm.log[0].facts.throw.rolled.quality == "narrow_success"
    gm.do("reveal", event=gm.log[0].id)
    assert "Narrow success" in alice.get("table").text


def test_the_gms_own_public_roll_may_have_a_secret_difficulty(gm, alice, asbel):
    gm.do("check", character=asbel, common="climb", level="hard", keep_secret=True)
    assert alice.log[0].facts.throw.result.difficulty is None
    assert gm.log[0].facts.throw.result.difficulty == 9


def test_a_blind_roll_pays_at_once_and_lands_at_its_reveal(gm, alice, hero, kushana):
    asbel = hero(alice, items={"rope": ROPE})
    gm.do("ask", characters=[asbel], common="climb", level="hard", visibility="blind")
    answer(alice, asbel, concentration="energy", dice=[1, 1])
    sheet = alice.sheet(asbel)
    assert (sheet.pe, sheet.fumble_points, sheet.items["rope"].resistance) == (4, 0, 3)
    assert alice.log[0].kind == "concealed"
    gm.do("reveal", event=gm.log[0].id)
    sheet = alice.sheet(asbel)
    assert (sheet.pe, sheet.fumble_points, sheet.items["rope"].resistance) == (4, 1, 2)
    assert gm.sheet(kushana).fumble_points == 1


def test_a_private_roll_is_for_its_player_and_the_gm(gm, alice, bob, asbel):
    gm.do("ask", characters=[asbel], common="climb", visibility="private")
    answer(alice, asbel)
    kinds = [person.log[0].kind for person in (gm, alice, bob)]
    assert kinds == ["fukai.check", "fukai.check", "asked"]


def test_real_dice_follow_the_same_rules(campaign, alice, asbel):
    campaign.typed_dice = True
    campaign.save()
    with pytest.raises(Refusal, match="no face 5"):
        alice.do("check", common="recall", faces="5 1")
    alice.do("check", common="recall", faces="1 1")
    assert alice.log[0].typed
    assert alice.sheet(asbel).fumble_points == 1
