"""The tables that a GM of Histoire Véritable extends."""

from django.utils.translation import pgettext_lazy

from campaigns.histoire_veritable import models, terms
from campaigns.tables.bonus_column import Bonuses
from campaigns.tables.choice_columns import Pick, Picks
from campaigns.tables.columns import Ratio, Whole, YesNo
from campaigns.tables.names import Book, Terms
from campaigns.tables.stock import entries_from
from campaigns.tables.table import Table
from rules.histoire_veritable import tables as hv

CHARACTERISTICS = Terms({key: key for key in terms.CHARACTERISTICS}, terms.CHARACTERISTICS)
ROUNDINGS = Terms(
    {
        hv.Rounding.UP: pgettext_lazy("Histoire Véritable", "Up"),
        hv.Rounding.DOWN: pgettext_lazy("Histoire Véritable", "Down"),
    }
)

SKILLS = Table(
    "skills",
    models.HvSkill,
    title=pgettext_lazy("Histoire Véritable", "Skills"),
    noun=pgettext_lazy("Histoire Véritable", "Skill"),
    about=pgettext_lazy(
        "Histoire Véritable",
        "A skill starts at the sum of its characteristics, plus its offset. A new "
        "one appears on every sheet.",
    ),
    house=False,
    needed=("weapons", "unarmed"),
    values=(
        Picks(
            "characteristics",
            pgettext_lazy("Histoire Véritable", "Characteristics"),
            CHARACTERISTICS,
            joiner=" + ",
            aliases=("base",),
        ),
        Whole(
            "offset",
            pgettext_lazy("Histoire Véritable", "Offset"),
            -hv.MAX_OFFSET,
            hv.MAX_OFFSET,
            default=0,
            help=pgettext_lazy(
                "Histoire Véritable",
                "−3 for INT − 3. For three characteristics the game lists −12, but works "
                "its example with −9, which we follow.",
            ),
        ),
    ),
    filters=("characteristics",),
)
PROFESSIONS = Table(
    "professions",
    models.HvProfession,
    title=pgettext_lazy("Histoire Véritable", "Professions"),
    noun=pgettext_lazy("Histoire Véritable", "Profession"),
    about=pgettext_lazy("Histoire Véritable", "What each profession adds to a character’s skills."),
    house=False,
    values=(
        Bonuses(
            "bonuses",
            pgettext_lazy("Histoire Véritable", "Bonuses"),
            "skills",
            Whole("bonus", "", 0, hv.MAX_SCORE),
            default={},
            aliases=("skills", "compétences"),
        ),
    ),
)
WEAPONS = Table(
    "weapons",
    models.HvWeapon,
    title=pgettext_lazy("Histoire Véritable", "Weapons"),
    noun=pgettext_lazy("Histoire Véritable", "Weapon"),
    about=pgettext_lazy(
        "Histoire Véritable", "A hit deals its margin times the weapon’s multiplier, rounded."
    ),
    house=False,
    needed=("fists",),
    values=(
        Ratio(
            "multiplier",
            pgettext_lazy("Histoire Véritable", "Multiplier"),
            hv.MAX_MULTIPLIER,
            help=pgettext_lazy("Histoire Véritable", "Such as 1/2, 1 or 1.5."),
            aliases=("damage", "dégâts"),
        ),
        Pick(
            "rounding",
            pgettext_lazy("Histoire Véritable", "Rounding"),
            ROUNDINGS,
            default=hv.Rounding.UP.value,
        ),
        Pick("skill", pgettext_lazy("Histoire Véritable", "Skill"), "skills", default="weapons"),
        YesNo("innate", pgettext_lazy("Histoire Véritable", "Everyone has it"), default=False),
    ),
)
ARMOUR = Table(
    "armour",
    models.HvArmour,
    title=pgettext_lazy("Histoire Véritable", "Armour"),
    about=pgettext_lazy("Histoire Véritable", "Armour comes off the damage of each hit."),
    house=False,
    may_be_empty=True,
    values=(
        Whole(
            "protection", pgettext_lazy("Histoire Véritable", "Protection"), 0, hv.MAX_PROTECTION
        ),
    ),
)
TABLES = (SKILLS, PROFESSIONS, WEAPONS, ARMOUR)


def playable(book: Book) -> hv.Tables:
    return hv.Tables(
        skills=entries_from(book["skills"], hv.Skill),
        professions=entries_from(book["professions"], hv.Profession),
        weapons=entries_from(book["weapons"], hv.Weapon),
        armour=entries_from(book["armour"], hv.Armour),
    )
