"""Gaining a level. All of it is a house default."""

from dataclasses import dataclass, replace

from rules.arguments import member, whole
from rules.errors import RuleError
from rules.fukai.attributes import DICE, Attribute, step
from rules.fukai.creation import starting_pools
from rules.fukai.sheet import Sheet
from rules.fukai.stock import STOCK
from rules.fukai.tables import Tables
from rules.fukai.vitals import set_maxima


@dataclass(frozen=True)
class NextLevel:
    """`points` to split between PV and PE, and the attributes of which one must rise, if any."""

    level: int
    points: int
    raisable: tuple[Attribute, ...]


def grant_level(sheet: Sheet, tables: Tables = STOCK) -> Sheet:
    """The GM's part: the player then makes the choices, with `level_up`."""
    if sheet.level + sheet.levels_due >= tables.levels.maximum:
        raise RuleError("top_level", limit=tables.levels.maximum)
    return replace(sheet, levels_due=sheet.levels_due + 1)


def next_level(sheet: Sheet, tables: Tables = STOCK) -> NextLevel:
    level, every = sheet.level + 1, tables.levels.raise_every
    if level > tables.levels.maximum:
        raise RuleError("top_level", limit=tables.levels.maximum)
    raises = every > 0 and level % every == 0
    raisable = tuple(a for a in Attribute if raises and sheet.attributes[a] < DICE[-1])
    return NextLevel(level, tables.levels.points, raisable)


def level_up(
    sheet: Sheet, pv: int, pe: int, attribute: str | None = None, tables: Tables = STOCK
) -> Sheet:
    """Take a granted level. The maxima follow VIG and ESP, and current values rise with them."""
    offer = next_level(sheet, tables)
    if sheet.levels_due < 1:
        raise RuleError("no_level_due")
    if whole(pv, "pv", 0) + whole(pe, "pe", 0) != offer.points:
        raise RuleError("bad_level_split", points=offer.points)
    attributes = _raised(sheet, offer, attribute)
    before, after = (starting_pools(dice, None, tables) for dice in (sheet.attributes, attributes))
    grown = set_maxima(
        sheet, sheet.max_pv + pv + after.pv - before.pv, sheet.max_pe + pe + after.pe - before.pe
    )
    return replace(grown, attributes=attributes, level=offer.level, levels_due=sheet.levels_due - 1)


def _raised(sheet: Sheet, offer: NextLevel, attribute: str | None) -> dict[str, int]:
    if attribute is None:
        if offer.raisable:
            raise RuleError("must_raise_attribute")
        return sheet.attributes
    chosen = member(Attribute, attribute, "attribute")
    if chosen not in offer.raisable:
        raise RuleError("cannot_raise_attribute", attribute=chosen.value)
    return {**sheet.attributes, chosen.value: step(sheet.attributes[chosen], 1)}
