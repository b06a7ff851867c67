from fractions import Fraction

import pytest

from campaigns.refusals import Refusal
from campaigns.reves.models import RevesThresholds
from campaigns.tables.storage import renew_stamp
from tests.sessions.games.reves.cast import answer, odds


@pytest.mark.parametrize(
    ("characteristic", "difficulty", "threshold"),
    [
        ("power", "easy", 7),
        ("strength", "medium", 7),
        ("perception", "hard", 6),
        ("agility", "very_hard", 5),
    ],
)
def test_a_check_succeeds_up_to_its_threshold(alice, ana, characteristic, difficulty, threshold):
    for total, verdict in ((threshold, "success"), (threshold + 1, "failure")):
        alice.do("check", characteristic=characteristic, difficulty=difficulty, dice=[3, total - 3])
        assert alice.log[0].facts.verdict() == verdict
    assert f"threshold {threshold}, margin −1" in alice.get("table").text


def test_the_form_shows_the_exact_odds(alice, ana):
    assert odds(alice, "check", characteristic="perception") == [Fraction(26, 36)]
    assert "41.7%" in alice.get("act", "check", characteristic="education", difficulty="hard").text


def test_a_roll_keeps_its_own_odds_for_the_history(alice, ana):
    alice.do("check", characteristic="agility", dice=[6, 6])
    (luck,) = alice.log[0].facts.luck()
    assert luck.odds == {"success": Fraction(30, 36), "failure": Fraction(6, 36)}


@pytest.mark.parametrize("field", ["characteristic", "difficulty"])
def test_an_unknown_choice_comes_back_beside_its_field(alice, ana, field):
    assert list(alice.post("act", "check", **{field: "luck"}).context["form"].errors) == [field]


def test_a_check_follows_the_scene_until_it_is_lifted(gm, alice, ana):
    gm.do("scene", difficulty="hard", label="A storm")
    assert "A storm" in alice.get("table").text
    alice.do("check")
    alice.do("check", difficulty="medium")
    gm.do("scene")
    alice.do("check")
    rolled = [entry.facts.throw.difficulty for entry in alice.log if entry.kind == "reves.check"]
    assert rolled == ["medium", "medium", "hard"]


def test_a_request_is_answered_once_in_one_tap(gm, alice, ana):
    gm.do("ask", characters=[ana], characteristic="power", difficulty="hard", label="The curse")
    assert "The curse · Power · difficulty Hard" in alice.get("table").text
    answer(alice, ana, [1, 2])
    assert (alice.log[0].facts.throw.margin, alice.log[0].facts.label) == (0, "The curse")
    assert "data-calls" not in alice.get("table").text


def test_the_gm_may_leave_the_characteristic_to_the_player(gm, alice, ana):
    gm.do("ask", characters=[ana])
    answer(alice, ana, characteristic="education")
    assert alice.log[0].facts.throw.trait == "education"


def test_a_secret_difficulty_is_told_at_the_reveal(gm, alice, ana):
    gm.do("ask", characters=[ana], characteristic="agility", difficulty="hard", secret=True)
    answer(alice, ana, [1, 2])
    throw = alice.log[0].facts.throw
    assert (throw.success, throw.difficulty, throw.margin, throw.chance) == (True, None, None, None)
    gm.do("reveal", event=gm.log[0].id)
    assert alice.log[1].facts.throw.margin == 4


def test_real_dice_are_read_and_a_seven_is_refused(alice, ana, real_dice):
    alice.do("check", faces="4 5")
    assert (alice.log[0].facts.throw.total, alice.log[0].typed) == (9, True)
    with pytest.raises(Refusal, match="no face 7"):
        alice.do("check", faces="7 1")


def test_the_books_grid_replaces_ours_in_play_and_in_the_notice(gm, alice, ana, campaign):
    grid = gm.url("table-rows", "thresholds")
    assert grid in gm.get("table").text
    assert "house defaults" not in alice.get("table").text
    RevesThresholds.objects.filter(campaign=campaign, key="excellent").update(medium=10)
    renew_stamp(campaign)
    alice.do("check", characteristic="agility", dice=[5, 5])
    assert alice.log[0].facts.verdict() == "success"
    page = gm.get("table").text
    assert grid not in page
    assert gm.url("table-rows", "damage") in page
    assert alice.get("rules").text.count("This campaign’s values") == 1


def test_the_rules_page_credits_the_authors_and_has_each_linked_section(alice):
    page = alice.get("rules").text
    assert "Thomas Laborey" in page
    for section in ("checks", "duels", "combat", "health", "chases"):
        assert f'id="{section}"' in page
