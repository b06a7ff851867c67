"""An attack before its dice: who rolls what, with which weapon."""

from dataclasses import dataclass
from enum import StrEnum

from rules.arguments import member, whole
from rules.errors import RuleError
from rules.reves.checks import DICE, Stake, stake
from rules.reves.ladders import DIFFICULTIES, Difficulty, harder, scene_difficulty
from rules.reves.sheet import Characteristic, Sheet, contact_weapon, require_able, usable_weapons
from rules.reves.tables import STOCK, Tables, Weapon


class Target(StrEnum):
    LARGE = "large"
    ORDINARY = "ordinary"
    SMALL = "small"
    MOVING = "moving"
    DISTANT = "distant"
    POINT_BLANK = "point_blank"


_EASIER_TARGETS = {Target.LARGE: Difficulty.EASY, Target.ORDINARY: Difficulty.MEDIUM}


def shot_difficulty(
    target: str = Target.ORDINARY, light: int = 0, scene: str | None = None
) -> Difficulty | None:
    """The target's difficulty, `light` steps harder (or easier), and no less than the scene's.

    `None` at point blank, which needs no roll.
    """
    aimed = member(Target, target, "target")
    step = DIFFICULTIES.index(_EASIER_TARGETS.get(aimed, Difficulty.HARD))
    step = min(max(step + whole(light, "light", -3, 3), 0), len(DIFFICULTIES) - 1)
    difficulty = harder(DIFFICULTIES[step], scene)
    return None if aimed is Target.POINT_BLANK else difficulty


@dataclass(frozen=True)
class Engagement:
    """An attack before its dice. Build one with `contact`, `unopposed` or `ranged`.

    A side without a stake does not roll. `riposte` is the defender's weapon, if they strike back.
    """

    weapon: Weapon
    damage: int
    attacker: Stake | None = None
    defender: Stake | None = None
    riposte: tuple[Weapon, int] | None = None

    @property
    def dice(self) -> tuple[int, ...]:
        return DICE * sum(side is not None for side in (self.attacker, self.defender))


def contact(
    attacker: Sheet,
    defender: Sheet,
    *,
    weapon: str | None = None,
    dodge: bool = False,
    scene: str | None = None,
    tables: Tables = STOCK,
) -> Engagement:
    """An Agilité duel where either side may hit, unless the defender gives that up to dodge."""
    require_able(attacker)
    _require_standing(defender)
    used = _in_hand(attacker, weapon)
    ours, theirs = (_agility(sheet, scene, tables) for sheet in (attacker, defender))
    answer = contact_weapon(defender)
    riposte = None if dodge else (answer, tables.damage[answer])
    return Engagement(used, tables.damage[used], ours, theirs, riposte)


def unopposed(attacker: Sheet, *, weapon: str | None = None, tables: Tables = STOCK) -> Engagement:
    """Close combat with someone who is out of action: it hits with no roll, as at point blank."""
    require_able(attacker)
    used = _in_hand(attacker, weapon)
    return Engagement(used, tables.damage[used])


def ranged(
    attacker: Sheet,
    defender: Sheet,
    *,
    target: str = Target.ORDINARY,
    light: int = 0,
    dodge: bool = False,
    scene: str | None = None,
    tables: Tables = STOCK,
) -> Engagement:
    """A Perception check, which a dodger opposes. Point blank hits, and cannot be dodged."""
    require_able(attacker)
    if Weapon.RANGED not in usable_weapons(attacker):
        raise RuleError("no_ranged_weapon")
    difficulty = shot_difficulty(target, light, scene)
    damage = tables.damage[Weapon.RANGED]
    if difficulty is None:
        if dodge:
            raise RuleError("cannot_dodge_point_blank")
        return Engagement(Weapon.RANGED, damage)
    aim = stake(attacker.rating(Characteristic.PERCEPTION), difficulty, tables)
    if not dodge:
        return Engagement(Weapon.RANGED, damage, aim)
    _require_standing(defender)
    return Engagement(Weapon.RANGED, damage, aim, _agility(defender, scene, tables))


def _in_hand(attacker: Sheet, weapon: str | None) -> Weapon:
    used = contact_weapon(attacker) if weapon is None else member(Weapon, weapon, "weapon")
    if used not in (Weapon.BARE_HANDS, contact_weapon(attacker)):
        raise RuleError("no_contact_weapon")
    return used


def _require_standing(defender: Sheet) -> None:
    if defender.out_of_action:
        raise RuleError("defender_out_of_action")


def _agility(sheet: Sheet, scene: str | None, tables: Tables) -> Stake:
    return stake(sheet.rating(Characteristic.AGILITY), scene_difficulty(scene), tables)
