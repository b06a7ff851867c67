"""Spending energy or a fumble point for a bonus."""

from dataclasses import dataclass, replace

from rules.arguments import whole
from rules.errors import RuleError
from rules.fukai.guards import flag
from rules.fukai.sheet import Sheet
from rules.fukai.tables import CONDITION, DAMAGE, INITIATIVE


@dataclass(frozen=True)
class Concentration:
    bonus: int = 0
    pe_cost: int = 0
    fumble_point_cost: int = 0


def share(amount: int, parts: int, round_up: bool) -> int:
    """A half or a quarter of a pool: rounded down, unless the campaign rounds up."""
    return -(-amount // parts) if flag(round_up, "round_up") else amount // parts


def concentrate(
    pe: int,
    *,
    energy: bool = False,
    fumble_point: bool = False,
    technical: bool = False,
    round_up: bool = False,
) -> Concentration:
    """Half the current PE (at least 1) or a fumble point gives +1; both +2, or +3 to Technique."""
    whole(pe, "pe", 0)
    spent = flag(energy, "energy") + flag(fumble_point, "fumble_point")
    if energy and pe == 0:
        raise RuleError("no_energy")
    bonus = 3 if flag(technical, "technical") and spent == 2 else spent
    return Concentration(bonus, max(1, share(pe, 2, round_up)) if energy else 0, int(fumble_point))


def may_concentrate(check: str | None) -> bool:
    return check not in (CONDITION, INITIATIVE, DAMAGE)


def pay_concentration(sheet: Sheet, cost: Concentration) -> Sheet:
    if cost.pe_cost > sheet.pe:
        raise RuleError("no_energy")
    if cost.fumble_point_cost > sheet.fumble_points:
        raise RuleError("no_fumble_point")
    return replace(
        sheet,
        pe=sheet.pe - cost.pe_cost,
        fumble_points=sheet.fumble_points - cost.fumble_point_cost,
    )
