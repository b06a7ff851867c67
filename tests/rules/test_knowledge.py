import pytest

from rules import RuleError, knowledge

TIERS = {"rare": knowledge.CRITICAL, "deep": 3, "plain": 0, "also": 0}


@pytest.mark.parametrize(
    ("margin", "success", "critical", "opened"),
    [
        (-1, False, False, ()),
        (5, False, True, ()),
        (0, True, False, ("plain", "also")),
        (2, True, False, ("plain", "also")),
        (3, True, False, ("plain", "also", "deep")),
        (99, True, False, ("plain", "also", "deep")),
        (-4, True, True, ("plain", "also", "deep", "rare")),
    ],
)
def test_a_success_opens_the_tiers_up_to_its_margin(margin, success, critical, opened):
    reach = knowledge.reach_of(margin, success=success, critical=critical)
    assert knowledge.reached(TIERS, reach) == opened


def test_what_is_known_is_not_found_again():
    assert knowledge.reached(TIERS, 3, known={"plain"}) == ("also", "deep")


@pytest.mark.parametrize("tiers", [{"low": -1}, {"text": "3"}, ["plain"]])
def test_bad_tiers_are_refused(tiers):
    with pytest.raises(RuleError):
        knowledge.reached(tiers, 0)
