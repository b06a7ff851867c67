"""Ready-made characters: a suggestion for each profession, and quick non-player sheets."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from enum import StrEnum

from rules.arguments import mapping, member, whole
from rules.histoire_veritable.creation import CHARACTERISTIC_POINTS, HOBBY_POINTS, equip
from rules.histoire_veritable.scores import skill_sums
from rules.histoire_veritable.sheet import Sheet, checked_characteristics, max_pv
from rules.histoire_veritable.tables import MAX_SCORE, STOCK, Characteristic, Tables

# A suggestion is playable anywhere: no glaring weakness, and no skill bought up to certainty.
_LOWEST = 2
_HIGHEST = 5
_THREE_PV = {"END": 2, "VOL": 3}


@dataclass(frozen=True)
class Build:
    characteristics: dict[str, int]
    profession: str
    hobbies: dict[str, int]


def suggested_build(profession: str, tables: Tables = STOCK) -> Build:
    """A legal build that plays to a profession's skills, the GM's own professions included."""
    characteristics = _spread(profession, tables)
    return Build(characteristics, profession, _hobbies(characteristics, profession, tables))


def _spread(profession: str, tables: Tables) -> dict[str, int]:
    """Share the points out in proportion to the bonuses that rest on each characteristic."""
    weights = Counter({key.value: 1 for key in Characteristic})
    for skill, bonus in tables.profession(profession).bonuses.items():
        for key in tables.skills[skill].characteristics if skill in tables.skills else ():
            weights[key] += bonus
    values = dict.fromkeys(weights, _LOWEST) | _THREE_PV
    while sum(values.values()) < CHARACTERISTIC_POINTS:
        open_keys = (key for key in values if values[key] < _HIGHEST)
        values[max(open_keys, key=lambda key: weights[key] / values[key])] += 1
    return values


def _hobbies(characteristics: dict[str, int], profession: str, tables: Tables) -> dict[str, int]:
    """A point each in the profession's skills, then in the best of the others."""
    sums = skill_sums(characteristics, profession, tables=tables)
    ranked = sorted(sums, key=lambda key: (-sums[key].profession, -sums[key].trained, key))
    return dict.fromkeys([key for key in ranked if sums[key].trained < _HIGHEST][:HOBBY_POINTS], 1)


class Calibre(StrEnum):
    """How able a non-player character is, where the GM says no more."""

    WEAK = "weak"
    ORDINARY = "ordinary"
    SEASONED = "seasoned"
    FORMIDABLE = "formidable"


CALIBRES = {Calibre.WEAK: 2, Calibre.ORDINARY: 3, Calibre.SEASONED: 4, Calibre.FORMIDABLE: 5}


def quick_sheet(
    calibre: str = Calibre.ORDINARY,
    *,
    characteristics: Mapping[str, int] | None = None,
    profession: str | None = None,
    skills: Mapping[str, int] | None = None,
    weapons: Iterable[str] = (),
    armour: str | None = None,
    tables: Tables = STOCK,
) -> Sheet:
    """A non-player sheet, free of every budget. `skills` are scores to raise those skills to."""
    level = CALIBRES[member(Calibre, calibre, "calibre")]
    values = checked_characteristics(
        {key.value: level for key in Characteristic} | mapping(characteristics, "characteristics")
    )
    if profession is not None:
        tables.profession(profession)
    sums = skill_sums(values, profession, tables=tables)
    hobbies = {}
    for skill, wanted in mapping(skills, "skills").items():
        tables.skill(skill)
        if whole(wanted, skill, 0, MAX_SCORE) > sums[skill].trained:
            hobbies[skill] = wanted - sums[skill].trained
    return equip(Sheet(values, max_pv(values), profession, hobbies), weapons, armour, tables)
