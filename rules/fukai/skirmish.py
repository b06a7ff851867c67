"""Fukai's blows, for the forecast of a fight."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from rules.dice import Roller
from rules.dice.remembering import Remembered
from rules.dice.rollers import Scripted
from rules.fukai.attempts import common_attempt, plan
from rules.fukai.checks import Outcome, check, outcome_of, success_chance
from rules.fukai.fights import armour_of, attack_attempt, damage, weapon_of
from rules.fukai.sheet import Sheet, die
from rules.fukai.stock import STOCK
from rules.fukai.tables import INITIATIVE, Tables
from rules.fukai.vitals import harm as lose
from rules.skirmish import Blow, Combat, Harm, Strike

_USUAL_INITIATIVE = 7
_MISS = Blow()


@dataclass(frozen=True)
class FukaiCombat(Combat[Sheet]):
    tables: Tables = STOCK

    def life(self, sheet: Sheet) -> int:
        return sheet.pv

    def initiative(self, sheet: Sheet) -> Callable[[Roller], int]:
        planned = plan(sheet, common_attempt(sheet, INITIATIVE, None, self.tables), self.tables)
        return Remembered(
            lambda roller: check(planned.sides, None, planned.bonus, roller=roller).total
        )

    def strike(self, attacker: Sheet, target: Sheet) -> Strike:
        armour = armour_of(target)
        weapon = self.best_weapon(attacker, armour)
        planned = plan(attacker, attack_attempt(attacker, weapon, 0), self.tables)
        dice, bonus = planned.sides, planned.bonus
        first, second = dice

        def hit(outcome: Outcome, roller: Roller) -> Blow:
            dealt = damage(attacker, weapon, outcome, armour, self.tables, roller=roller)
            return Blow(Harm(dealt.total))

        plain, critical = (
            Remembered(partial(hit, one)) for one in (Outcome.SUCCESS, Outcome.CRITICAL)
        )
        hits: dict[Outcome | None, Remembered[Blow]] = {
            one: critical if one is Outcome.CRITICAL else plain for one in Outcome if one.succeeded
        }

        def strike(roller: Roller, initiative: int) -> Blow:
            faces = roller.face(first), roller.face(second)
            lands = hits.get(outcome_of(dice, initiative, bonus, faces))
            return lands(roller) if lands else _MISS

        return strike

    def best_weapon(self, sheet: Sheet, armour: int) -> str | None:
        """The one that promises the most damage against a usual initiative. None is bare hands."""

        def promise(weapon: str | None) -> float:
            aim = plan(sheet, attack_attempt(sheet, weapon, _USUAL_INITIATIVE), self.tables)
            sides = die(sheet, weapon_of(sheet, weapon).damage, self.tables).sides
            faces = Scripted(range(1, sides + 1))
            hits = (
                damage(sheet, weapon, Outcome.SUCCESS, armour, self.tables, roller=faces).total
                for _ in range(sides)
            )
            return float(success_chance(aim.odds)) * sum(hits) / sides

        weapons = [key for key, item in sorted(sheet.items.items()) if item.weapon]
        return max([*weapons, None], key=promise) if weapons else None

    def suffer(self, sheet: Sheet, harm: Harm) -> Sheet:
        return lose(sheet, pv=harm.amount)
