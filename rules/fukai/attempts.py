"""A character's check: from what is declared to its dice, modifiers, odds and result."""

from dataclasses import dataclass, replace
from fractions import Fraction

from rules.arguments import whole
from rules.dice import Roller
from rules.errors import RuleError
from rules.fukai.attributes import Attribute, CharacterType
from rules.fukai.checks import (
    Check,
    Outcome,
    check,
    odds,
    quality,
    require_check,
    under_secret_difficulty,
)
from rules.fukai.concentration import (
    Concentration,
    concentrate,
    may_concentrate,
    pay_concentration,
)
from rules.fukai.condition import wake
from rules.fukai.gear import in_service
from rules.fukai.guards import row
from rules.fukai.sheet import CurrentDie, Modifier, Sheet, Source, die
from rules.fukai.stock import STOCK
from rules.fukai.tables import CONDITION, INITIATIVE, TRAVEL_CHECKS, Tables


@dataclass(frozen=True)
class Attempt:
    """All that is declared before a roll.

    `check` is the key of a common check, if it is one. `talents` and `items` are the ids of those
    claimed, `item_in_use` the one that a fumble wears, and `helped` the number of successful helps.
    `energy` and `fumble_point` are the two ways to concentrate.
    """

    attributes: tuple[Attribute, ...]
    difficulty: int | None = None
    check: str | None = None
    talents: tuple[str, ...] = ()
    items: tuple[str, ...] = ()
    item_in_use: str | None = None
    landscape: str | None = None
    circumstance: int = 0
    helped: int = 0
    energy: bool = False
    fumble_point: bool = False
    modifiers: tuple[Modifier, ...] = ()
    helping: bool = False


@dataclass(frozen=True)
class Plan:
    """An attempt worked out for one sheet, ready to roll."""

    dice: tuple[CurrentDie, ...]
    modifiers: tuple[Modifier, ...]
    difficulty: int | None
    concentration: Concentration

    @property
    def sides(self) -> tuple[int, ...]:
        return tuple(each.sides for each in self.dice)

    @property
    def bonus(self) -> int:
        return sum(modifier.value for modifier in self.modifiers)

    @property
    def odds(self) -> dict[Outcome, Fraction]:
        return odds(self.sides, self.difficulty, self.bonus)


@dataclass(frozen=True)
class Rolled:
    """Everything that a log needs of a character's check."""

    dice: tuple[CurrentDie, ...]
    modifiers: tuple[Modifier, ...]
    result: Check
    concentration: Concentration = Concentration()  # noqa: RUF009
    quality: str | None = None
    quality_name: str = ""
    item_in_use: str | None = None

    def under_secret_difficulty(self) -> "Rolled":
        result = under_secret_difficulty(self.result)
        return replace(self, result=result, quality=None, quality_name="")


def check_attributes(key: str, tables: Tables = STOCK) -> tuple[Attribute, Attribute]:
    """Those that a rule names still work when a campaign has removed their row."""
    needed = key not in tables.checks and key in (*TRAVEL_CHECKS, INITIATIVE)
    return row((STOCK if needed else tables).checks, key, "check").attributes


def common_attempt(
    sheet: Sheet, key: str, difficulty: int | None = None, tables: Tables = STOCK
) -> Attempt:
    """A common check, with the talents and unbroken items that fit it."""
    return with_fitting(sheet, Attempt(check_attributes(key, tables), difficulty, key))


def with_fitting(sheet: Sheet, attempt: Attempt) -> Attempt:
    """Claim the talents and unbroken items that fit; the first such item is the one in use."""
    key = attempt.check
    talents = sorted(name for name, talent in sheet.talents.items() if key in talent.checks)
    items = sorted(name for name, it in in_service(sheet.items).items() if key in it.checks)
    in_use = items[0] if items else None
    return replace(attempt, talents=tuple(talents), items=tuple(items), item_in_use=in_use)


