"""How the site shows a REVES sheet."""

from collections.abc import Sequence

from django.utils.translation import gettext, ngettext, pgettext

from campaigns import limits
from campaigns.codec import Json, decode
from campaigns.reves.terms import RATINGS
from campaigns.values import checked
from characters.reves import terms
from characters.sheets import Badge, Delta, Gauge, SheetKind
from rules import RuleError, reves
from rules.reves import Sheet, Tables

MOST_ADVANTAGES = 100


def priced(kind: reves.AdvantageKind) -> str:
    words = ngettext("%(advantage)s (%(cost)s point)", "%(advantage)s (%(cost)s points)", kind.cost)
    return words % {"advantage": terms.ADVANTAGES[kind], "cost": kind.cost}


def advantage_name(sheet: Sheet, kind: str) -> str:
    """What the character calls their first avantage of this kind, if they have named one."""
    return min((a.name for a in sheet.advantages.values() if a.kind == kind), default="")


def solidity_gauge(vehicle: reves.Vehicle, tables: Tables, key: str = "") -> Gauge:
    left, full = reves.rung(vehicle.solidity), reves.rung(tables.solidity[vehicle.kind])
    text = terms.solidity_word(vehicle.solidity)
    return Gauge(f"vehicles/{key}/solidity", terms.SOLIDITY, left, max(left, full), "energy", text)


def _advantage(sheet: Sheet, key: str, tables: Tables) -> dict[str, object]:
    advantage, vehicle = sheet.advantages[key], sheet.vehicles.get(key)
    return {
        "key": key,
        "name": advantage.name,
        "kind": terms.ADVANTAGES[advantage.kind],
        "damage": tables.damage.get(advantage.kind),
        "stops": tables.protection.get(advantage.kind),
        "solidity": solidity_gauge(vehicle, tables, key) if vehicle else None,
    }


def _characteristic(sheet: Sheet, key: str) -> dict[str, object]:
    rating = sheet.rating(key)
    return {
        "key": key,
        "label": terms.CHARACTERISTICS[key],
        "rating": RATINGS[rating],
        "pips": [step <= reves.rung(rating) for step in map(reves.rung, reves.RATINGS)],
        "anecdote": sheet.anecdotes.get(key, ""),
    }


def _rating(stored: Json) -> str | None:
    """None is below the lowest rung."""
    return None if stored is None else checked(stored, str)


class RevesSheet(SheetKind[Sheet, Tables]):
    sheet_type = Sheet
    template = "characters/reves/sheet.html"
    in_brief = "characters/reves/in_brief.html"
    busy = frozenset({"health", "spared"})

    def fallen(self, sheet: Sheet) -> str:
        return pgettext("REVES", "out of action") if sheet.out_of_action else ""

    def gauges(self, sheet: Sheet, tables: Tables) -> Sequence[Gauge]:
        left, full = reves.rung(sheet.health), reves.rung(reves.full_health(sheet, tables))
        text = RATINGS[sheet.health] if sheet.health else "–"
        return [Gauge("health", terms.HEALTH, left, max(left, full), text=text)]

    def badges(self, sheet: Sheet, tables: Tables) -> Sequence[Badge]:
        badges = [Badge(terms.OUT_OF_ACTION, "bad")] if sheet.out_of_action else []
        return [*badges, Badge(pgettext("REVES", "Creature"))] if sheet.creature else badges

    def context(self, sheet: Sheet, tables: Tables) -> dict[str, object]:
        kinds, taken = list(reves.AdvantageKind), sheet.advantages
        keys = sorted(taken, key=lambda key: (kinds.index(taken[key].kind), taken[key].name, key))
        return {
            "trade": sheet.trade,
            "characteristics": [_characteristic(sheet, k) for k in reves.Characteristic],
            "advantages": [_advantage(sheet, key, tables) for key in keys],
            "points_left": max(reves.advantage_points_left(taken), 0),
        }

    def describe(self, delta: Delta) -> str:
        before, after = delta.before, delta.after
        match delta.path:
            case ("health",):
                was, now = (terms.health_word(_rating(side)) for side in (before, after))
                return f"{terms.HEALTH} {was} → {now}"
            case ("vehicles", _, "solidity"):
                was, now = (terms.solidity_word(_rating(side)) for side in (before, after))
                return f"{delta.subject} · {terms.SOLIDITY} {was} → {now}".removeprefix(" · ")
            case ("ratings", key):
                was, now = (RATINGS[checked(side, str)] for side in (before, after))
                return f"{terms.CHARACTERISTICS[key]} {was} → {now}"
            case ("trade",):
                return f"{terms.TRADE} {before or '–'} → {after or '–'}"
            case ("anecdotes", key):
                told = gettext("anecdote for %(trait)s") if after else gettext("anecdote removed")
                return told % {"trait": terms.CHARACTERISTICS[key]}
            case ("advantages", _):
                one = decode(after or before, reves.Advantage)
                return f"{'+' if after else '−'} {one.name or terms.ADVANTAGES[one.kind]}"
            case ("advantages", _, "name"):
                return f"{before or '–'} → {after or '–'}"
            case ("creature",):
                return gettext("is now a creature") if after else gettext("is no longer a creature")
        return ""

    def check(self, sheet: Sheet, tables: Tables) -> None:
        reves.check_sheet(sheet)
        names = [sheet.trade, *sheet.advantages, *(a.name for a in sheet.advantages.values())]
        too_long = any(len(name) > limits.NAME for name in names) or any(
            len(text) > limits.TEXT for text in sheet.anecdotes.values()
        )
        if too_long or len(sheet.advantages) > MOST_ADVANTAGES:
            raise RuleError("oversized_sheet")

    def level(self, value: Json) -> int:
        return reves.rung(_rating(value))

    def level_name(self, level: int) -> str:
        return str(list(RATINGS.values())[level - 1]) if level else "–"


SHEET = RevesSheet()
