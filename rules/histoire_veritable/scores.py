"""Skills, term by term, and the score that a check starts from."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from rules.arguments import instance, mapping, whole
from rules.errors import RuleError
from rules.histoire_veritable.sheet import Sheet, checked_characteristics
from rules.histoire_veritable.tables import (
    MAX_SCORE,
    STOCK,
    Characteristic,
    Tables,
    distinct_characteristics,
)

MAX_AVERAGED = 4


@dataclass(frozen=True)
class SkillSum:
    """How a skill adds up: `terms` are the characteristics summed, each with its value."""

    terms: tuple[tuple[str, int], ...]
    offset: int
    profession: int = 0
    hobby: int = 0

    @property
    def raw(self) -> int:
        return sum(value for _, value in self.terms) + self.offset

    @property
    def base(self) -> int:
        """A negative base counts as 0, before any bonus."""
        return max(self.raw, 0)

    @property
    def floored(self) -> bool:
        return self.raw < 0

    @property
    def trained(self) -> int:
        """The score before hobbies."""
        return min(self.base + self.profession, MAX_SCORE)

    @property
    def room(self) -> int:
        """How many hobby points the skill can take in all."""
        return MAX_SCORE - self.trained

    @property
    def score(self) -> int:
        return min(self.trained + self.hobby, MAX_SCORE)

    @property
    def capped(self) -> bool:
        return self.base + self.profession + self.hobby > MAX_SCORE


def skill_sums(
    characteristics: Mapping[str, int],
    profession: str | None = None,
    hobbies: Mapping[str, int] | None = None,
    tables: Tables = STOCK,
) -> dict[str, SkillSum]:
    """The sum of every skill in the tables. A profession or hobby that they lack adds nothing."""
    values = checked_characteristics(characteristics)
    points = {key: whole(n, key, 0, MAX_SCORE) for key, n in mapping(hobbies, "hobbies").items()}
    professions = instance(tables, Tables, "tables").professions
    trade = professions.get(instance(profession or "", str, "profession"))
    return {
        key: SkillSum(
            terms=tuple((str(name), values[name]) for name in skill.characteristics),
            offset=skill.offset,
            profession=trade.bonuses.get(key, 0) if trade else 0,
            hobby=points.get(key, 0),
        )
        for key, skill in tables.skills.items()
    }


def sheet_sums(sheet: Sheet, tables: Tables = STOCK) -> dict[str, SkillSum]:
    return skill_sums(sheet.characteristics, sheet.profession, sheet.hobbies, tables)


def sheet_skills(sheet: Sheet, tables: Tables = STOCK) -> dict[str, int]:
    return {key: total.score for key, total in sheet_sums(sheet, tables).items()}


def skill_score(sheet: Sheet, skill: str, tables: Tables = STOCK) -> int:
    tables.skill(skill)
    return sheet_sums(sheet, tables)[skill].score


def average_score(sheet: Sheet, characteristics: Sequence[str]) -> int:
    """One characteristic, or the average of two to four: to the nearest, halves up."""
    instance(characteristics, (tuple, list), "characteristics")
    keys = distinct_characteristics(tuple(characteristics))
    if not 1 <= len(keys) <= MAX_AVERAGED:
        raise RuleError("bad_average", count=len(keys), limit=MAX_AVERAGED)
    total = sum(sheet.characteristics[key] for key in keys)
    return (2 * total + len(keys)) // (2 * len(keys))


def score(sheet: Sheet, basis: str | Sequence[str], tables: Tables = STOCK) -> int:
    """The score of a skill (`"law"`), a characteristic (`"PER"`) or an average of several."""
    if not isinstance(basis, str):
        return average_score(sheet, basis)
    if basis in tuple(Characteristic):
        return average_score(sheet, (basis,))
    return skill_score(sheet, basis, tables)
