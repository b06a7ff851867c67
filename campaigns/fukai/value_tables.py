"""Fukai's single values: creation, levels and the campaign's options."""

from collections.abc import Iterator

from django.utils.translation import pgettext, pgettext_lazy

from campaigns.codec import decode
from campaigns.fukai import models
from campaigns.fukai.columns import MAX_COINS
from campaigns.tables.columns import Whole, YesNo
from campaigns.tables.names import Row, key_of
from campaigns.tables.table import Fault, Shape, Table
from rules import RuleError, fukai

SMALLEST, LARGEST = fukai.DICE[0], fukai.DICE[-1]


def _buildable(rows: list[Row]) -> Iterator[Fault]:
    (row,) = rows
    creation = decode(row, fukai.Creation)
    if odd := [name for name in ("min_die", "max_die") if row[name] not in fukai.DICE]:
        yield Fault(pgettext("Fukai", "A die has 4, 6, 8, 10 or 12 faces."), key_of(row), odd[0])
    elif creation.max_die < creation.min_die:
        yield Fault(
            pgettext("Fukai", "The largest die cannot be under the smallest."),
            key_of(row),
            "max_die",
        )
    else:
        try:
            fukai.validate_creation(creation)
        except RuleError as error:
            message = pgettext(
                "Fukai", "Six such dice make an even total from %(minimum)s to %(maximum)s."
            )
            yield Fault(message % error.details, key_of(row), "points")


CREATION = Table(
    "creation",
    models.FukaiCreation,
    title=pgettext_lazy("Fukai", "Character creation"),
    about=pgettext_lazy("Fukai", "What a new character starts with."),
    shape=Shape.SINGLE,
    values=(
        Whole(
            "points",
            pgettext_lazy("Fukai", "Attribute points"),
            SMALLEST * len(fukai.Attribute),
            LARGEST * len(fukai.Attribute),
        ),
        Whole("min_die", pgettext_lazy("Fukai", "Smallest die"), SMALLEST, LARGEST),
        Whole("max_die", pgettext_lazy("Fukai", "Largest die"), SMALLEST, LARGEST),
        Whole("pv_factor", pgettext_lazy("Fukai", "PV for each point of VIG"), 1, 10),
        Whole("pe_factor", pgettext_lazy("Fukai", "PE for each point of ESP"), 0, 10),
        Whole("attack_pv", pgettext_lazy("Fukai", "Attack type: extra PV"), 0, 50),
        Whole("attack_damage", pgettext_lazy("Fukai", "Attack type: extra damage"), 0, 20),
        Whole(
            "technique_initiative",
            pgettext_lazy("Fukai", "Technique type: initiative bonus"),
            0,
            20,
        ),
        Whole("magic_pe", pgettext_lazy("Fukai", "Magic type: extra PE"), 0, 50),
        Whole("coins", pgettext_lazy("Fukai", "Coins in the purse"), 0, MAX_COINS),
        Whole("talents", pgettext_lazy("Fukai", "Number of talents"), 0, 20),
        Whole("items", pgettext_lazy("Fukai", "Number of items"), 0, 30),
    ),
    check=_buildable,
)
LEVELS = Table(
    "levels",
    models.FukaiLevels,
    title=pgettext_lazy("Fukai", "Character levels"),
    about=pgettext_lazy("Fukai", "What each new level brings."),
    shape=Shape.SINGLE,
    values=(
        Whole("maximum", pgettext_lazy("Fukai", "Highest level"), 1, 99),
        Whole("points", pgettext_lazy("Fukai", "Points for PV and PE at each level"), 0, 20),
        Whole(
            "raise_every",
            pgettext_lazy("Fukai", "Levels between attribute raises"),
            1,
            99,
            help=pgettext_lazy("Fukai", "2 raises an attribute at every even level."),
        ),
    ),
)
OPTIONS = Table(
    "options",
    models.FukaiOptions,
    title=pgettext_lazy("Fukai", "Inn and options"),
    about=pgettext_lazy(
        "Fukai", "The price of a night in town, and two points that the game leaves open."
    ),
    shape=Shape.SINGLE,
    values=(
        Whole(
            "inn_price",
            pgettext_lazy("Fukai", "Price of the inn"),
            0,
            MAX_COINS,
            help=pgettext_lazy("Fukai", "In coins, for one person and one night."),
        ),
        YesNo(
            "exceed_to_cure",
            pgettext_lazy("Fukai", "Condition must exceed a status’s difficulty"),
            help=pgettext_lazy("Fukai", "Otherwise, reaching it is enough to cure."),
        ),
        YesNo(
            "round_up",
            pgettext_lazy("Fukai", "Round losses up"),
            help=pgettext_lazy(
                "Fukai", "For the PV lost on the march, and the cost of concentration."
            ),
        ),
    ),
)
