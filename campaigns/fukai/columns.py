"""What several of Fukai's tables have in common."""

from typing import Unpack

from django.utils.translation import pgettext_lazy
from django_stubs_ext import StrOrPromise

from campaigns.fukai import terms
from campaigns.tables.choice_columns import Picks
from campaigns.tables.columns import ColumnOptions, Text, Whole
from campaigns.tables.names import Terms
from rules import fukai

MAX_DIFFICULTY = 99
MAX_MODIFIER = 20
MAX_COINS = 1_000_000

DIFFICULTY = pgettext_lazy("Fukai", "Difficulty")
MODIFIER = pgettext_lazy("Fukai", "Modifier")
ATTRIBUTES = Terms({key: key for key in terms.ATTRIBUTES}, terms.ATTRIBUTES)
DESCRIPTION = Text(
    "text",
    pgettext_lazy("Fukai", "Description"),
    long=True,
    default="",
    listed=False,
    aliases=("text", "texte"),
)
FITTING_CHECKS = Picks(
    "checks",
    pgettext_lazy("Fukai", "Checks that it fits"),
    "checks",
    default=[],
    aliases=("tests",),
    also=Terms({fukai.ATTACK: pgettext_lazy("Fukai", "Any attack")}),
)


def difficulty(
    name: str = "difficulty", label: StrOrPromise = DIFFICULTY, **options: Unpack[ColumnOptions]
) -> Whole:
    return Whole(name, label, 1, MAX_DIFFICULTY, **options)


def modifier(
    name: str = "modifier", label: StrOrPromise = MODIFIER, **options: Unpack[ColumnOptions]
) -> Whole:
    return Whole(name, label, -MAX_MODIFIER, MAX_MODIFIER, **options)