def plan(sheet: Sheet, attempt: Attempt, tables: Tables = STOCK) -> Plan:
    if attempt.check == CONDITION and not attempt.helping:
        sheet = wake(sheet)
    if attempt.item_in_use is not None:
        row(sheet.items, attempt.item_in_use, "item")
    cost = _concentration(sheet, attempt, tables)
    modifiers = [
        *_claimed(sheet, attempt),
        *_surroundings(attempt, tables),
        *_own(sheet, attempt, tables),
        *attempt.modifiers,
        Modifier(Source.HELP, whole(attempt.helped, "helped", 0)),
        Modifier(Source.CONCENTRATION, cost.bonus),
    ]
    dice = tuple(die(sheet, attribute, tables) for attribute in attempt.attributes)
    planned = Plan(dice, tuple(m for m in modifiers if m.value), attempt.difficulty, cost)
    require_check(planned.sides, planned.difficulty, planned.bonus)
    return planned


def concentration_options(
    sheet: Sheet, attempt: Attempt, tables: Tables = STOCK
) -> dict[tuple[bool, bool], Plan]:
    """The plan for each (energy, fumble_point) open to the sheet, from neither to both."""
    allowed = may_concentrate(attempt.check)
    return {
        (energy, point): plan(sheet, replace(attempt, energy=energy, fumble_point=point), tables)
        for point in ((False, True) if allowed and sheet.fumble_points > 0 else (False,))
        for energy in ((False, True) if allowed and sheet.pe > 0 else (False,))
    }


def perform(
    sheet: Sheet, attempt: Attempt, tables: Tables = STOCK, *, roller: Roller
) -> tuple[Sheet, Rolled]:
    """Pay for concentration, and roll.

    Consequences (`pay_fumble`, `set_condition`…) are separate, so that they can land later.
    """
    planned = plan(sheet, attempt, tables)
    result = check(planned.sides, planned.difficulty, planned.bonus, roller=roller)
    key = quality(result, tables)
    name = "" if key is None else tables.qualities[key].name
    cost = planned.concentration
    rolled = Rolled(planned.dice, planned.modifiers, result, cost, key, name, attempt.item_in_use)
    return pay_concentration(sheet, cost), rolled


def _concentration(sheet: Sheet, attempt: Attempt, tables: Tables) -> Concentration:
    if (attempt.energy or attempt.fumble_point) and not may_concentrate(attempt.check):
        raise RuleError("cannot_concentrate")
    if attempt.fumble_point and sheet.fumble_points < 1:
        raise RuleError("no_fumble_point")
    return concentrate(
        sheet.pe,
        energy=attempt.energy,
        fumble_point=attempt.fumble_point,
        technical=sheet.type == CharacterType.TECHNIQUE,
        round_up=tables.round_up,
    )


def _claimed(sheet: Sheet, attempt: Attempt) -> list[Modifier]:
    talents = {key: row(sheet.talents, key, "talent") for key in attempt.talents}
    items = {key: row(sheet.items, key, "item") for key in attempt.items}
    return [Modifier(Source.TALENT, t.bonus, key, t.name) for key, t in talents.items()] + [
        Modifier(Source.ITEM, i.bonus, key, i.name) for key, i in in_service(items).items()
    ]


def _surroundings(attempt: Attempt, tables: Tables) -> list[Modifier]:
    circumstance = Modifier(Source.CIRCUMSTANCE, whole(attempt.circumstance, "circumstance"))
    if attempt.landscape is None or attempt.check in TRAVEL_CHECKS:
        return [circumstance]
    land = row(tables.landscapes, attempt.landscape, "landscape")
    return [Modifier(Source.LANDSCAPE, land.modifier, attempt.landscape, land.name), circumstance]


def _own(sheet: Sheet, attempt: Attempt, tables: Tables) -> list[Modifier]:
    """What applies unasked, to one's own condition or initiative."""
    if attempt.helping:
        return []
    if attempt.check == CONDITION:
        return [Modifier(Source.LAST_CAMP, sheet.next_condition)]
    if attempt.check == INITIATIVE and sheet.type == CharacterType.TECHNIQUE:
        bonus = tables.creation.technique_initiative
        return [Modifier(Source.TYPE, bonus, CharacterType.TECHNIQUE.value)]
    return []
