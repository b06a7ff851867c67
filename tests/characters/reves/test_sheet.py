from dataclasses import replace

import pytest

from characters.reves.sheet import SHEET
from rules import RuleError, reves
from tests.sessions.games.reves.cast import ANA


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"trade": "x" * 101}, "oversized_sheet"),
        ({"anecdotes": {"power": "x" * 20_001}}, "oversized_sheet"),
        ({"anecdotes": {"luck": "x"}}, "bad_value"),
        ({"vehicles": {}}, "stray_vehicle"),
        ({"ratings": {**ANA.ratings, "power": "superhuman"}}, "superhuman_is_for_creatures"),
    ],
)
def test_an_import_that_no_play_could_produce_is_refused(change, reason):
    SHEET.check(ANA, reves.STOCK)
    with pytest.raises(RuleError, match=reason):
        SHEET.check(replace(ANA, **change), reves.STOCK)


def test_health_is_charted_by_its_rung():
    assert [SHEET.level(health) for health in (None, "weak", "excellent")] == [0, 1, 4]
