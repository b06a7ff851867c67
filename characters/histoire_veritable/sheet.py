"""How the site shows a sheet of Histoire Véritable."""

from collections.abc import Mapping

from django.utils.translation import gettext, pgettext

from campaigns import limits
from campaigns.histoire_veritable.terms import CHARACTERISTICS
from campaigns.models.rows import KEY_LENGTH
from characters.histoire_veritable import terms
from characters.histoire_veritable.formulas import damage_formula, skill_lines
from characters.sheets import Badge, Delta, Gauge, SheetKind
from rules import RuleError
from rules import histoire_veritable as hv
from rules.arguments import whole


class Investigator(SheetKind[hv.Sheet, hv.Tables]):
    sheet_type = hv.Sheet
    template = "characters/histoire_veritable/sheet.html"
    in_brief = "characters/histoire_veritable/in_brief.html"
    busy = frozenset({"pv", "excess_wounds"})

    def fallen(self, sheet: hv.Sheet) -> str:
        if sheet.dead:
            return pgettext("Histoire Véritable", "dead")
        return "" if sheet.able else pgettext("Histoire Véritable", "unconscious")

    def gauges(self, sheet: hv.Sheet, tables: hv.Tables) -> list[Gauge]:
        return [Gauge("pv", terms.PV, sheet.pv, sheet.max_pv)]

    def badges(self, sheet: hv.Sheet, tables: hv.Tables) -> list[Badge]:
        if sheet.dead:
            return [Badge(pgettext("Histoire Véritable", "Dead"), "bad")]
        if not sheet.conscious:
            return [Badge(pgettext("Histoire Véritable", "Unconscious"), "warn")]
        return []

    def context(self, sheet: hv.Sheet, tables: hv.Tables) -> dict[str, object]:
        weapons = ((key, tables.weapons[key]) for key in hv.usable_weapons(sheet, tables))
        texts = ((label, getattr(sheet, key)) for key, label in terms.DESCRIPTION.items())
        return {
            "profession": tables.professions.get(sheet.profession or ""),
            "beauty": sheet.beauty,
            "able": sheet.able,
            "characteristics": [
                (key, name, sheet.characteristics[key]) for key, name in CHARACTERISTICS.items()
            ],
            "skills": skill_lines(hv.sheet_sums(sheet, tables), tables),
            "weapons": [(key, weapon.name, damage_formula(weapon)) for key, weapon in weapons],
            "armour": tables.armour.get(sheet.armour or ""),
            "description": [(label, text) for label, text in texts if text],
        }

    def check(self, sheet: hv.Sheet, tables: hv.Tables) -> None:
        whole(sheet.pv, "pv", 0, 0 if sheet.dead else sheet.max_pv)
        if sheet.dead and sheet.conscious:
            raise RuleError("bad_value", name="conscious", value=sheet.conscious)
        for key in terms.DESCRIPTION:
            whole(len(getattr(sheet, key)), key, 0, limits.TEXT)
        for rows in (sheet.hobbies, sheet.weapons):
            whole(len(rows), "rows", 0, limits.TABLE_ROWS)
        for row in (*sheet.hobbies, *sheet.weapons, sheet.profession, sheet.armour):
            whole(len(row or ""), "key", 0, KEY_LENGTH)

    def describe(self, delta: Delta) -> str:
        match delta.path:
            case ("pv",):
                return delta.arrow(terms.PV)
            case ("beauty",):
                return delta.arrow(terms.BEAUTY)
            case ("characteristics", key):
                return delta.arrow(key)
            case ("hobbies", key):
                return delta.arrow(gettext("%(skill)s (hobby)") % {"skill": delta.subject or key})
            case ("weapons", key):
                words = (
                    gettext("takes: %(weapon)s") if delta.after else gettext("leaves: %(weapon)s")
                )
                return words % {"weapon": delta.subject or key}
            case (key,) if key in terms.DESCRIPTION:
                return gettext("%(part)s: edited") % {"part": terms.DESCRIPTION[key]}
        return _turn_of_events(delta)

    def subject(self, path: tuple[str, ...], tables: hv.Tables) -> str:
        rows: dict[str, Mapping[str, hv.Skill | hv.Weapon]]
        rows = {"hobbies": tables.skills, "weapons": tables.weapons}
        row = rows.get(path[0], {}).get(path[-1]) if path else None
        return row.name if row else ""


def _turn_of_events(delta: Delta) -> str:
    match delta.path:
        case ("conscious",):
            return gettext("comes round") if delta.after else gettext("loses consciousness")
        case ("dead",):
            return gettext("dies") if delta.after else gettext("survives after all")
        case ("armour",):
            return gettext("puts on armour") if delta.after else gettext("takes off armour")
        case ("profession",):
            return gettext("changes profession")
    return ""


SHEET = Investigator()
