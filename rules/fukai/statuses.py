"""Statuses (états): taking hold, being shrugged off, ending."""

from dataclasses import dataclass, replace
from enum import StrEnum

from rules.arguments import whole
from rules.errors import RuleError
from rules.fukai.gear import remove_item, spend
from rules.fukai.guards import row, without
from rules.fukai.sheet import Sheet, Status
from rules.fukai.stock import STOCK
from rules.fukai.tables import Tables


class Hold(StrEnum):
    INFLICTED = "inflicted"
    WORSENED = "worsened"
    ALREADY_SUFFERED = "already_suffered"
    SHRUGGED_OFF = "shrugged_off"


@dataclass(frozen=True)
class Infliction:
    status: str
    difficulty: int | None
    hold: Hold
    condition: int | None = None
    name: str = ""


def overcomes(condition: int | None, difficulty: int | None, tables: Tables = STOCK) -> bool:
    """Reaching a status's difficulty cures it, unless the campaign asks for exceeding it."""
    if condition is None or difficulty is None:
        return False
    return condition > difficulty if tables.exceed_to_cure else condition >= difficulty


def inflict(
    sheet: Sheet, status: str, difficulty: int | None, tables: Tables = STOCK
) -> tuple[Sheet, Infliction]:
    """Today's condition may shrug it off. The same status twice keeps the higher difficulty.

    Without a difficulty it ignores condition, which outranks any number.
    """
    rule = row(tables.statuses, status, "status")
    if difficulty is not None:
        whole(difficulty, "difficulty", 1)
    hold = _hold(sheet, status, difficulty, tables)
    if hold in (Hold.INFLICTED, Hold.WORSENED):
        sheet = replace(sheet, statuses={**sheet.statuses, status: Status(difficulty)})
    return sheet, Infliction(status, difficulty, hold, sheet.condition, rule.name)


def _hold(sheet: Sheet, status: str, difficulty: int | None, tables: Tables) -> Hold:
    if overcomes(sheet.condition, difficulty, tables):
        return Hold.SHRUGGED_OFF
    if status not in sheet.statuses:
        return Hold.INFLICTED
    suffered = sheet.statuses[status].difficulty
    worse = suffered is not None and (difficulty is None or difficulty > suffered)
    return Hold.WORSENED if worse else Hold.ALREADY_SUFFERED


def cure(sheet: Sheet, status: str) -> Sheet:
    row(sheet.statuses, status, "status")
    return replace(sheet, statuses=without(sheet.statuses, status))


def town_care(sheet: Sheet, price: int = 0) -> tuple[Sheet, tuple[str, ...]]:
    """A town's care ends every status. Returns those that it ended."""
    if not sheet.statuses:
        raise RuleError("nothing_to_cure")
    return replace(spend(sheet, price), statuses={}), tuple(sorted(sheet.statuses))


def curable(sheet: Sheet, item_id: str, patient: Sheet | None = None) -> tuple[str, ...]:
    """The statuses that a plant of this sheet would end, on its owner or on `patient`."""
    plant = row(sheet.items, item_id, "item")
    suffered = (patient or sheet).statuses
    return () if plant.broken else tuple(sorted(set(plant.cures) & set(suffered)))


def use_plant(sheet: Sheet, item_id: str) -> tuple[Sheet, tuple[str, ...]]:
    """One dose is used up, and ends the statuses that the plant treats."""
    owner, patient, ended = treat_with_plant(sheet, sheet, item_id)
    return replace(owner, statuses=patient.statuses), ended


def treat_with_plant(
    owner: Sheet, patient: Sheet, item_id: str
) -> tuple[Sheet, Sheet, tuple[str, ...]]:
    """`use_plant`, on someone else."""
    ended = curable(owner, item_id, patient)
    if not ended:
        raise RuleError("nothing_to_cure")
    cured = replace(patient, statuses=without(patient.statuses, *ended))
    return remove_item(owner, item_id, 1), cured, ended
