"""Histoire Véritable's blows, for the forecast of a fight."""

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction

from rules.dice import Roller
from rules.dice.remembering import Remembered
from rules.histoire_veritable.combat import attack, damage_odds
from rules.histoire_veritable.health import wound
from rules.histoire_veritable.sheet import Sheet, protection, usable_weapons
from rules.histoire_veritable.tables import STOCK, Tables
from rules.skirmish import Blow, Combat, Harm, Strike


@dataclass(frozen=True)
class HistoireVeritableCombat(Combat[Sheet]):
    tables: Tables = STOCK

    def life(self, sheet: Sheet) -> int:
        """Someone who was spared can stand at 0 PV."""
        return sheet.pv + 1 if sheet.able else 0

    def initiative(self, sheet: Sheet) -> Callable[[Roller], int]:
        """The game has none."""
        return lambda roller: 0

    def strike(self, attacker: Sheet, target: Sheet) -> Strike:
        weapon = self.best_weapon(attacker, protection(target, self.tables))
        if weapon is None:
            return lambda roller, initiative: Blow()

        @Remembered
        def blow(roller: Roller) -> Blow:
            after = attack(attacker, target, weapon, roller=roller, tables=self.tables)
            dealt, own = after.wound, after.self_wound
            return Blow(
                Harm(dealt.damage, after.attack.lethal) if dealt else None,
                Harm(own.damage) if own else None,
            )

        return lambda roller, initiative: blow(roller)

    def best_weapon(self, sheet: Sheet, armour: int) -> str | None:
        """The one that promises the most damage. A campaign's tables may leave none."""

        def promise(weapon: str) -> Fraction:
            chances = damage_odds(sheet, weapon, 0, armour, self.tables)
            return sum((dealt * chance for dealt, chance in chances.items()), Fraction(0))

        return max(usable_weapons(sheet, self.tables), key=promise, default=None)

    def suffer(self, sheet: Sheet, harm: Harm) -> Sheet:
        return wound(sheet, harm.amount, lethal=harm.lethal)[0]
