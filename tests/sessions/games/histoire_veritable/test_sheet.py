import re

import pytest

from campaigns.refusals import Refusal
from tests.sessions.games.histoire_veritable.conftest import HOBBIES, JOURNALIST

KEPT = {f"hobby_{key}": points for key, points in HOBBIES.items()}


def scores(person, character):
    page = person.get("sheet", character.public_id).text
    return {k: int(n) for k, n in re.findall(r'data-skill="(.*?)".*?<b>(\d)</b>', page, re.DOTALL)}


def opened(person, action, character):
    """What a browser would send back from this form, untouched."""
    form = person.get("act", action, character=character.public_id).context["form"]
    seen = {f"initial-{name}": value for name, value in form.stored.items()}
    return {"character": character, **form.stored, **seen}


def test_each_skill_shows_its_sum_and_opens_a_check_for_its_player(alice, bob, leo):
    page = alice.get("sheet", leo.public_id).text
    assert "INT 4 − 3, profession +1, hobby +1" in page
    assert "basis=law" in page
    assert "basis=law" not in bob.get("sheet", leo.public_id).text


def test_a_negative_base_is_raised_to_zero_before_the_professions_bonus(bob, nora):
    assert scores(bob, nora)["law"] == 2
    assert "INT 1 − 3 (counts as 0), profession +2" in bob.get("sheet", nora.public_id).text


def test_a_new_skill_appears_on_existing_sheets_and_can_be_checked(alice, leo, rewrite):
    row = {"key": "hacking", "name": "Hacking", "characteristics": ["INT", "VOL"], "offset": -5}
    rewrite("skills", put=row)
    assert scores(alice, leo)["hacking"] == 3
    alice.do("check", basis="hacking", dice=[1])
    assert (alice.log[0].facts.label, alice.log[0].facts.check.margin) == ("Hacking", 2)


def test_the_gm_can_go_back_to_the_listed_offset(alice, leo, rewrite):
    rewrite("skills", put={"key": "science", "offset": -12})
    assert scores(alice, leo)["science"] == 0


def test_a_sheet_outlives_the_rows_that_it_names(gm, alice, leo, rewrite):
    alice.do("gear", character=leo, weapon_blade=True, armour="leather_jacket")
    rewrite("professions", drop="journalist")
    rewrite("weapons", drop="blade")
    rewrite("armour", drop="leather_jacket")
    assert scores(alice, leo)["eloquence"] == 1
    for action in ("gear", "hobbies", "scores"):
        gm.do(action, **opened(gm, action, leo))
    alice.do("hobbies", **opened(alice, "hobbies", leo) | {"hobby_law": 0})
    alice.do("attack", target=":none", dice=[3])
    assert alice.log[0].facts.label == "Bare hands"


def test_two_people_editing_different_texts_both_keep_their_work(gm, alice, leo):
    hers, his = opened(alice, "description", leo), opened(gm, "description", leo)
    alice.do("description", **hers | {"looks": "Tall"})
    gm.do("description", **his | {"phobias": "Dogs"})
    assert (gm.sheet(leo).looks, gm.sheet(leo).phobias) == ("Tall", "Dogs")


def test_two_people_editing_one_text_see_both_versions(gm, alice, leo):
    hers = opened(alice, "description", leo) | {"looks": "Tall", "character": leo.public_id}
    gm.do("description", character=leo, looks="Short")
    page = alice.post("act", "description", **hers).text
    assert ("Tall" in page, "Short" in page, gm.sheet(leo).looks) == (True, True, "Short")


def test_two_people_adding_different_weapons_both_have_their_way(gm, alice, leo):
    hers, his = opened(alice, "gear", leo), opened(gm, "gear", leo)
    alice.do("gear", **hers | {"weapon_blade": True})
    gm.do("gear", **his | {"weapon_handgun": True})
    assert gm.sheet(leo).weapons == {"blade": True, "handgun": True}
    assert "takes: Hunting knife" in alice.get("table").text


def test_a_wound_taken_while_the_gm_edits_scores_is_kept(gm, leo):
    form = opened(gm, "scores", leo)
    gm.do("health", characters=leo, effect="damage", amount=1)
    gm.do("scores", **form | {"INT": 6})
    assert (gm.sheet(leo).pv, scores(gm, leo)["history"]) == (3, 6)


def test_hit_points_never_stand_above_the_maximum(gm, leo):
    gm.do("scores", **opened(gm, "scores", leo) | {"END": 1, "VOL": 1})
    assert gm.sheet(leo).pv == 1
    with pytest.raises(Refusal, match="at most 4 HP"):
        gm.do("scores", character=leo, pv=5, **JOURNALIST)


def test_a_player_keeps_to_five_hobby_points_and_the_gm_does_not(gm, alice, leo):
    with pytest.raises(Refusal, match="5 points at most"):
        alice.do("hobbies", character=leo, hobby_arts=1, **KEPT)
    gm.do("hobbies", character=leo, hobby_arts=1, **KEPT)
    assert scores(alice, leo)["arts"] == 3


def test_a_hobby_past_six_is_refused_beside_its_skill(alice, leo):
    emptied = dict.fromkeys(KEPT, 0)
    response = alice.post("act", "hobbies", character=leo.public_id, hobby_history=3, **emptied)
    assert list(response.context["form"].errors) == ["hobby_history"]


def test_nobody_edits_another_players_sheet(bob, leo):
    with pytest.raises(Refusal, match="not available"):
        bob.do("gear", character=leo, weapon_blade=True)


def test_a_score_cannot_be_undone_under_a_roll_that_used_it(gm, alice, leo):
    gm.do("scores", **opened(gm, "scores", leo) | {"INT": 6})
    edit = gm.log[0].id
    alice.do("check", basis="law")
    with pytest.raises(Refusal, match="later entry"):
        gm.do("undo", event=edit)


@pytest.mark.parametrize("pv", [4, 2])
def test_scores_lowered_and_put_back_leave_the_hit_points_as_they_were(gm, leo, pv):
    for change in ({"pv": pv}, {"END": 1, "VOL": 1}, {"END": 3}, {"VOL": 4}):
        gm.do("scores", **opened(gm, "scores", leo) | change)
    assert (gm.sheet(leo).pv, gm.sheet(leo).max_pv) == (pv, 4)
