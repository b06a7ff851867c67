"""The campaign's tables as the rules page of Histoire Véritable words them."""

from django import template

from characters.histoire_veritable import formulas, terms
from rules import histoire_veritable as hv
from sessions.frame.screens.panels import Context

register = template.Library()


@register.simple_tag
def worded(tables: hv.Tables) -> Context:
    return {
        "skills": [
            (row.name, " + ".join(row.characteristics) + formulas.offset(row.offset))
            for row in tables.skills.values()
        ],
        "professions": [
            (row.name, formulas.bonuses(row, tables)) for row in tables.professions.values()
        ],
        "difficulties": [
            (name, terms.signed(hv.modifier_of(key))) for key, name in terms.DIFFICULTIES.items()
        ],
        "weapons": [
            (row.name, f"{formulas.damage_formula(row)} ({tables.skill(row.skill).name})")
            for row in tables.weapons.values()
        ],
        "armour": [(row.name, terms.signed(-row.protection)) for row in tables.armour.values()],
    }
