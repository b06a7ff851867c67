import icepool
import pytest

from rules import RuleError
from rules import histoire_veritable as hv
from rules.dice import Scripted
from tests.rules.histoire_veritable.cast import JOURNALIST, journalist
from tests.rules.refusals import refusal


@pytest.mark.parametrize(
    ("score", "modifier", "face", "success", "margin", "critical"),
    [
        (4, 0, 2, True, 2, False),
        (4, 0, 5, False, 1, False),
        (4, -1, 3, True, 0, False),
        (6, 0, 6, True, 0, False),
        (0, 0, 1, False, 1, False),
        (6, 3, 1, True, 8, True),
        (6, 3, 2, True, 7, False),
        (0, -3, 4, False, 7, False),
        (0, -3, 5, False, 8, True),
        (0, -3, 6, False, 8, True),
    ],
)
def test_the_margin_is_the_distance_to_the_modified_score_up_to_eight(
    score, modifier, face, success, margin, critical
):
    result = hv.check(score=score, modifier=modifier, roller=Scripted([face]))
    assert (result.success, result.margin, result.critical) == (success, margin, critical)
    assert result.face == face


def test_the_seven_difficulties_run_from_plus_three_to_minus_three():
    keys = ["unmissable", "very_easy", "easy", "normal", "hard", "arduous", "impossible"]
    assert [hv.modifier_of(key) for key in keys] == [3, 2, 1, 0, -1, -2, -3]
    assert [hv.difficulty_of(n) for n in range(3, -4, -1)] == keys


@pytest.mark.parametrize(
    ("basis", "score"),
    [
        ("law", 3),
        ("RAP", 4),
        (["INT", "PER"], 4),
        (["FOR", "END"], 3),
        (["FOR", "END", "PER"], 3),
        (["INT", "VOL", "FOR"], 3),
        (["INT", "VOL", "FOR", "END"], 3),
        (["INT", "VOL", "FOR", "RAP"], 4),
    ],
)
def test_an_average_goes_to_the_nearest_with_halves_up(basis, score):
    assert hv.score(journalist(), basis) == score


@pytest.mark.parametrize(
    ("basis", "reason"),
    [
        ([], "bad_average"),
        (list(JOURNALIST)[:5], "bad_average"),
        (["INT", "INT"], "repeated_characteristic"),
        (["INT", "law"], "bad_value"),
        ("magic", "unknown_skill"),
        (3, "bad_value"),
    ],
)
def test_a_check_rests_on_a_skill_or_up_to_four_characteristics(basis, reason):
    with refusal(reason):
        hv.score(journalist(), basis)


@pytest.mark.parametrize(
    ("score", "modifier"), [(7, 0), (-1, 0), (3, 4), (3, -4), ("3", 0), (3.0, 0), (3, None)]
)
def test_a_score_or_modifier_that_the_game_lacks_is_refused(score, modifier):
    with pytest.raises(RuleError):
        hv.check(score, modifier, roller=Scripted([1]))


@pytest.mark.parametrize("score", range(7))
def test_odds_agree_with_icepool(score):
    for modifier in range(-3, 4):
        gap = score + modifier - icepool.d6
        assert hv.odds(score, modifier) == {
            "critical_success": gap.probability(">=", 8),
            "success": gap.probability(">=", 0) - gap.probability(">=", 8),
            "failure": gap.probability("<", 0) - gap.probability("<=", -8),
            "critical_failure": gap.probability("<=", -8),
        }
        assert hv.success_chance(score, modifier) == gap.probability(">=", 0)


def test_successes_at_different_secret_difficulties_look_the_same():
    seen = {hv.veil(hv.check(6, modifier, roller=Scripted([1]))) for modifier in range(-3, 4)}
    assert seen == {hv.VeiledCheck(score=6, face=1, success=True)}
