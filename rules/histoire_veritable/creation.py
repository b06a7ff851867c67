"""Creation, step by step: characteristics, profession, hobbies, beauté."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from rules.arguments import instance, mapping, thrown, whole
from rules.dice import Roller
from rules.errors import RuleError
from rules.histoire_veritable.scores import skill_sums
from rules.histoire_veritable.sheet import Sheet, checked_characteristics, max_pv
from rules.histoire_veritable.tables import MAX_SCORE, STOCK, Tables

CHARACTERISTIC_POINTS = 20
HOBBY_POINTS = 5


def _spent(points: Mapping[str, int] | None, name: str) -> int:
    return sum(whole(value, key, 0, MAX_SCORE) for key, value in mapping(points, name).items())


def points_left(characteristics: Mapping[str, int]) -> int:
    """What is left of the 20 points, even of a partial spread; negative when overspent."""
    return CHARACTERISTIC_POINTS - _spent(characteristics, "characteristics")


def hobby_points_left(hobbies: Mapping[str, int] | None) -> int:
    return HOBBY_POINTS - _spent(hobbies, "hobbies")


def check_characteristics(characteristics: Mapping[str, int]) -> None:
    """Exactly 20 points, each characteristic from 1 to 6."""
    left = points_left(checked_characteristics(characteristics))
    if left > 0:
        raise RuleError("characteristic_points_left", points=left)
    if left < 0:
        raise RuleError("too_many_characteristic_points", points=-left)


def check_profession(profession: str, tables: Tables = STOCK) -> None:
    instance(tables, Tables, "tables").profession(profession)


def check_hobbies(
    characteristics: Mapping[str, int],
    profession: str | None,
    hobbies: Mapping[str, int] | None,
    tables: Tables = STOCK,
) -> None:
    """Up to 5 points, none of which takes a skill past 6."""
    if profession is not None:
        check_profession(profession, tables)
    sums = skill_sums(characteristics, profession, tables=tables)
    if (left := hobby_points_left(hobbies)) < 0:
        raise RuleError("too_many_hobby_points", points=-left, limit=HOBBY_POINTS)
    for skill, points in (hobbies or {}).items():
        tables.skill(skill)
        if points > sums[skill].room:
            raise RuleError("skill_past_six", skill=skill, room=sums[skill].room)


def skills(
    characteristics: Mapping[str, int],
    profession: str | None = None,
    hobbies: Mapping[str, int] | None = None,
    tables: Tables = STOCK,
) -> dict[str, int]:
    """Every skill's score. Hobbies are checked; the total of 20 is `check_characteristics`'s."""
    check_hobbies(characteristics, profession, hobbies, tables)
    sums = skill_sums(characteristics, profession, hobbies, tables)
    return {key: total.score for key, total in sums.items()}


def roll_beauty(roller: Roller) -> int:
    return thrown(roller, (6,))[0]


def create(
    characteristics: Mapping[str, int],
    profession: str,
    hobbies: Mapping[str, int] | None = None,
    *,
    beauty: int,
    tables: Tables = STOCK,
) -> Sheet:
    """A player's character at full PV, with every step checked in order."""
    check_characteristics(characteristics)
    check_profession(profession, tables)
    check_hobbies(characteristics, profession, hobbies, tables)
    return Sheet(
        characteristics=checked_characteristics(characteristics),
        pv=max_pv(characteristics),
        profession=profession,
        hobbies={skill: points for skill, points in (hobbies or {}).items() if points},
        beauty=whole(beauty, "beauty", 1, 6),
    )


def with_characteristics(sheet: Sheet, characteristics: Mapping[str, int]) -> Sheet:
    """The GM's edit, free of the 20 points. PV move with their maximum, so wounds stay the same.

    An edit neither kills nor revives, and putting the scores back puts the PV back.
    """
    values = checked_characteristics({**sheet.characteristics, **mapping(characteristics, "edit")})
    if sheet.pv == 0:
        return replace(sheet, characteristics=values)
    left = sheet.pv - sheet.excess_wounds + max_pv(values) - sheet.max_pv
    pv = max(left, 1)
    return replace(sheet, characteristics=values, pv=pv, excess_wounds=min(pv - left, MAX_SCORE))


def equip(
    sheet: Sheet, weapons: Iterable[str] = (), armour: str | None = None, tables: Tables = STOCK
) -> Sheet:
    """Carry exactly these weapons and wear this armour."""
    instance(weapons, Iterable, "weapons")
    carried = {key: True for key in weapons if not tables.weapon(key).innate}
    if armour is not None:
        tables.protection(armour)
    return replace(sheet, weapons=carried, armour=armour)
