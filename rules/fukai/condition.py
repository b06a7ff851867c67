"""The day's condition, and the choices that it brings."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction

from rules.arguments import member, whole
from rules.dice import face_odds
from rules.errors import RuleError
from rules.fukai.attributes import DICE, Attribute
from rules.fukai.checks import require_check
from rules.fukai.guards import without
from rules.fukai.sheet import Party, Sheet, die
from rules.fukai.statuses import Infliction, inflict, overcomes
from rules.fukai.stock import STOCK
from rules.fukai.tables import Tables

TOP_FORM_ABOVE = 10
WORN_OUT_AT = 2
WORN_OUT_STATUSES = ("injured", "poisoned", "weary", "overexcited")
WORN_OUT_DIFFICULTY = 4


@dataclass(frozen=True)
class Morning:
    """A new condition, the statuses that it ended, and the choices now open."""

    condition: int | None
    ended: tuple[str, ...] = ()
    may_raise: bool = False
    must_suffer: bool = False
    raise_ended: Attribute | None = None


def wake(sheet: Sheet) -> Sheet:
    """The sheet without a condition, nor the raised attribute that one brings. Statuses stay."""
    return replace(sheet, condition=None, raised=None, may_raise=False)


def end_day(sheet: Sheet) -> Sheet:
    """All that lasts a day ends with it, on the road or not, whether one was there or not.

    That is the condition, the raised attribute, and last night's modifier if no check used it.
    A journey's day ends with its night: see `rest`.
    """
    return replace(wake(sheet), next_condition=0)


def set_condition(sheet: Sheet, total: int, tables: Tables = STOCK) -> tuple[Sheet, Morning]:
    """Apply the total of the morning's check, which uses up the last camp's modifier."""
    worn_out = whole(total, "condition") <= WORN_OUT_AT
    owes = (worn_out or sheet.must_suffer) and bool(status_choices(tables))
    woken = replace(wake(sheet), next_condition=0, must_suffer=owes)
    after, morning = _reach(woken, total, tables)
    return after, replace(morning, raise_ended=sheet.raised)


def lift_condition(sheet: Sheet, tables: Tables = STOCK) -> tuple[Sheet, Morning]:
    """+1 that counts at once: it can end a status or pass 10. Nobody raises twice in a day."""
    if sheet.condition is None:
        return sheet, Morning(None)
    return _reach(sheet, sheet.condition + 1, tables)


def _reach(sheet: Sheet, condition: int, tables: Tables) -> tuple[Sheet, Morning]:
    ended = tuple(
        key
        for key, status in sorted(sheet.statuses.items())
        if overcomes(condition, status.difficulty, tables)
    )
    may_raise = condition > TOP_FORM_ABOVE and sheet.raised is None
    # A status left unpicked is owed only for as long as it would have lasted.
    must_suffer = sheet.must_suffer and not overcomes(condition, WORN_OUT_DIFFICULTY, tables)
    after = replace(
        sheet,
        condition=condition,
        statuses=without(sheet.statuses, *ended),
        may_raise=may_raise,
        must_suffer=must_suffer,
    )
    return after, Morning(condition, ended, may_raise, must_suffer)


def morning_odds(dice: Sequence[int], bonus: int = 0) -> tuple[Fraction, Fraction]:
    """The chances of a condition above 10, and of one of 2 or less. Only the total counts."""
    totals = face_odds(require_check(dice, None, bonus), sum)
    top_form = (p for total, p in totals.items() if total + bonus > TOP_FORM_ABOVE)
    worn_out = (p for total, p in totals.items() if total + bonus <= WORN_OUT_AT)
    return sum(top_form, Fraction(0)), sum(worn_out, Fraction(0))


def status_choices(tables: Tables = STOCK) -> tuple[str, ...]:
    return tuple(key for key in WORN_OUT_STATUSES if key in tables.statuses)


def choose_raise(sheet: Sheet, attribute: str) -> Sheet:
    if not sheet.may_raise:
        raise RuleError("no_choice_pending")
    return replace(sheet, raised=member(Attribute, attribute, "attribute"), may_raise=False)


def choose_status(sheet: Sheet, status: str, tables: Tables = STOCK) -> tuple[Sheet, Infliction]:
    if not sheet.must_suffer:
        raise RuleError("no_choice_pending")
    if status not in status_choices(tables):
        raise RuleError("bad_value", name="status", value=status)
    return inflict(replace(sheet, must_suffer=False), status, WORN_OUT_DIFFICULTY, tables)


def choosing(party: Party) -> tuple[str, ...]:
    """Who has a morning's choice yet to make."""
    return tuple(sorted(who for who, s in party.items() if s.may_raise or s.must_suffer))


def choose_for(sheet: Sheet, needs: Sequence[Attribute] = (), tables: Tables = STOCK) -> Sheet:
    """Make pending choices as a player would who `needs` these attributes today."""
    if sheet.may_raise:
        wanted = (*needs, Attribute.VIG, *Attribute)
        room = (a for a in wanted if die(sheet, a, tables).sides < DICE[-1])
        sheet = choose_raise(sheet, next(room, Attribute.VIG))
    if sheet.must_suffer:
        choices = status_choices(tables)
        if not choices:
            return replace(sheet, must_suffer=False)
        spared = {*needs, Attribute.VIG, Attribute.ESP}
        mildest = min(choices, key=lambda key: len(spared & set(tables.statuses[key].lowers)))
        sheet, _ = choose_status(sheet, mildest, tables)
    return sheet
