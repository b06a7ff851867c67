"""The blows of REVES, for the forecast of a fight."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial

from rules.dice import Roller
from rules.dice.remembering import Remembered
from rules.reves.combat import Fighter, roll_attack
from rules.reves.duels import initiative_check, initiative_rank
from rules.reves.engagement import Engagement, contact, ranged
from rules.reves.health import wound
from rules.reves.ladders import rung
from rules.reves.sheet import Sheet, usable_weapons
from rules.reves.tables import STOCK, Tables, Weapon
from rules.skirmish import Blow, Combat, Harm, Strike


def _blow(engagement: Engagement, roller: Roller) -> Blow:
    rolled = roll_attack(engagement, roller=roller)
    return Blow(
        Harm(rolled.damage) if rolled.victim is Fighter.DEFENDER else None,
        Harm(rolled.damage) if rolled.victim is Fighter.ATTACKER else None,
    )


@dataclass(frozen=True)
class RevesCombat(Combat[Sheet]):
    """Whoever has a ranged weapon shoots; the others close in, and may be hit in return."""

    tables: Tables = STOCK
    scene: str | None = None
    _blows: dict[Engagement, Remembered[Blow]] = field(default_factory=dict, init=False, repr=False)

    def life(self, sheet: Sheet) -> int:
        return rung(sheet.health)

    def initiative(self, sheet: Sheet) -> Callable[[Roller], int]:
        def rank(roller: Roller) -> int:
            rolled = initiative_check(sheet, self.scene, roller=roller, tables=self.tables)
            return initiative_rank(rolled)

        return Remembered(rank)

    def strike(self, attacker: Sheet, target: Sheet) -> Strike:
        if Weapon.RANGED in usable_weapons(attacker):
            engagement = ranged(attacker, target, scene=self.scene, tables=self.tables)
        else:
            engagement = contact(attacker, target, scene=self.scene, tables=self.tables)
        blow = self._blows.setdefault(engagement, Remembered(partial(_blow, engagement)))
        return lambda roller, initiative: blow(roller)

    def suffer(self, sheet: Sheet, harm: Harm) -> Sheet:
        return wound(sheet, harm.amount, tables=self.tables)[0]
