"""How large a sheet's numbers, texts and lists may be, whether typed in or imported."""

from collections.abc import Iterator
from dataclasses import asdict

from campaigns import limits
from rules import RuleError, fukai
from rules.arguments import whole
from rules.fukai import RESISTANCES, Attribute, Sheet

MAX_POINTS = 9_999
MAX_QUANTITY = 9_999
MAX_ARMOUR = 99
MAX_THINGS = 200
"""Of each kind, on one sheet or in the bag."""

# Levels, fumbles and other people's spells can take a sheet past what a form accepts.
HEADROOM = 10


def check_sheet(sheet: Sheet) -> None:
    """Raise `RuleError` for a sheet that no play could have produced."""
    fukai.validate_sheet(sheet)
    whole(len(sheet.attributes), "attributes", len(Attribute), len(Attribute))
    for item in sheet.items.values():
        if item.max_resistance not in RESISTANCES:
            raise RuleError("bad_value", name="max_resistance", value=item.max_resistance)
        whole(item.armour, "armour", 0)
        whole(item.sleepers, "sleepers", 0)
    for status in sheet.statuses.values():
        if status.difficulty is not None:
            whole(status.difficulty, "difficulty", 1)
    for name, value in _parts("sheet", asdict(sheet)):
        if isinstance(value, str):
            whole(len(value), name, 0, limits.TEXT if name == "text" else limits.NAME)
        elif isinstance(value, dict | tuple):
            whole(len(value), name, 0, limits.TABLE_ROWS)
        elif type(value) is int and name != "coins":
            whole(value, name, -HEADROOM * MAX_POINTS, HEADROOM * MAX_POINTS)


def _parts(name: str, value: object) -> Iterator[tuple[str, object]]:
    yield name, value
    if isinstance(value, dict):
        for key, part in value.items():
            yield from _parts(key, part)
    elif isinstance(value, tuple):
        for part in value:
            yield from _parts(name, part)
