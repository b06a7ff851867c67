"""Names for the stock rows of Histoire Véritable. Their numbers are the rules' own."""

from django.utils.translation import pgettext_lazy

from campaigns.histoire_veritable.tables import ARMOUR, PROFESSIONS, SKILLS, WEAPONS
from campaigns.tables.names import Book
from campaigns.tables.stock import rows_from
from rules.histoire_veritable.tables import STOCK

SKILL_NAMES = {
    "law": pgettext_lazy("Histoire Véritable", "Law"),
    "economics": pgettext_lazy("Histoire Véritable", "Economics"),
    "politics": pgettext_lazy("Histoire Véritable", "Politics"),
    "history": pgettext_lazy("Histoire Véritable", "History and geography"),
    "arts": pgettext_lazy("Histoire Véritable", "Arts"),
    "eloquence": pgettext_lazy("Histoire Véritable", "Eloquence"),
    "weapons": pgettext_lazy("Histoire Véritable", "Using a weapon"),
    "unarmed": pgettext_lazy("Histoire Véritable", "Unarmed fighting"),
    "resourcefulness": pgettext_lazy("Histoire Véritable", "Resourcefulness"),
    "driving": pgettext_lazy("Histoire Véritable", "Driving"),
    "athletics": pgettext_lazy("Histoire Véritable", "Athletics"),
    "science": pgettext_lazy("Histoire Véritable", "Intellectual abilities"),
}
PROFESSION_NAMES = {
    "detective": pgettext_lazy("Histoire Véritable", "Private detective"),
    "lawyer": pgettext_lazy("Histoire Véritable", "Lawyer"),
    "police": pgettext_lazy("Histoire Véritable", "Police officer"),
    "journalist": pgettext_lazy("Histoire Véritable", "Journalist"),
    "historian": pgettext_lazy("Histoire Véritable", "Historian"),
}
WEAPON_NAMES = {
    "fists": pgettext_lazy("Histoire Véritable", "Bare hands"),
    "blade": pgettext_lazy("Histoire Véritable", "Hunting knife"),
    "handgun": pgettext_lazy("Histoire Véritable", "Handgun (9 mm, Colt 45)"),
    "heavy": pgettext_lazy("Histoire Véritable", "Heavy weapon (shotgun, 12.7 mm)"),
}
ARMOUR_NAMES = {
    "leather_jacket": pgettext_lazy("Histoire Véritable", "Leather jacket"),
    "bulletproof_vest": pgettext_lazy("Histoire Véritable", "Bulletproof vest"),
}


def book() -> Book:
    return {
        "skills": rows_from(SKILLS, STOCK.skills, SKILL_NAMES),
        "professions": rows_from(PROFESSIONS, STOCK.professions, PROFESSION_NAMES),
        "weapons": rows_from(WEAPONS, STOCK.weapons, WEAPON_NAMES),
        "armour": rows_from(ARMOUR, STOCK.armour, ARMOUR_NAMES),
    }
