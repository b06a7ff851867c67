"""The tables behind a sheet: statuses, talents and equipment."""

from collections.abc import Iterator

from django.utils.translation import pgettext, pgettext_lazy

from campaigns.fukai import models, terms
from campaigns.fukai.columns import ATTRIBUTES, DESCRIPTION, FITTING_CHECKS, modifier
from campaigns.tables.choice_columns import Pair, Pick, Picks
from campaigns.tables.columns import Whole
from campaigns.tables.names import Row, Terms, key_of
from campaigns.tables.table import Fault, Table
from rules import fukai


def _sound_items(rows: list[Row]) -> Iterator[Fault]:
    half_a_weapon = pgettext(
        "Fukai", "A weapon needs both its attack and its damage die. Give both, or neither."
    )
    for row in rows:
        if row["resistance"] not in fukai.RESISTANCES:
            yield Fault(
                pgettext("Fukai", "An item’s resistance is 1, 3 or 5."), key_of(row), "resistance"
            )
        if row["attack"] and not row["damage"]:
            yield Fault(half_a_weapon, key_of(row), "damage")
        if not row["attack"] and (row["damage"] or row["damage_bonus"]):
            yield Fault(half_a_weapon, key_of(row), "attack")


STATUSES = Table(
    "statuses",
    models.FukaiStatus,
    title=pgettext_lazy("Fukai", "Statuses"),
    noun=pgettext_lazy("Fukai", "Status"),
    about=pgettext_lazy("Fukai", "Each status lowers some attributes by one step while it lasts."),
    needed=fukai.WORN_OUT_STATUSES,
    values=(
        Pick("kind", pgettext_lazy("Fukai", "Kind"), Terms(terms.STATUS_KINDS), aliases=("type",)),
        Picks(
            "lowers",
            pgettext_lazy("Fukai", "Lowers"),
            ATTRIBUTES,
            default=[],
            aliases=("attributes", "attributs"),
        ),
    ),
    filters=("kind",),
)
TALENTS = Table(
    "talents",
    models.FukaiTalent,
    title=pgettext_lazy("Fukai", "Talents"),
    noun=pgettext_lazy("Fukai", "Talent"),
    about=pgettext_lazy("Fukai", "The talents offered to new characters."),
    may_be_empty=True,
    values=(
        DESCRIPTION,
        modifier("bonus", label=pgettext_lazy("Fukai", "Bonus"), default=1),
        FITTING_CHECKS,
    ),
    filters=("checks",),
)
EQUIPMENT = Table(
    "equipment",
    models.FukaiEquipment,
    title=pgettext_lazy("Fukai", "Equipment"),
    noun=pgettext_lazy("Fukai", "Item"),
    about=pgettext_lazy(
        "Fukai", "The tools, weapons, bedding and healing plants that characters can take."
    ),
    may_be_empty=True,
    values=(
        DESCRIPTION,
        modifier("bonus", label=pgettext_lazy("Fukai", "Bonus"), default=0),
        FITTING_CHECKS,
        Whole(
            "resistance",
            pgettext_lazy("Fukai", "Resistance"),
            min(fukai.RESISTANCES),
            max(fukai.RESISTANCES),
            default=fukai.Equipment.resistance,
            help=pgettext_lazy("Fukai", "1, 3 or 5."),
        ),
        Pair(
            "attack",
            pgettext_lazy("Fukai", "Attack"),
            ATTRIBUTES,
            default=[],
            help=pgettext_lazy("Fukai", "For a weapon: the attributes of its attack."),
        ),
        Pick(
            "damage",
            pgettext_lazy("Fukai", "Damage die"),
            ATTRIBUTES,
            default=None,
            listed=False,
            aliases=("dégâts",),
        ),
        modifier(
            "damage_bonus", label=pgettext_lazy("Fukai", "Damage bonus"), default=0, listed=False
        ),
        Whole("armour", pgettext_lazy("Fukai", "Armour"), 0, 20, default=0, aliases=("armor",)),
        Whole(
            "sleepers",
            pgettext_lazy("Fukai", "Sleeps"),
            0,
            50,
            default=0,
            help=pgettext_lazy("Fukai", "How many people it beds at camp."),
        ),
        Picks(
            "cures",
            pgettext_lazy("Fukai", "Cures"),
            "statuses",
            default=[],
            help=pgettext_lazy("Fukai", "For a healing plant: the statuses that one dose ends."),
        ),
    ),
    check=_sound_items,
    filters=("checks",),
)
