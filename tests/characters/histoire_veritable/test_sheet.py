from dataclasses import replace

import pytest

from characters.histoire_veritable.sheet import SHEET
from rules import RuleError
from rules import histoire_veritable as hv


@pytest.mark.parametrize(
    "odd",
    [
        {"pv": 4},
        {"dead": True, "conscious": False},
        {"dead": True, "pv": 0},
        {"looks": "x" * 20_001},
        {"profession": "x" * 1_000},
    ],
)
def test_an_imported_sheet_that_no_play_could_give_is_refused(odd):
    with pytest.raises(RuleError):
        SHEET.check(replace(hv.quick_sheet(), **odd), hv.STOCK)


def test_a_sheet_from_a_campaign_with_other_tables_is_accepted_and_shown():
    foreign = {"profession": "spy", "hobbies": {"x": 2}, "weapons": {"y": True}, "armour": "z"}
    sheet = replace(hv.quick_sheet(), **foreign)
    SHEET.check(sheet, hv.STOCK)
    assert len(SHEET.context(sheet, hv.STOCK)["skills"]) == 12
