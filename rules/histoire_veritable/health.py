"""Losing PV, and the GM's calls that give them back."""

from dataclasses import dataclass, replace

from rules.arguments import whole
from rules.errors import RuleError
from rules.histoire_veritable.sheet import Sheet

MAX_AMOUNT = 999


@dataclass(frozen=True)
class Wound:
    """`damage` is counted after armour, and `absorbed` is what the armour stopped."""

    damage: int
    absorbed: int = 0
    knocked_out: bool = False
    killed: bool = False


def wound(
    sheet: Sheet, damage: int, *, armour: int = 0, lethal: bool = False
) -> tuple[Sheet, Wound]:
    """One blow. Over half the maximum PV knocks out; reaching 0 PV, or a `lethal` blow, kills."""
    absorbed = min(whole(damage, "damage", 0, MAX_AMOUNT), whole(armour, "armour", 0, MAX_AMOUNT))
    taken = damage - absorbed
    # A graze does not finish someone whom the GM has spared at 0 PV.
    if lethal or taken >= max(sheet.pv, 1):
        corpse = replace(sheet, pv=0, conscious=False, dead=True)
        return corpse, Wound(taken, absorbed, killed=not sheet.dead)
    knocked_out = sheet.conscious and 2 * taken > sheet.max_pv
    hurt = replace(sheet, pv=sheet.pv - taken, conscious=sheet.conscious and not knocked_out)
    return hurt, Wound(taken, absorbed, knocked_out=knocked_out)


def _require_alive(sheet: Sheet) -> None:
    if sheet.dead:
        raise RuleError("character_is_dead")


def heal(sheet: Sheet, amount: int) -> Sheet:
    """Give PV back, up to the maximum. Waking up is a call of its own."""
    _require_alive(sheet)
    pv = min(sheet.pv + whole(amount, "amount", 0, MAX_AMOUNT), sheet.max_pv)
    left_over = amount - (pv - sheet.pv)
    excess = max(sheet.excess_wounds - left_over, 0) if sheet.pv else 0
    return replace(sheet, pv=pv, excess_wounds=excess)


def wake(sheet: Sheet) -> Sheet:
    _require_alive(sheet)
    return replace(sheet, conscious=True)


def knock_out(sheet: Sheet) -> Sheet:
    return replace(sheet, conscious=False)


def spare(sheet: Sheet) -> Sheet:
    """The GM overrules a death: the character lives, unconscious, at the PV they have."""
    if not sheet.dead:
        raise RuleError("character_is_alive")
    return replace(sheet, dead=False, conscious=False)


def set_pv(sheet: Sheet, pv: int) -> Sheet:
    """Correct the count, which is no blow: falling to 0 kills, and rising from 0 spares."""
    if whole(pv, "pv", 0, sheet.max_pv) == sheet.pv:
        return sheet
    conscious = sheet.conscious and pv > 0
    return replace(sheet, pv=pv, dead=pv == 0, conscious=conscious, excess_wounds=0)
