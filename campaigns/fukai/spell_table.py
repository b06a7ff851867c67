"""The table of spells."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from django.utils.translation import pgettext, pgettext_lazy

from campaigns.fukai import models, terms
from campaigns.fukai.columns import ATTRIBUTES, DESCRIPTION
from campaigns.tables.choice_columns import Pick
from campaigns.tables.columns import Whole
from campaigns.tables.names import Names, Row, Terms, key_of
from campaigns.tables.table import Fault, Table
from rules import fukai

MOST_STEPS = len(fukai.DICE) - 1
UNTIL_IN_A_WORD = (
    {"fight": "combat", "morning": "day", "ended": "permanent"},
    {"morning": "jour"},
    {"morning": "journée"},
    {"morning": "matin"},
)


@dataclass(frozen=True, eq=False)
class Die(Whole):
    """Its number of faces, which people also write "d8" or "1d8"."""

    def parse(self, cell: str, names: Names) -> int:
        return super().parse(re.sub(r"(?i)^1?d(?=[0-9]+$)", "", cell), names)


def _real_dice(rows: list[Row]) -> Iterator[Fault]:
    for row in rows:
        if row["healing"] not in (None, *fukai.DICE):
            message = pgettext("Fukai", "A die has 4, 6, 8, 10 or 12 faces.")
            yield Fault(message, key_of(row), "healing")


SPELLS = Table(
    "spells",
    models.FukaiSpell,
    title=pgettext_lazy("Fukai", "Spells"),
    noun=pgettext_lazy("Fukai", "Spell"),
    about=pgettext_lazy("Fukai", "The spells that characters can learn. A sheet keeps its copy."),
    may_be_empty=True,
    added_later=True,
    values=(
        DESCRIPTION,
        Whole(
            "cost",
            pgettext_lazy("Fukai", "Cost in PE"),
            0,
            999,
            aliases=("coût", "PE"),
        ),
        Pick(
            "attribute",
            pgettext_lazy("Fukai", "Attribute moved"),
            ATTRIBUTES,
            default=None,
            aliases=("attribut",),
        ),
        Whole(
            "steps",
            pgettext_lazy("Fukai", "Steps"),
            -MOST_STEPS,
            MOST_STEPS,
            default=fukai.Spell.steps,
            help=pgettext_lazy("Fukai", "1 turns a d6 into a d8, and −1 into a d4."),
        ),
        Die(
            "healing",
            pgettext_lazy("Fukai", "Healing die"),
            fukai.DICE[0],
            fukai.DICE[-1],
            default=None,
            help=pgettext_lazy("Fukai", "6 gives back a d6 of PV."),
            aliases=("soin", "soins"),
        ),
        Pick(
            "until",
            pgettext_lazy("Fukai", "The steps last"),
            Terms(terms.UNTIL, *UNTIL_IN_A_WORD),
            default=fukai.Spell.until.value,
            aliases=("duration", "durée"),
        ),
        Whole(
            "rounds",
            pgettext_lazy("Fukai", "Rounds"),
            1,
            99,
            default=None,
            help=pgettext_lazy("Fukai", "Cast in a fight, it ends after this many rounds."),
        ),
    ),
    check=_real_dice,
    filters=("attribute",),
)
