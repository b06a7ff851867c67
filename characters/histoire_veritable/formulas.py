"""Skills and weapons as a reader sees them: each number with the way to it."""

from dataclasses import dataclass

from django.utils.translation import gettext

from characters.histoire_veritable.terms import signed
from rules import histoire_veritable as hv


@dataclass(frozen=True)
class SkillLine:
    key: str
    name: str
    total: hv.SkillSum

    @property
    def working(self) -> str:
        """Such as "INT 4 − 3, profession +1"."""
        total = self.total
        base = " + ".join(f"{name} {value}" for name, value in total.terms) + offset(total.offset)
        parts = [gettext("%(sum)s (counts as 0)") % {"sum": base} if total.floored else base]
        if total.profession:
            parts.append(gettext("profession %(bonus)s") % {"bonus": signed(total.profession)})
        if total.hobby:
            parts.append(gettext("hobby %(bonus)s") % {"bonus": signed(total.hobby)})
        if total.capped:
            parts.append(gettext("capped at %(limit)s") % {"limit": hv.MAX_SCORE})
        return ", ".join(parts)


def offset(number: int) -> str:
    return f" {'−' if number < 0 else '+'} {abs(number)}" if number else ""


def skill_lines(sums: dict[str, hv.SkillSum], tables: hv.Tables) -> list[SkillLine]:
    return [SkillLine(key, tables.skills[key].name, total) for key, total in sums.items()]


def bonuses(profession: hv.Profession, tables: hv.Tables) -> str:
    """Such as "Law +2, Athletics +1"."""
    given = ((skill.name, profession.bonuses.get(key)) for key, skill in tables.skills.items())
    return ", ".join(f"{name} {signed(bonus)}" for name, bonus in given if bonus)


def damage_formula(weapon: hv.Weapon) -> str:
    if weapon.multiplier.denominator == 1:
        formula = gettext("margin × %(multiplier)s")
    elif weapon.rounding is hv.Rounding.UP:
        formula = gettext("margin × %(multiplier)s, rounded up")
    else:
        formula = gettext("margin × %(multiplier)s, rounded down")
    return formula % {"multiplier": weapon.multiplier}
